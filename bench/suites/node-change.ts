import { Random } from '../../src/base/random.ts';
import { formatCount } from '../../src/base/text.ts';
import type { Cluster } from '../../src/cluster/cluster.ts';
import { assumePod } from '../../src/cluster/reservation.ts';
import { defaultSchedulerConfig } from '../../src/config/kube-scheduler/load.ts';
import { Scheduler } from '../../src/engine/kube-scheduler/scheduler.ts';
import type { NodeObject } from '../../src/kube/objects/node.ts';
import { loadCluster } from '../../src/operations/inputs/load-cluster.ts';
import { clusterFile } from '../clusters.ts';
import type { Row, Suite } from '../measure.ts';

const SIZE = { nodes: 5000, bound: 45_000, pending: 12_000 };
const WARM_UP = 4000;

type Change = (cluster: Cluster, node: NodeObject, turn: number) => void;

const renamed = ({ metadata, ...node }: NodeObject, name: string): NodeObject => ({
  ...node,
  metadata: { ...metadata, name, labels: { ...metadata.labels, 'kubernetes.io/hostname': name } },
});

const CHANGES: Record<string, Change> = {
  'a label changes': (cluster, node, turn) =>
    cluster.set({ ...node, metadata: { ...node.metadata, labels: { ...node.metadata.labels, turn: `${turn}` } } }),
  'a node is added': (cluster, node, turn) => cluster.set(renamed(node, `${node.metadata.name}-${turn}`)),
  'a node is removed': (cluster, node) => cluster.delete('Node', node.metadata.name),
};

export const nodeChange: Suite = {
  name: 'node-change',
  run: async () => [...(await rows('plain')), ...(await rows('mixed'))],
};

/** Decides pod after pod, and before some of them changes a node. The change is timed together with the decision. */
async function rows(mix: 'plain' | 'mixed'): Promise<Row[]> {
  const { cluster } = await loadCluster({ snapshot: [clusterFile({ mix, ...SIZE })] });
  const scheduler = new Scheduler(cluster, defaultSchedulerConfig(34).resolved, new Random(1));
  const names = cluster.nodes.map(({ name }) => name);
  const kinds = ['', ...Object.keys(CHANGES)];
  const times = new Map(kinds.map((kind) => [kind, [] as number[]]));

  cluster.pendingPods().forEach((pod, turn) => {
    // Every fifth decision is of one of the kinds, by turns, so that a machine's drift weighs on all alike.
    const kind = turn % 5 === 0 ? kinds[(turn / 5) % kinds.length]! : undefined;
    const node = kind ? cluster.node(names[(turn / 5) * 2]!)!.object! : undefined;
    const started = performance.now();
    if (kind) CHANGES[kind]!(cluster, node!, turn);
    const decision = scheduler.decide(pod);
    if (decision.action === 'bind') assumePod(cluster, pod, decision.node, decision.reservations);
    if (kind !== undefined && turn >= WARM_UP) times.get(kind)!.push(performance.now() - started);
  });

  const meanMs = (kind: string) => times.get(kind)!.reduce((a, b) => a + b) / times.get(kind)!.length;
  return Object.keys(CHANGES).map((kind) => ({
    work: `The next decision after ${kind}, ${formatCount(SIZE.nodes)} nodes, ${mix} pods`,
    kind: 'simulated',
    result: `${(meanMs(kind) * 1000).toFixed(0)} µs`,
    against: `with no change: ${(meanMs('') * 1000).toFixed(0)} µs; ${(meanMs(kind) / meanMs('')).toFixed(1)} times`,
  }));
}
