import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../../test/support/engine.ts';
import { node } from '../../../../test/support/objects.ts';
import { gang, oneCycle, queue, volcanoRound } from '../../../../test/support/volcano.ts';

const EIGHT = node('n', { resources: { cpu: '8' } });
const cpu = (amount: number) => ({ cpu: String(amount) });
const elastic = (name: string, pods: number, fields = {}) => gang(name, { pods, minMember: 1, queue: name, ...fields });

describe('proportion', () => {
  it.each([
    ['by weight', [queue('a', { weight: 3 }), queue('b')], 8, { a: 6, b: 2 }],
    ['lending what one does not ask for', [queue('a'), queue('b')], 1, { a: 7, b: 1 }],
    ['within a capability', [queue('a', { capability: cpu(2) }), queue('b')], 8, { a: 2, b: 6 }],
    [
      "withholding an idle queue's guarantee",
      [queue('a'), queue('b', { guarantee: { resource: cpu(3) } })],
      0,
      { a: 5 },
    ],
  ])('shares the cluster out %s', (_, queues, wantedByB, bound) => {
    expect(volcanoRound([EIGHT, queues, elastic('a', 8), wantedByB ? elastic('b', wantedByB) : []]).bound).toEqual(
      bound,
    );
  });

  it('keeps a group Pending while others have the capability reserved, and says so', () => {
    const idle = gang('idle', { pods: 0, minMember: 3, minResources: cpu(3), phase: 'Inqueue', queue: 'a' });
    const { group } = volcanoRound([
      EIGHT,
      queue('a', { capability: cpu(4) }),
      idle,
      gang('g', { pods: 2, minResources: cpu(2), queue: 'a' }),
    ]);
    expect(group('g')).toMatchObject({
      phase: 'Pending',
      message: 'over the capability of queue a (cpu): it needs 2, and the limit is 4, with 0 held and 3 reserved',
    });
  });
});

describe.each([9, 12, 15])('capacity in 1.%i', (release) => {
  const conf = { release, actions: 'enqueue, allocate, reclaim', tiers: ['priority capacity predicates'] };
  const halves = (a = {}) => [queue('a', { deserved: cpu(4), ...a }), queue('b', { deserved: cpu(4) })];

  it('lets a queue borrow past what it deserves, up to its capability', () => {
    expect(volcanoRound([EIGHT, halves({ capability: cpu(6) }), elastic('a', 8)], conf).bound).toEqual({ a: 6 });
  });

  it('gives back only what was borrowed', () => {
    const { evicted, bound } = volcanoRound([EIGHT, halves(), elastic('a', 8, { on: 'n' }), elastic('b', 8)], conf);
    expect([evicted, bound]).toEqual([{ a: 4 }, { b: 4 }]);
  });

  it('never takes a queue below its guarantee', () => {
    const queues = [
      queue('a', { deserved: cpu(2), guarantee: { resource: cpu(6) } }),
      queue('b', { deserved: cpu(6) }),
    ];
    expect(volcanoRound([EIGHT, queues, elastic('a', 8, { on: 'n' }), elastic('b', 8)], conf).evicted).toEqual({
      a: 2,
    });
  });
});

describe('hierarchical queues', () => {
  const conf = {
    actions: 'enqueue, allocate, reclaim',
    tiers: ['priority capacity'],
    settings: { capacity: { enableHierarchy: true } },
  };
  const team = (fields = {}) => queue('team', { deserved: cpu(4), ...fields });
  const leaves = ['a', 'b'].map((name) => queue(name, { parent: 'team', deserved: cpu(2) }));

  it.each([11, 15])("hold the children together to their parent's capability in 1.%i", (release) => {
    const { bound, group, summary } = volcanoRound(
      [EIGHT, team({ capability: cpu(4) }), leaves, elastic('a', 4), elastic('b', 4)],
      { ...conf, release },
    );
    expect(bound).toEqual({ a: 2, b: 2 });
    expect(group('a').message).toContain('over the capability of queue team (cpu)');
    expect(summary.queues?.find(({ name }) => name === 'team')?.allocated).toEqual({ cpu: 4, pods: 4 });
  });

  it('do not exist before 1.11', () => {
    expect(
      volcanoRound([EIGHT, team({ capability: cpu(4) }), leaves, elastic('a', 8)], { ...conf, release: 10 }).bound,
    ).toEqual({ a: 8 });
  });

  it('reclaim from a sibling before a stranger', () => {
    const running = [elastic('a', 4, { on: 'n' }), elastic('z', 4, { on: 'n' })];
    expect(
      volcanoRound([EIGHT, team(), leaves, queue('z', { deserved: cpu(1) }), ...running, elastic('b', 1)], conf)
        .evicted,
    ).toEqual({ a: 1 });
  });

  it('spare, with ancestorReclaimLevel, a borrower whose parent is within its share', () => {
    const objects = [
      EIGHT,
      team(),
      leaves,
      queue('y', { reclaimable: false }),
      queue('z', { deserved: cpu(4) }),
      elastic('a', 4, { on: 'n' }),
      elastic('y', 4, { on: 'n' }),
      elastic('z', 1),
    ];
    expect(volcanoRound(objects, conf).evicted).toEqual({ a: 1 });
    const settings = { capacity: { enableHierarchy: true, arguments: { ancestorReclaimLevel: 1 } } };
    expect(volcanoRound(objects, { ...conf, settings }).evicted).toEqual({});
  });

  it.each([
    ['a parent is missing', [queue('lost', { parent: 'nobody' })], 15],
    ['parents form a loop', [queue('x', { parent: 'y' }), queue('y', { parent: 'x' })], 15],
    ['a queue has both children and groups', elastic('team', 1), 15],
    ['children deserve more than their parent, up to 1.13', [queue('c', { parent: 'team', deserved: cpu(1) })], 13],
  ])('all stop when %s', (_, fault, release) => {
    const { bound, group } = volcanoRound([EIGHT, team(), leaves, fault, elastic('a', 1)], { ...conf, release });
    expect([bound, group('a').gate]).toEqual([{}, 'queue-tree']);
  });
});

