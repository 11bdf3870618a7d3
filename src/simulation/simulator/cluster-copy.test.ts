import { expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { budget, node, pod, runningReplicas } from '../../../test/support/objects.ts';
import { randomCluster } from '../../../test/support/random-cluster.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { ClusterCopy, partsOf } from './cluster-copy.ts';

function copyOf(cluster: Cluster) {
  const copy = new ClusterCopy();
  for (const part of partsOf(cluster)) copy.add(part);
  return copy.finish();
}

function contentsOf(cluster: Cluster) {
  const pods = [...cluster.pods.values()];
  return {
    objects: [...cluster.objects.all()],
    nodes: cluster.nodes.map(({ object }) => object),
    pods: pods.map((each) => [each.toObject(), each.created, each.signature.specInfo.uses > 1]),
    signatures: new Set(pods.map(({ signature }) => signature)).size,
    budgets: Array.from(cluster.objects.list('PodDisruptionBudget'), (each) => cluster.budgets.statusOf(each)),
  };
}

it('copies a mixed cluster of several parts', () => {
  const { first, nodes, others, pods } = randomCluster(1, { nodes: 20, pods: 1200 });
  const cluster = clusterOf([...first, ...nodes, ...others, ...pods]);
  expect(contentsOf(copyOf(cluster))).toEqual(contentsOf(cluster));
});

it('keeps all that tells replicas apart', () => {
  const cluster = clusterOf([
    node('a'),
    ...runningReplicas('web', ['a', 'a', 'gone']),
    budget('web', { minAvailable: 1 }),
    pod('first', { metadata: { creationTimestamp: '2029-01-01T00:00:00.75Z' } }),
    pod('second', { metadata: { creationTimestamp: '2029-01-01T00:00:00.25Z', uid: 'u' } }),
    pod('leaving', { on: 'a', metadata: { deletionTimestamp: '2029-01-01T00:00:00Z' } }),
    pod('annotated', { metadata: { annotations: { 'volcano.sh/task-spec': 'worker' } } }),
    { ...pod('nominated'), status: { nominatedNodeName: 'a' } },
  ]);
  expect(contentsOf(copyOf(cluster))).toEqual(contentsOf(cluster));
});
