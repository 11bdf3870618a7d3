import { expect, it } from 'vitest';
import { clusterOf, normalized } from '../../test/support/engine.ts';
import { budget, node, pod, runningReplicas } from '../../test/support/objects.ts';
import { ClusterApi } from './cluster-api.ts';

const CAUSE = { by: 'drain', plugin: 'drain', reason: 'test' } as const;

function watched() {
  const cluster = clusterOf([node('a'), ...runningReplicas('web', ['a', 'a']), budget('web', { minAvailable: 1 })]);
  const api = new ClusterApi(cluster, { now: Date.UTC(2030, 0) });
  const seen: string[] = [];
  api.watch((event) => seen.push(event.type));
  return { cluster, api, seen, replicas: cluster.pods.values() };
}

const podObject = (fields = {}) => normalized([pod('new', fields)])[0] as any;

it("tells watchers of each step in a pod's life, and takes all of it back on an undo", () => {
  const { cluster, api, seen } = watched();
  const { revision } = cluster;
  cluster.journal.whatIf(() => {
    const created = api.createPod(podObject()) as any;
    api.bind(created, cluster.node('a')!, []);
    api.evict(created, CAUSE);
    expect(created.deletionTimestamp).toBe('2030-01-01T00:00:00Z');
    api.removePod(created);
    api.apply(normalized([node('b')])[0] as any);
  });
  expect(seen).toEqual(['pod-created', 'pod-bound', 'pod-evicted', 'pod-removed', 'object']);
  expect([cluster.revision, cluster.nodeCount]).toEqual([revision, 1]);
});

it('changes nothing, and tells nobody, when it refuses', () => {
  const { cluster, api, seen, replicas } = watched();
  expect(api.evict(replicas[0]!, CAUSE)).toBeUndefined();
  const { revision } = cluster;
  expect([
    api.evict(replicas[1]!, CAUSE),
    api.bind(replicas[1]!, cluster.node('a')!, []),
    api.createPod(podObject({ priorityClassName: 'missing' })),
  ]).toMatchObject([{ reason: 'DisruptionBudget' }, { reason: 'Conflict' }, { reason: 'PriorityClass' }]);
  expect([cluster.revision, seen]).toEqual([revision, ['pod-evicted']]);
});
