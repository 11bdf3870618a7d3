import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../../test/support/engine.ts';
import { HOST, node, pod } from '../../../../test/support/objects.ts';
import { gang, oneCycle, priorityClass, queue, volcanoRound } from '../../../../test/support/volcano.ts';

const cpus = (cpu: number) => ({ requests: { cpu: String(cpu) } });
const CLASSES = [priorityClass('high', 100), priorityClass('low', 1)];
const PREEMPT = { actions: 'enqueue, allocate, preempt', tiers: ['priority gang conformance', 'predicates'] };
const RECLAIM = { actions: 'enqueue, allocate, reclaim', tiers: ['priority gang proportion predicates'] };

describe('allocate', () => {
  it('binds a gang whole or not at all, and goes on to the next', () => {
    const { bound, group } = volcanoRound([node('n'), gang('a', { pods: 5 }), gang('b', { pods: 3 })], {
      tiers: ['gang'],
    });
    expect(bound).toEqual({ b: 3 });
    expect([group('a').phase, group('b').phase]).toEqual(['Inqueue', 'Running']);
  });

  it('gives every gang its minimum before any gets more', () => {
    const gangs = ['a', 'b'].map((name) => gang(name, { pods: 4, minMember: 2 }));
    expect(volcanoRound([node('n'), ...gangs], { tiers: ['gang'] }).bound).toEqual({ a: 2, b: 2 });
  });

  it('tells the members that fitted from the one that did not, in the words that autoscalers read', () => {
    const { waiting, groups } = oneCycle(clusterOf([node('n'), ...gang('a', { pods: 3, each: cpus(2) })]), {
      tiers: ['gang'],
      release: 9,
    });
    expect(waiting.map(({ reason, message }) => [reason, message])).toEqual([
      ['Schedulable', 'Pod default/a-w-0 can possibly be assigned to n'],
      ['Schedulable', 'Pod default/a-w-1 can possibly be assigned to n'],
      ['Unschedulable', '0/1 nodes are unavailable: 1 Insufficient cpu.'],
    ]);
    expect(groups[0]!.condition?.message).toBe(
      '1/3 tasks in gang unschedulable: pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable',
    );
  });

  it('holds a node for a gang while its terminating pod leaves, and prefers a node that is free now', () => {
    const leaving = pod('old', { on: 'a', ...cpus(4), metadata: { deletionTimestamp: '2029-12-31T23:59:00Z' } });
    const waits = oneCycle(clusterOf([node('a'), leaving, ...gang('g')]));
    expect([waits.gangs, waits.waiting[0]!.cause.gate]).toEqual([[], 'releasing']);
    const busy = pod('busy', { on: 'b', ...cpus(3) });
    expect(oneCycle(clusterOf([node('a'), node('b'), leaving, busy, ...gang('g')])).gangs[0]!.binds[0]!.node.name).toBe(
      'b',
    );
  });

  it('leaves a pod with scheduling gates alone', () => {
    const { bound, group } = volcanoRound([
      node('n'),
      gang('a', { pods: [{}, { schedulingGates: [{ name: 'hold' }] }] }),
    ]);
    expect([bound, group('a').gate]).toEqual([{}, 'scheduling-gates']);
  });

  it('skips the nodes that refused an earlier pod of the role, unless the conf turns that off', () => {
    const pods = [{ nodeSelector: { [HOST]: 'a' } }, { nodeSelector: { [HOST]: 'b' } }];
    const objects = [node('a'), node('b'), gang('g', { pods, each: { role: 'worker' } })];
    expect(volcanoRound(objects).bound).toEqual({});
    const configurations = [{ name: 'allocate', arguments: { predicateErrorCacheEnable: false } }];
    expect(volcanoRound(objects, { configurations }).bound).toEqual({ g: 2 });
  });
});

describe('backfill', () => {
  it('places pods without requests on a full node, up to its pod limit', () => {
    const objects = [
      node('n', { resources: { pods: '3' } }),
      pod('full', { on: 'n', ...cpus(4) }),
      gang('a', { pods: 3, minMember: 1, each: { requests: {} } }),
    ];
    expect(volcanoRound(objects).bound).toEqual({ a: 2 });
    expect(volcanoRound(objects, { actions: 'enqueue, allocate' }).group('a').message).toBe(
      'the conf has no backfill action',
    );
  });

  it('does not bind them while the rest of their gang fits nowhere', () => {
    expect(volcanoRound([node('n'), gang('a', { pods: [{ requests: {} }, cpus(8)] })]).bound).toEqual({});
  });
});

describe('preempt', () => {
  const low = (fields = {}) => gang('low', { pods: 4, minMember: 1, on: 'n', priorityClassName: 'low', ...fields });
  const high = (fields = {}) => gang('high', { pods: 2, priorityClassName: 'high', ...fields });

  it('evicts the last pods of a lower job, and binds once they are gone', () => {
    const { evictions, bound } = volcanoRound([node('n'), CLASSES, low(), high()], PREEMPT);
    expect(evictions.map((eviction) => eviction.pod)).toEqual(['default/low-w-3', 'default/low-w-2']);
    expect(bound).toEqual({ high: 2 });
  });

  it.each([
    ['the victims would not free enough for the whole gang', low({ minMember: 3 }), high()],
    ['they are marked not preemptable', low({ each: { annotations: { 'volcano.sh/preemptable': 'false' } } }), high()],
    ['they are in another queue', low({ queue: 'other' }), high()],
    ['the priorities are equal', low(), high({ priorityClassName: 'low' })],
  ])('evicts nothing when %s', (_, running, pending) => {
    expect(volcanoRound([node('n'), CLASSES, queue('other'), running, pending], PREEMPT).evicted).toEqual({});
  });

  it('lets a more important pod take the place of another in its own job', () => {
    const pods = [
      { on: 'n', ...cpus(4) },
      { ...cpus(4), annotations: { 'volcano.sh/task-priority': '5' } },
    ];
    const { evictions } = volcanoRound([node('n'), gang('a', { pods, minMember: 1 })], {
      ...PREEMPT,
      tiers: ['priority'],
    });
    expect(evictions.map((eviction) => eviction.pod)).toEqual(['default/a-w-0']);
  });
});

describe('reclaim', () => {
  const hog = gang('hog', { pods: 4, minMember: 1, on: 'n', queue: 'a' });

  it('takes back from a queue what it holds past its share', () => {
    const { evicted, bound } = volcanoRound(
      [node('n'), queue('a'), queue('b'), hog, gang('new', { pods: 2, queue: 'b' })],
      RECLAIM,
    );
    expect([evicted, bound]).toEqual([{ hog: 2 }, { new: 2 }]);
  });

  it('leaves a queue that is not reclaimable alone', () => {
    expect(
      volcanoRound(
        [node('n'), queue('a', { reclaimable: false }), queue('b'), hog, gang('new', { queue: 'b' })],
        RECLAIM,
      ).evicted,
    ).toEqual({});
  });

  it('asks the next tier when one names no victim, and so can break a gang', () => {
    const whole = gang('hog', { pods: 4, on: 'n', queue: 'a' });
    const objects = [node('n'), queue('a'), queue('b'), whole, gang('new', { queue: 'b' })];
    expect(volcanoRound(objects, RECLAIM).evicted).toEqual({});
    expect(volcanoRound(objects, { ...RECLAIM, tiers: ['gang', 'proportion'] }).evicted).toEqual({ hog: 1 });
  });
});
