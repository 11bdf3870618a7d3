import type { Random } from '../../src/base/random.ts';
import { Cluster } from '../../src/cluster/cluster.ts';
import { normalized } from './engine.ts';
import { budget, node, pod, ZONE } from './objects.ts';

/** The same objects in a cluster that has never cached anything, and whose nodes have never changed. */
export function rebuilt(cluster: Cluster) {
  const fresh = new Cluster();
  for (const object of [...cluster.objects.all(), ...cluster.nodes.map((each) => each.object!)]) fresh.set(object);
  for (const each of cluster.pods.values()) fresh.set(each.toObject());
  return fresh;
}

/** One change of any kind to a cluster from `randomCluster`. */
export function changeAtRandom(cluster: Cluster, dice: Random) {
  const pick = <T>(choices: readonly T[]) => choices[dice.below(choices.length)]!;
  const set = (object: object) => cluster.set(normalized([object])[0]!);
  const target = pick(cluster.nodes);
  const object = target.object!;
  const bound = pick(cluster.pods.values().filter((each) => each.node));
  const pending = pick(cluster.pendingPods());
  const relabel = (labels: object) =>
    set({ ...object, metadata: { ...object.metadata, labels: { ...object.metadata.labels, ...labels } } });
  const device = `example.com/device-${dice.below(4)}`;
  const addNode = (name: string) =>
    set(node(name, { zone: pick(['a', 'b', 'e']), resources: { [device]: '1' }, labels: { pool: 'red' } }));

  pick([
    () => bound && cluster.removePod(bound),
    () => bound && cluster.unbind(bound),
    () => bound && cluster.terminate(bound, '2030-01-01T00:00:00Z'),
    () => bound && set({ ...bound.toObject(), metadata: { ...bound.toObject().metadata, labels: { app: 'app-1' } } }),
    () => pending && cluster.nominate(pending, target),
    () => pending && cluster.bind(pending, target),
    () => set(pod(`extra-${dice.below(9)}`, { on: target.name, requests: { [device]: '1', cpu: '10m' } })),
    () => relabel({ pool: pick(['red', 'blue']), rank: String(dice.below(10)) }),
    () => relabel({ [ZONE]: pick(['a', 'b', 'd', undefined]) }),
    () => set({ ...object, spec: { ...object.spec, unschedulable: dice.below(4) === 0 } }),
    () =>
      set({
        ...object,
        spec: { taints: pick([[], [{ key: 'spot', effect: pick(['NoSchedule', 'PreferNoSchedule']) }]]) },
      }),
    () =>
      set({
        ...object,
        status: {
          allocatable: { ...object.status!.allocatable, cpu: pick(['2', '9']), memory: pick(['9Gi', '9Gi', '200Ti']) },
          images: pick([[], [{ names: ['registry.example/big:1'], sizeBytes: pick([400e6, 900e6]) }]]),
        },
      }),
    () => cluster.nodeCount > 8 && cluster.delete('Node', target.name),
    () => cluster.nodeCount > 8 && cluster.delete('Node', target.name),
    // The name may be that of a deleted node, whose pods are still there.
    () => addNode(`node-${dice.below(20)}`),
    () => addNode(`node-${dice.below(20)}`),
    () => cluster.delete('ReplicaSet', `default/app-${dice.below(20)}`),
    () => set(budget(`app-${dice.below(5)}`, { maxUnavailable: 1 })),
    () => cluster.delete('PodDisruptionBudget', `default/app-${dice.below(5)}`),
    () =>
      set({
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: { name: 'blue', labels: { team: pick(['green', 'blue']) } },
      }),
  ])();
}