describe('hierarchical drf', () => {
  const leaf = (name: string, path: string, weights: string) =>
    queue(name, {
      metadata: { annotations: { 'volcano.sh/hierarchy': path, 'volcano.sh/hierarchy-weights': weights } },
    });
  const queues = [leaf('a', 'root/a', '1/1'), leaf('b', 'root/team/b', '1/1/1'), leaf('c', 'root/team/c', '1/1/1')];
  const conf = {
    actions: 'enqueue, allocate, reclaim',
    tiers: ['priority drf'],
    settings: { drf: { enableHierarchy: true } },
  };

  it('splits evenly at each level of the tree, to within the pod that a stale turn gives', () => {
    const jobs = ['a', 'b', 'c'].map((name) => elastic(name, 40));
    const { bound } = volcanoRound([node('n', { resources: { cpu: '40' } }), queues, ...jobs], {
      ...conf,
      actions: 'allocate',
    });
    for (const [name, share] of Object.entries({ a: 20, b: 10, c: 10 }))
      expect(Math.abs(bound[name]! - share)).toBeLessThanOrEqual(1);
  });

  it('reclaims for as long as the reclaimer stays behind its victim', () => {
    const running = gang('a', {
      queue: 'a',
      minMember: 1,
      pods: [...Array.from({ length: 8 }, () => ({ on: 'n' })), {}],
    });
    expect(
      volcanoRound([EIGHT, queues, running, elastic('b', 8)], { ...conf, tiers: ['priority drf'] }).evicted,
    ).toEqual({ a: 3 });
  });
});

describe('resourcequota', () => {
  const quota = {
    apiVersion: 'v1',
    kind: 'ResourceQuota',
    metadata: { name: 'team' },
    status: { hard: { 'requests.cpu': '4' }, used: { 'requests.cpu': '1' } },
  };
  const asking = (name: string, resource = 'requests.cpu') =>
    gang(name, { pods: 2, minResources: { [resource]: '2' } });
  const conf = { tiers: ['gang resourcequota'] };

  it('counts the groups admitted in the same cycle', () => {
    const { group } = volcanoRound(
      [EIGHT, { ...quota, status: { ...quota.status, used: { 'requests.cpu': '3' } } }, asking('a')],
      conf,
    );
    expect(group('a').message).toBe(
      'over the ResourceQuota team (requests.cpu): it needs 2, and the limit is 4, with 3 held',
    );
    expect(
      oneCycle(clusterOf([EIGHT, quota, ...asking('a'), ...asking('b')]), conf).groups.map(({ phase }) => phase),
    ).toEqual(['Inqueue', 'Pending']);
  });

  it("matches only the quota's own names for resources", () => {
    expect(volcanoRound([EIGHT, quota, asking('a', 'cpu'), asking('b', 'cpu')], conf).bound).toEqual({ a: 2, b: 2 });
  });
});

describe('overcommit and sla', () => {
  const big = gang('g', { pods: 0, minMember: 1, minResources: cpu(10) });

  it('enqueues up to the factor times the cluster', () => {
    const phaseAt = (factor: number) =>
      volcanoRound([EIGHT, big], {
        tiers: ['overcommit'],
        settings: { overcommit: { arguments: { 'overcommit-factor': factor } } },
      }).group('g').phase;
    expect([phaseAt(1.2), phaseAt(1.25)]).toEqual(['Pending', 'Inqueue']);
  });

  it('enqueues an overdue group past a later tier', () => {
    const phaseAt = (wait: string) =>
      volcanoRound([EIGHT, big], {
        tiers: ['sla', 'overcommit'],
        settings: { sla: { arguments: { 'sla-waiting-time': wait } } },
      }).group('g').phase;
    expect([phaseAt('61m'), phaseAt('59m')]).toEqual(['Pending', 'Inqueue']);
  });
});
