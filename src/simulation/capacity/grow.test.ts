import { describe, expect, it } from 'vitest';
import { autoscaler, isHarmless, shunning, smallCluster, spreading, trialsOn } from '../../../test/support/capacity.ts';
import { claimTemplate, deviceClass, fromTemplate, slice } from '../../../test/support/devices.ts';
import { configOf, normalized } from '../../../test/support/engine.ts';
import { budget, node, packingProfile, pod, runningReplicas, workload, ZONE } from '../../../test/support/objects.ts';
import { gang, queue, volcanoConf } from '../../../test/support/volcano.ts';
import { claimSpec, storageClass } from '../../../test/support/volumes.ts';
import { templateFrom, templatesIn } from '../added-nodes.ts';
import { grow } from './grow.ts';

/** Each of `like` is a node's name, or a Node. */
async function grown(
  objects: object[],
  like: (string | object)[],
  { survive, zones, ...scenario }: Record<string, any> = {},
) {
  const trials = trialsOn(objects, scenario);
  const { cluster } = trials;
  const templates = like.flatMap((each) =>
    typeof each === 'string' ? templateFrom(cluster, cluster.node(each)!) : templatesIn(cluster, normalized([each])),
  );
  return (await grow(trials, { templates, zones, survive })).growth;
}

const web = (replicas: number, spec: object = {}) => ({ add: [workload('Deployment', 'web', { replicas, ...spec })] });
const counts = ({ add }: { add: { like: string; nodes: number }[] }) =>
  Object.fromEntries(add.map(({ like, nodes }) => [like, nodes]));

