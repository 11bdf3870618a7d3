import { describe, expect, it } from 'vitest';
import { IGNORING_CORDONS, isHarmless, shunning, smallCluster, trialsOn } from '../../../test/support/capacity.ts';
import { claimTemplate, deviceClass, fromTemplate, heldClaim, slice } from '../../../test/support/devices.ts';
import { simulated } from '../../../test/support/engine.ts';
import { budget, HOST, node, pod, runningReplicas, workload } from '../../../test/support/objects.ts';
import { upgrade } from './upgrade.ts';

const NAMES = ['a', 'b', 'c', 'd'];
const NODES = NAMES.map((name) => node(name));
const FULL = [...NODES, ...runningReplicas('x', NAMES, { requests: { cpu: '3' } })];

describe('upgrade', () => {
  it('fills the batches where there is room', async () => {
    const { batches, blocked } = await upgrade(trialsOn([...NODES, ...runningReplicas('x', NAMES)]), 3, 0);
    expect([batches, blocked]).toEqual([[['a', 'b', 'c'], ['d']], []]);
  });

  it('makes them smaller where there is not', async () => {
    const { batches, blocked } = await upgrade(
      trialsOn([...NODES, ...runningReplicas('x', ['a', 'b', 'c'], shunning('x'))]),
      4,
      0,
    );
    expect([batches.map(({ length }) => length), blocked]).toEqual([[1, 1, 1, 1], []]);
  });

  it('is blocked on a full cluster, but not with a surge node', async () => {
    expect((await upgrade(trialsOn(FULL), 1, 0)).blocked).toEqual(
      NAMES.map((name) => ({ node: name, reason: expect.stringContaining('Insufficient cpu') })),
    );
    expect(await upgrade(trialsOn(FULL), 0, 2)).toMatchObject({
      batches: [
        ['a', 'b'],
        ['c', 'd'],
      ],
      blocked: [],
    });
  });

  it('gives a surge node its DaemonSets and devices', async () => {
    const agent = { requests: { cpu: '2' } };
    const daemons = [
      workload('DaemonSet', 'agent', agent),
      pod('agent-a', { on: 'a', owner: 'DaemonSet/agent', labels: { app: 'agent' }, ...agent }),
    ];
    const devices = [deviceClass(), slice('a', 1), claimTemplate('gpu'), heldClaim('x-0', 'a', 'gpu-0')];
    const objects = [node('a'), ...daemons, ...devices, ...runningReplicas('x', ['a'], fromTemplate('gpu'))];
    expect((await upgrade(trialsOn(objects), 0, 1)).batches).toEqual([['a']]);
    expect(simulated(objects, { drainBatches: [['a']], surge: 1 }).summary).toMatchObject({
      nodes: 1,
      running: 2,
      requested: { cpu: 3 },
    });
  });

  it('names what blocks a node, and plans the others', async () => {
    const objects = [
      ...NODES,
      pod('bare', { on: 'a' }),
      ...runningReplicas('x', ['b']),
      budget('x', { maxUnavailable: 0 }),
    ];
    expect(await upgrade(trialsOn(objects), 2, 0)).toMatchObject({
      batches: [['c', 'd']],
      blocked: [
        { node: 'a', reason: 'default/bare has no controller to replace it' },
        { node: 'b', reason: 'default/x-0 cannot be evicted: disruption budget x allows no more evictions' },
      ],
    });
  });

  it('waits with a node until one that has come back can take its pod', async () => {
    const objects = [
      ...NODES,
      ...runningReplicas('big', ['a'], { requests: { cpu: '4' } }),
      ...runningReplicas('x', ['b', 'c', 'd']),
    ];
    const { batches, blocked } = await upgrade(trialsOn(objects), 1, 0);
    expect([batches.slice(0, 2), blocked]).toEqual([[['b'], ['a']], []]);
  });

  it('is not held up by a pod that an outage left pending', async () => {
    const objects = [
      ...NODES,
      node('down', { resources: { cpu: '9' } }),
      ...runningReplicas('x', ['down'], { requests: { cpu: '9' } }),
    ];
    expect(await upgrade(trialsOn(objects, { fail: ['down'] }), 4, 0)).toMatchObject({
      batches: [NAMES],
      blocked: [{ node: 'down' }],
    });
  });

  it('does not delete a bare pod that is placed before it starts', async () => {
    const { blocked } = await upgrade(trialsOn([...NODES, pod('bare', { nodeSelector: { [HOST]: 'b' } })]), 1, 0);
    expect(blocked).toEqual([{ node: 'b', reason: expect.stringContaining('no controller') }]);
  });

  it.each(Array.from({ length: 15 }, (_, i) => i + 1))(
    'gives batches that simulate confirms (cluster %i)',
    async (seed) => {
      const { objects, names, pick } = smallCluster(seed);
      const [size, surge] = [pick(1, 2, 3), pick(0, 0, 1)];
      const { batches, blocked } = await upgrade(trialsOn(objects), size, surge);
      expect([...batches.flat(), ...blocked.map((each) => each.node)].sort()).toEqual(names);
      expect(batches.filter(({ length }) => length > size + surge)).toEqual([]);
      expect(isHarmless(objects, { drainBatches: batches, surge })).toBe(true);
      // No node is called blocked if going one by one works.
      expect(blocked.length > 0 && isHarmless(objects, { drainBatches: names.map((name) => [name]), surge })).toBe(
        false,
      );
    },
  );
});

describe('drain batches in a simulation', () => {
  it('stop at the first that leaves a pod pending', () => {
    const { evictions, pending } = simulated(FULL, { drainBatches: [['a'], ['b']] });
    expect([evictions.map((each) => each.node), pending.length]).toEqual([['a'], 1]);
  });

  it('replace a pod that came back to a node which a surge node replaces', () => {
    const terms = [{ weight: 100, preference: { matchExpressions: [{ key: HOST, operator: 'In', values: ['a'] }] } }];
    const affinity = { nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: terms } };
    const objects = [node('a'), ...runningReplicas('x', ['a'], { ...IGNORING_CORDONS, affinity })];
    const { evictions } = simulated(objects, { drainBatches: [['a']], surge: 1 });
    expect(evictions.map(({ landedOn }) => landedOn)).toEqual(['a', 'a-surge-1']);
  });

  it('bring a node back, unless it was cordoned before', () => {
    const objects = [node('a', { unschedulable: true }), node('b'), node('c'), ...runningReplicas('x', ['b'])];
    expect(
      simulated(objects, { drainBatches: [['a'], ['b'], ['c']] }).evictions.map(({ landedOn }) => landedOn),
    ).toEqual(['c', 'b']);
  });
});
