import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { node, pod, workload } from '../../../test/support/objects.ts';
import {
  gang,
  NOW,
  priorityClass,
  queue,
  volcanoConf,
  volcanoJob,
  volcanoRound,
} from '../../../test/support/volcano.ts';
import { explainInVolcano } from '../explain/volcano.ts';
import { volcanoWarnings } from './warnings.ts';
import { Simulation } from '../simulation.ts';

const cpu = (amount: number) => ({ cpu: String(amount) });

describe('Volcano Jobs', () => {
  const job = volcanoJob('train', { tasks: { ps: { replicas: 1 }, worker: { replicas: 5, minAvailable: 2 } } });

  it('get a group whose minimum is that of their tasks, and pods named by role', () => {
    const { bindings, group } = volcanoRound([node('n')], { add: [job] });
    expect(group('train')).toMatchObject({ phase: 'Running', minMember: 3, pods: 6, placed: 4 });
    expect(bindings.map((binding) => binding.pod)).toContain('default/train-ps-0');
  });

  it('claim no share until they are enqueued', () => {
    const add = [volcanoJob('huge', { queue: 'b', tasks: { worker: { replicas: 9 } } })];
    const { bound, group } = volcanoRound([node('n'), queue('b'), gang('a', { pods: 4 })], { add });
    expect([bound, group('huge').gate]).toEqual([{ a: 4 }, 'overcommit']);
  });

  it('in a snapshot get their pods once their group is enqueued', () => {
    const [group] = gang('train-1', { pods: 0, minMember: 3 });
    const ownerReferences = [{ apiVersion: job.apiVersion, kind: 'Job', name: 'train' }];
    expect(
      volcanoRound([node('n'), job, { ...group, metadata: { ...group!.metadata, ownerReferences } }]).bound,
    ).toEqual({ train: 4 });
  });

  it('are refused with a minimum that their tasks cannot reach', () => {
    expect(() => volcanoRound([node('n')], { add: [{ ...job, spec: { ...job.spec, minAvailable: 7 } }] })).toThrow(
      'spec.minAvailable is more than',
    );
  });
});

it("gives an added workload the group that Volcano's controller would, but not a stored pod that has none", () => {
  const stored = pod('stored', {
    schedulerName: 'volcano',
    metadata: { uid: '1', creationTimestamp: '2029-01-01T00:00:00Z' },
  });
  const web = workload('Deployment', 'web', { replicas: 5, schedulerName: 'volcano' });
  const { bound, pending } = volcanoRound([node('n'), stored], { add: [web] });
  expect([bound, pending[0]?.reason]).toEqual([{ web: 4 }, 'the pod has no PodGroup']);
  const whole = {
    ...web,
    metadata: { ...web.metadata, annotations: { 'scheduling.volcano.sh/group-min-member': '5' } },
  };
  expect(volcanoRound([node('n')], { add: [whole] }).bound).toEqual({});
});

it('lists what it leaves out', () => {
  const gapsOf = (networkTopology, release) =>
    volcanoRound([node('n'), gang('g', { networkTopology })], { tiers: ['gang'], release }).notModelled.map(
      ({ name }) => name,
    );
  expect(gapsOf({ highestTierAllowed: 1 }, 14)).toEqual(['networkTopology']);
  expect(gapsOf({ highestTierAllowed: 1 }, 15)).toEqual([]);
  // All that a snapshot of version 0.1.0 kept of it.
  expect(gapsOf({ mode: 'hard' }, 15)).toEqual(['networkTopology']);
});

describe('explain', () => {
  const explained = (objects: (object | object[])[], name?: string, conf = {}) => {
    const cluster = clusterOf(objects.flat());
    return explainInVolcano(new Simulation(cluster, [volcanoConf(conf)], {}, { seed: 1, now: NOW }), {
      group: 'default/g',
      pod: name ? cluster.pod(`default/${name}`) : undefined,
    });
  };

  it('names a left-over group that has the room reserved', () => {
    const leftOver = gang('gone', { pods: 0, minMember: 1, minResources: cpu(3), phase: 'Inqueue' });
    expect(
      explained([node('n'), leftOver, pod('web', { on: 'n' }), gang('g', { minResources: cpu(1) })]).group,
    ).toMatchObject({
      gate: 'overcommit',
      resource: 'cpu',
      shortage: { wanted: 1, held: 1, reserved: 3, limit: 4.8 },
      holders: [
        { name: 'PodGroup default/gone', held: 0, reserved: 3 },
        { name: 'bare pods in default', held: 1, reserved: 0 },
      ],
    });
  });

  it('tells a pod that fits about the member that does not', () => {
    const {
      node: chosen,
      feasible,
      nearMisses,
      group,
    } = explained([node('n'), gang('g', { pods: [{}, { nodeSelector: { pool: 'gpu' } }] })], 'g-w-0');
    expect([chosen, feasible, group?.gate]).toEqual([null, ['n'], 'nodes']);
    expect(nearMisses[0]?.obstacles[0]?.problem).toContain('pool');
  });

  it('names the victims of a preemption', () => {
    const objects = [
      node('n'),
      priorityClass('high', 9),
      gang('old', { pods: 4, minMember: 1, on: 'n' }),
      gang('g', { priorityClassName: 'high' }),
    ];
    expect(explained(objects, 'g-w-0', { actions: 'enqueue, allocate, preempt' })).toMatchObject({
      victims: ['default/old-w-3'],
      nominated: 'n',
    });
  });

  it('says when a share is as large as the cluster', () => {
    expect(explained([node('n'), gang('g', { pods: 5 })]).group?.message).toBe(
      'over the share of queue default (cpu): it needs 5, and the limit is 4, with 0 held (the limit is all that the cluster has)',
    );
  });

  it.each([
    ['no-queue', gang('g', { queue: 'nope' })],
    ['gang-size', gang('g', { pods: 1, minMember: 2 })],
    ['queue-state', [queue('a', { state: 'Closed' }), ...gang('g', { queue: 'a' })]],
    ['queue-capability', [queue('a', { capability: cpu(1) }), ...gang('g', { pods: 2, queue: 'a' })]],
    ['queue-share', [queue('a'), ...gang('g', { pods: 3, queue: 'a' }), ...gang('h', { pods: 3 })]],
    ['nodes', [node('m'), ...gang('g', { each: { requests: cpu(5) } })]],
  ])('names the gate %s', (gate, objects) => {
    expect(explained([node('n'), objects]).group?.gate).toBe(gate);
  });
});

describe('warnings', () => {
  const warnings = (objects: (object | object[])[], conf = {}) =>
    volcanoWarnings(volcanoConf(conf), clusterOf(objects.flat()), NOW).map(({ message }) => message);

  it("find a gang that is larger than its queue's share, and not one that only has to wait", () => {
    expect(warnings([node('n'), queue('a'), gang('g', { pods: 3, queue: 'a' }), gang('h', { pods: 2 })])).toEqual([
      'the gang default/g needs 3 cpu, but queue a may hold only 2, so it cannot start',
    ]);
    expect(warnings([node('n'), gang('g', { pods: 3, on: 'n' }), gang('h', { pods: 3 })])).toEqual([]);
  });

  it('find groups whose queue is missing', () => {
    expect(warnings([node('n'), gang('g', { queue: 'nope' })])).toEqual([
      'queue nope does not exist (1 group waiting, such as default/g)',
    ]);
  });
});