describe('grow', () => {
  it('adds none if all fits', async () => {
    expect(await grown([node('a')], ['a'], web(4))).toMatchObject({ add: [], pending: 0, unhelped: [] });
  });

  it('sizes a cluster that does not exist', async () => {
    expect(await grown([], [node('m')], web(41))).toMatchObject({
      add: [{ like: 'm', nodes: 11 }],
      pendingBefore: 41,
      pending: 0,
      exhaustive: true,
    });
  });

  const agent = { requests: { cpu: '1' } };
  it.each([
    ['with its object', [workload('DaemonSet', 'agent', agent)], 'a'],
    ['without its object', [], 'a'],
    ['for a node from a file', [], node('m')],
  ])('leaves room for a DaemonSet %s, whatever the scores', async (_, others, like) => {
    const objects = [
      node('a'),
      ...others,
      pod('agent-a', { on: 'a', owner: 'DaemonSet/agent', labels: { app: 'agent' }, ...agent }),
      ...Array.from({ length: 15 }, (__, i) => pod(`p${i}`)),
    ];
    const setup = [configOf({ profiles: [packingProfile()] })];
    expect(await grown(objects, [like], { setup })).toMatchObject({ add: [{ nodes: 4 }], pending: 0 });
  });

  it('puts nodes in the zones that need them', async () => {
    const objects = [
      node('a', { zone: 'z0' }),
      node('b', { zone: 'z1', resources: { cpu: '16' } }),
      node('c', { zone: 'z2' }),
    ];
    expect((await grown(objects, ['a'], web(24, spreading('web')))).add).toEqual([
      { like: 'a', nodes: 2, zones: { z0: 1, z2: 1 } },
    ]);
  });

  it('keeps to the zones that are given', async () => {
    const objects = [node('a', { zone: 'z0' }), node('b', { zone: 'z1' })];
    expect((await grown(objects, ['a'], { ...web(9), zones: ['z1'] })).add[0]!.zones).toEqual({ z1: 1 });
  });

  it('mixes templates, and takes the smaller where either will do', async () => {
    const [small, large] = [node('small'), node('large', { resources: { cpu: '16' } })];
    const gpu = node('gpu', { resources: { cpu: '2', 'nvidia.com/gpu': '2' } });
    const add = [
      workload('Deployment', 'train', { replicas: 3, requests: { cpu: '1', 'nvidia.com/gpu': '1' } }),
      ...web(9, { requests: { cpu: '2' } }).add,
    ];
    expect(counts(await grown([], [large, small, gpu], { add }))).toEqual({ gpu: 2, small: 1, large: 1 });
  });

  it('names the pods that no such node helps, and still serves the others', async () => {
    const answer = await grown([node('a'), pod('huge', { requests: { cpu: '9' } })], ['a'], web(9));
    expect(answer).toMatchObject({
      add: [{ nodes: 2 }],
      pending: 1,
      unhelped: [{ pods: ['default/huge'], reason: 'Insufficient cpu' }],
    });
  });

  it('does not give up on a large pod that small ones keep off every new node', async () => {
    const objects = [
      ...Array.from({ length: 12 }, (_, i) => pod(`small${i}`, { requests: { cpu: '100m' } })),
      pod('large', { requests: { cpu: '4' } }),
    ];
    const answer = await grown(objects, [node('m', { resources: { memory: '1Gi' } })]);
    expect(answer).toMatchObject({ pending: 0, packing: { nodes: 2, afterRestart: false } });
    expect(answer.add[0]!.nodes).toBeGreaterThan(4);
  });

  it('says when a restart under a packing config saves the purchase', async () => {
    const objects = [
      node('a'),
      node('b'),
      ...runningReplicas('x', ['a', 'b']),
      pod('large', { requests: { cpu: '4' } }),
    ];
    expect(await grown(objects, ['a'])).toMatchObject({
      add: [{ nodes: 1 }],
      packing: { nodes: 0, afterRestart: true },
    });
  });

  it('finds all the nodes of a gang, which gains nothing from fewer', async () => {
    const objects = [node('a'), queue('default'), ...gang('g', { pods: 12, each: { requests: { cpu: '4' } } })];
    expect(counts(await grown(objects, ['a'], { setup: [configOf(), volcanoConf()] }))).toEqual({ a: 11 });
  });

  it("copies a node's devices", async () => {
    const objects = [node('a'), deviceClass(), slice('a', 2), claimTemplate('gpu')];
    expect(counts(await grown(objects, ['a'], web(7, fromTemplate('gpu'))))).toEqual({ a: 3 });
  });

  it.each([
    ['node', 1],
    [ZONE, 4],
  ])('keeps room for the loss of a %s', async (survive, nodes) => {
    const names = ['a', 'b', 'c', 'd'];
    const objects = [
      ...names.map((name, i) => node(name, { zone: `z${i % 2}` })),
      ...runningReplicas('x', names, { requests: { cpu: '4' } }),
    ];
    expect(await grown(objects, ['a'], { survive })).toMatchObject({ add: [{ nodes }], unhelped: [] });
  });

  it('does not take the loss of the whole cluster for harmless, though it leaves no pod pending', async () => {
    expect(counts(await grown([], [node('m')], { ...web(2), survive: 'node' }))).toEqual({ m: 2 });
    const inZones = (...zones: string[]) => grown([], [node('m')], { ...web(8), survive: ZONE, zones });
    expect(await inZones('z0', 'z1')).toMatchObject({ add: [{ zones: { z0: 2, z1: 2 } }], unhelped: [] });
    expect(await inZones('z0')).toMatchObject({ add: [{ nodes: 2 }], pending: 0, unhelped: [{ outage: 'z0' }] });
  });

  it("keeps room for a StatefulSet's pod, which moves once it is deleted by force", async () => {
    const db = ['a', 'b'].map((on, i) => pod(`db-${i}`, { on, owner: 'StatefulSet/db', requests: { cpu: '4' } }));
    expect(counts(await grown([node('a'), node('b'), ...db], ['a'], { survive: 'node' }))).toEqual({ a: 1 });
  });

  it('counts the pods that a StatefulSet will make after its pending one', async () => {
    const spec = { requests: { cpu: '4' } };
    const set = workload('StatefulSet', 'db', { replicas: 7, ...spec });
    const pods = ['a', undefined].map((on, i) =>
      pod(`db-${i}`, { on, owner: 'StatefulSet/db', labels: { app: 'db' }, ...spec }),
    );
    const objects = [node('a'), { ...set, metadata: { ...set.metadata, generation: 1 } }, ...pods];
    expect(await grown(objects, ['a'])).toMatchObject({ add: [{ nodes: 6 }], unhelped: [] });
  });

  it('keeps workloads at their peak, though a new node brings a static pod', async () => {
    const proxy = pod('proxy', {
      on: 'a',
      requests: {},
      metadata: { annotations: { 'kubernetes.io/config.mirror': 'x' } },
    });
    const objects = [node('a'), proxy, ...runningReplicas('x', ['a']), autoscaler('ReplicaSet', 'x', 1, 16)];
    expect(counts(await grown(objects, ['a'], { hpaMax: true }))).toEqual({ a: 3 });
  });

  it("copies a node's local storage", async () => {
    const [driver, key] = ['lvm.example.com', 'topology.lvm.example.com/node'];
    const objects = [
      node('a', { labels: { [key]: 'a' } }),
      storageClass({ provisioner: driver }),
      {
        apiVersion: 'storage.k8s.io/v1',
        kind: 'CSIDriver',
        metadata: { name: driver },
        spec: { storageCapacity: true },
      },
      {
        apiVersion: 'storage.k8s.io/v1',
        kind: 'CSIStorageCapacity',
        metadata: { name: 'of-a' },
        storageClassName: 'disk',
        nodeTopology: { matchLabels: { [key]: 'a' } },
        capacity: '100Gi',
      },
    ];
    const volumes = [{ name: 'scratch', ephemeral: { volumeClaimTemplate: { spec: claimSpec() } } }];
    expect(await grown(objects, ['a'], web(9, { volumes }))).toMatchObject({ add: [{ nodes: 2 }], pending: 0 });
  });

  it('finds the nodes that let a drain finish, and says if none do', async () => {
    const objects = [
      node('a', { resources: { cpu: '12' } }),
      ...runningReplicas('x', ['a', 'a', 'a'], { requests: { cpu: '4' } }),
    ];
    const draining = (maxUnavailable: number) =>
      grown([...objects, budget('x', { maxUnavailable })], [node('m')], { drain: ['a'] });
    expect(await draining(1)).toMatchObject({ add: [{ nodes: 3 }], unhelped: [] });
    expect(await draining(0)).toMatchObject({
      add: [],
      unhelped: [{ missing: 3, reason: expect.stringContaining('budget x') }],
    });
  });

  it('gives the cause that no number of nodes removes', async () => {
    const answer = await grown([], [node('m')], web(2, { nodeSelector: { pool: 'gpu' } }));
    expect(answer).toMatchObject({
      add: [],
      unhelped: [{ reason: expect.stringContaining('node affinity/selector') }],
    });
  });

  it('refuses a zone that has no node', async () => {
    await expect(grown([node('a', { zone: 'us-east-1a' })], ['a'], { zones: ['us-est-1a'] })).rejects.toMatchObject({
      hint: expect.stringContaining('Did you mean us-east-1a?'),
    });
  });

  it.each(Array.from({ length: 10 }, (_, i) => i + 1))('equals a search of every mix (cluster %i)', async (seed) => {
    const { objects, pick } = smallCluster(seed);
    const { add } = web(pick(5, 7, 9), {
      requests: { cpu: pick('2', '3') },
      ...pick<object>({}, shunning('web'), spreading('web')),
    });
    const worksWith = (inZ0: number, total: number) =>
      isHarmless(objects, {
        add: [
          ...add,
          ...Array.from({ length: total }, (_, i) => node(`m-added-${i + 1}`, { zone: i < inZ0 ? 'z0' : 'z1' })),
        ],
      });
    let fewest = 0;
    while (!Array.from({ length: fewest + 1 }).some((_, inZ0) => worksWith(inZ0, fewest))) fewest++;
    expect((await grown(objects, [node('m', { zone: 'z0' })], { add })).add[0]?.nodes ?? 0).toBe(fewest);
  });
});
