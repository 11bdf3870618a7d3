// What one cycle leaves for the next on the same cluster. It outlasts a scheduler, since each simulation has its own.
import { tally } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { ObjectIndex } from '../../cluster/object-store.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';
import { ClusterInfo } from './cluster-info.ts';
import { HyperNodeTree } from './hyper-nodes.ts';
import { nodeCapacityOf, type NodeCapacity } from './node-resources.ts';
import { Dimensions } from './resource-vector.ts';
import type { SchedulerContext } from './session.ts';

/** To start afresh is cheaper than to follow more changes than there are pods, and this many. */
const SPARE_CHANGES = 1024;

export interface SchedulerCache {
  readonly clusterInfo: ClusterInfo;
  readonly capacity: NodeCapacity;
  readonly hyperNodes: HyperNodeTree;
  /** All is built anew when one of these differs. */
  readonly inputs: readonly unknown[];
  /** Likewise, for the capacity and the HyperNodes. */
  readonly nodeInputs: readonly unknown[];
}

const caches = new WeakMap<Cluster, SchedulerCache>();

/** Brings the cluster's cache up to date for a cycle. */
export function refreshCache(context: SchedulerContext): SchedulerCache {
  const { cluster, conf, options, hyperNodeMembers } = context;
  const { objects } = cluster;
  const dimensions = new Dimensions(resourceNames(cluster));
  const inputs = [
    conf,
    dimensions.names.join(),
    objects.revisionOf('Queue'),
    objects.revisionOf('PriorityClass'),
    objects.compactionsOf('PodGroup'),
    ...Object.values(options).filter((value): value is unknown => typeof value !== 'function'),
  ];
  const nodeInputs = [cluster.cacheGeneration, objects.revisionOf('HyperNode')];
  const changed = cluster.recentChanges.take(cluster.pods.size + SPARE_CHANGES);
  const last = caches.get(cluster);
  // An update that fails must leave nothing behind.
  caches.delete(cluster);

  const kept = last && changed && areSame(inputs, last.inputs) && !last.clusterInfo.hasGarbage ? last : undefined;
  const keptNodes = kept && areSame(nodeInputs, kept.nodeInputs) ? kept : undefined;
  const clusterInfo = kept?.clusterInfo ?? new ClusterInfo(context, dimensions);
  const capacity = keptNodes?.capacity ?? nodeCapacityOf(context, dimensions);
  const hyperNodes = keptNodes?.hyperNodes ?? new HyperNodeTree(cluster, capacity.usable, hyperNodeMembers);
  clusterInfo.update(options, hyperNodes, kept && changed);

  const cache = { clusterInfo, capacity, hyperNodes, inputs, nodeInputs };
  caches.set(cluster, cache);
  return cache;
}

function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((each, i) => each === b[i]);
}

function resourceNames({ resources, objects }: Cluster): string[] {
  return [
    ...Array.from(resources, ({ name }) => name),
    ...objects.indexed(GROUP_RESOURCES).keys(),
    ...objects.indexed(QUEUE_RESOURCES),
  ];
}

/** By resource, how many groups name it. */
const GROUP_RESOURCES: ObjectIndex<'PodGroup', Map<string, number>> = {
  kind: 'PodGroup',
  build(groups) {
    const counts = new Map<string, number>();
    for (const group of groups) countResources(counts, group, 1);
    return counts;
  },
  update(counts, before, after) {
    countResources(counts, before, -1);
    countResources(counts, after, 1);
  },
};

function countResources(counts: Map<string, number>, group: PodGroup | undefined, sign: number): void {
  for (const name of Object.keys(group?.spec.minResources ?? {})) tally(counts, name, sign);
}

const QUEUE_RESOURCES: ObjectIndex<'Queue', Set<string>> = {
  kind: 'Queue',
  build: (queues) =>
    new Set([...queues].flatMap(({ spec }) => Object.keys({ ...spec.deserved, ...spec.guarantee?.resource }))),
};
