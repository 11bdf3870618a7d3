import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { node, pod } from '../../../test/support/objects.ts';
import { gang, oneCycle, priorityClass, queue } from '../../../test/support/volcano.ts';

const CLAIM = { resourceClaims: [{ name: 'gpu' }] };
const QUEUE_GATE = { schedulingGates: [{ name: 'scheduling.volcano.sh/queue-allocation-gate' }] };
const SUBGROUPS = { subGroupPolicy: [{ name: 'replica' }] };
const NODE = node('n1', { resources: { cpu: '4', 'volcano.sh/vgpu-number': '8' } });

/** In 1.14, whose subgroups and network topology are not implemented. */
function cycle(objects, conf = {}) {
  const result = oneCycle(
    clusterOf([NODE, ...objects.flat()]),
    { release: 14, ...conf },
    { skipsUnsupported: true, adopts: () => true },
  );
  const bound = result.gangs.flatMap(({ binds }) => binds.map((bind) => bind.pod.name));
  const group = (name) => result.groups.find(({ key }) => key === `default/${name}`);
  return Object.assign(result, { bound, group });
}

describe('a pod or group that needs what is not implemented', () => {
  it.each([
    ['resourceClaims', { pods: [{}, CLAIM] }],
    ['queue-allocation-gate', { pods: [{}, QUEUE_GATE] }],
    ['vgpu-number', { pods: [{}, { requests: { 'volcano.sh/vgpu-number': '1' } }] }],
    ['NUMA', { pods: [{}, { annotations: { 'volcano.sh/numa-topology-policy': 'single-numa-node' } }] }],
    ['subGroupPolicy', { pods: 2, minMember: 1, ...SUBGROUPS }],
    ['networkTopology', { pods: 2, networkTopology: { highestTierAllowed: 1 } }],
    ['resourceClaims', { pods: [{ role: 'w' }, { role: 'ps', ...CLAIM }], minMember: 1, minTaskMember: { ps: 1 } }],
  ])('waits whole for %s, with or without the gang plugin', (need, fields) => {
    for (const conf of [{}, { actions: 'allocate, backfill', tiers: ['predicates'] }]) {
      const { bound, waiting, group } = cycle([gang('a', fields)], conf);
      const message = expect.stringContaining(need);
      expect(bound).toEqual([]);
      expect(waiting).toMatchObject([0, 1].map(() => ({ isReported: true, message })));
      expect(group('a')).toMatchObject({ phase: 'Pending', pods: 2, condition: { type: 'Unschedulable', message } });
    }
  });

  it('does not hold back pods that make the minimum without it, nor a soft topology', () => {
    const { bound, waiting, group } = cycle([
      gang('a', { pods: [{}, CLAIM], minMember: 1 }),
      gang('b', { networkTopology: { mode: 'soft' } }),
    ]);
    expect(bound.sort()).toEqual(['a-w-0', 'b-w-0']);
    expect(waiting.map((each) => each.pod.name)).toEqual(['a-w-1']);
    expect(group('a').condition.type).toBe('Scheduled');
  });

  it("reads an ungrouped pod's topology from its annotations", () => {
    const asking = (name, mode) =>
      pod(name, { schedulerName: 'volcano', metadata: { annotations: { 'volcano.sh/network-topology-mode': mode } } });
    expect(cycle([asking('hard', 'hard'), asking('soft', 'Soft')]).bound).toEqual(['soft']);
  });

  it("keeps a gated pod from autoscalers, and leaves one with another's gate unreported", () => {
    const other = { ...CLAIM, schedulingGates: [{ name: 'example.com/quota' }] };
    expect(cycle([gang('a', { pods: [QUEUE_GATE, other] })]).waiting).toMatchObject([
      { reason: 'SchedulingGated', isReported: true },
      { isReported: false },
    ]);
  });

  it.each(['Pending', 'Inqueue'])("takes none of its queue's capability or share while %s", (phase) => {
    const whole = { pods: 4, minResources: { cpu: '4' } };
    const held = gang('a', { ...whole, phase, each: CLAIM });
    expect(cycle([queue('default', { capability: { cpu: '4' } }), held, gang('b', whole)]).bound).toHaveLength(4);
    expect(cycle([queue('other'), held, gang('b', { ...whole, queue: 'other' })]).bound).toHaveLength(4);
  });

  it.each([
    ['neither needs it', {}, {}, 1],
    ['the preemptor has a claim', { each: CLAIM }, {}, 0],
    ['the victim has a claim', {}, { each: CLAIM }, 0],
    ['the victim is in a subgroup', {}, SUBGROUPS, 0],
  ])('neither preempts nor is preempted: %s', (_, high, low, evicted) => {
    const { evictions } = cycle(
      [
        priorityClass('high', 100),
        gang('high', { priorityClassName: 'high', ...high }),
        gang('low', { pods: 4, minMember: 1, on: 'n1', ...low }),
      ],
      { actions: 'enqueue, allocate, preempt', tiers: ['priority gang', 'predicates'] },
    );
    expect(evictions).toHaveLength(evicted);
  });
});
