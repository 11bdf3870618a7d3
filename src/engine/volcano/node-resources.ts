import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf, type Resource } from '../../cluster/resources.ts';
import type { Behaviour } from './behaviour.ts';
import type { ClusterInfo } from './cluster-info.ts';
import type { ResourceRequest, TaskInfo } from './model.ts';
import {
  CPU,
  EPSILON,
  MEMORY,
  type Dimensions,
  type ReadonlyResourceVector,
  type ResourceVector,
} from './resource-vector.ts';
import type { SchedulerContext } from './session.ts';

/** Node annotations that add to what is allocatable, in millicores and bytes. */
const OVERSUBSCRIPTION = [
  [CPU, 'volcano.sh/oversubscription-cpu'],
  [MEMORY, 'volcano.sh/oversubscription-memory'],
] as const;

/** `columns[dimension][nodeIndex]` is the amount of one resource on one node. */
export type ResourceColumns = readonly Float64Array[];

/** What the nodes have. It holds for one `cacheGeneration` of the cluster. */
export interface NodeCapacity {
  /** The indexes of the nodes that vc-scheduler may use. */
  readonly usable: Int32Array;
  readonly allocatable: ResourceColumns;
  /** The allocatable resources of all usable nodes, including cordoned and tainted ones. */
  readonly total: ReadonlyResourceVector;
}

export function nodeCapacityOf(
  { cluster, options, behaviour }: SchedulerContext,
  dimensions: Dimensions,
): NodeCapacity {
  const { nodeSelector } = options;
  const isUsable = (node: Node): boolean =>
    (nodeSelector.length === 0 || nodeSelector.some(([key, value]) => node.label(key) === value)) &&
    (!behaviour.skipsUnreadyNodes || node.isReady);
  const usable = new Int32Array(cluster.nodes.filter(isUsable).map(({ index }) => index));
  const allocatable = resourcesOf(cluster, dimensions).map(
    (resource, d) =>
      resource?.allocatable.map((amount) => amount * dimensions.scale(d)) ?? new Float64Array(cluster.slots.length),
  );
  for (const { object, index } of cluster.nodes) {
    const annotations = object?.metadata.annotations;
    if (!annotations) continue;
    for (const [d, key] of OVERSUBSCRIPTION) {
      const extra = Number(annotations[key]);
      if (Number.isFinite(extra)) allocatable[d]![index]! += extra;
    }
  }
  return { usable, allocatable, total: sumOver(usable, allocatable) };
}

/** By dimension. Undefined for a resource that only a group or a queue names. */
function resourcesOf(cluster: Cluster, { names }: Dimensions): (Resource | undefined)[] {
  const listed = [...cluster.resources];
  return names.map((name) => listed.find((each) => each.name === name));
}

function sumOver(nodes: Int32Array, columns: ResourceColumns): ResourceVector {
  return columns.map((column) => {
    let sum = 0;
    for (let i = 0; i < nodes.length; i++) sum += column[nodes[i]!]!;
    return sum;
  });
}

/** The resource fields of Volcano's `NodeInfo`, for all nodes at once. */
export class NodeResources implements NodeCapacity {
  readonly usable: Int32Array;
  readonly allocatable: ResourceColumns;
  readonly total: ReadonlyResourceVector;
  /** Free now. */
  readonly idle: ResourceColumns;
  /** Free once terminating pods have left and pipelined pods have arrived. */
  readonly futureIdle: ResourceColumns;
  /** By node index, a counter that increases whenever the node's idle resources change. */
  readonly revisions: Float64Array;
  /** False until some pod is terminating or pipelined. Until then, `idle` and `futureIdle` are equal. */
  hasReleasingOrPipelined = false;

  constructor(cluster: Cluster, clusterInfo: ClusterInfo, capacity: NodeCapacity, { countsSidecars }: Behaviour) {
    const { dimensions } = clusterInfo;
    const resources = resourcesOf(cluster, dimensions);
    this.usable = capacity.usable;
    this.allocatable = capacity.allocatable;
    this.total = capacity.total;
    this.idle = this.allocatable.map((column, d) => {
      const [idle, requested, scale] = [column.slice(), resources[d]?.requested, dimensions.scale(d)];
      if (requested) for (let node = 0; node < idle.length; node++) idle[node]! -= requested[node]! * scale;
      return idle;
    });
    this.futureIdle = this.idle.map((column) => column.slice());
    this.revisions = new Float64Array(cluster.slots.length);

    // The cluster state counts sidecars, but old releases do not. For those, add the difference back to what is idle.
    const addBackSidecars = (pod: Pod, node: number): void =>
      resources.forEach((resource, d) => {
        const uncounted = resource
          ? amountOf(pod.requests, resource) * dimensions.scale(d) - clusterInfo.requestOf(pod).amounts[d]!
          : 0;
        for (const columns of [this.idle, this.futureIdle]) columns[d]![node]! += uncounted;
      });
    for (const { pods, index } of countsSidecars ? [] : cluster.nodes)
      for (const pod of pods) if (clusterInfo.ignoresSidecarsOf(pod)) addBackSidecars(pod, index);
    for (const pod of cluster.terminatingPods())
      if (pod.node?.object && !pod.isFinished) this.subtract(clusterInfo.requestOf(pod), pod.node.index, 0, -1);
  }

  /** Sums each resource over the nodes. */
  sum(columns: ResourceColumns, nodes = this.usable): ResourceVector {
    return sumOver(nodes, columns);
  }

  /**
   * Subtracts the request from a node's `idle` and `futureIdle`. For each, 1 subtracts, -1 adds back and 0 does
   * nothing.
   */
  subtract({ amounts, checked }: ResourceRequest, node: number, fromIdle: number, fromFutureIdle: number): void {
    this.revisions[node]!++;
    this.hasReleasingOrPipelined ||= fromIdle !== fromFutureIdle;
    for (const d of checked) {
      this.idle[d]![node]! -= fromIdle * amounts[d]!;
      this.futureIdle[d]![node]! -= fromFutureIdle * amounts[d]!;
    }
  }
}

/** Whether the columns have enough of each resource on the node. */
export function fits({ amounts, checked }: ResourceRequest, columns: ResourceColumns, node: number): boolean {
  for (const d of checked) if (amounts[d]! - columns[d]![node]! >= EPSILON) return false;
  return true;
}

/** Whether the request would fit the node's `futureIdle` if the victims were evicted. */
export function fitsWithout(
  victims: readonly TaskInfo[],
  { amounts, checked }: ResourceRequest,
  nodeResources: NodeResources,
  node: number,
): boolean {
  for (const d of checked) {
    let free = nodeResources.futureIdle[d]![node]!;
    for (const { request } of victims) free += request.amounts[d]!;
    if (amounts[d]! - free >= EPSILON) return false;
  }
  return true;
}

/**
 * Filters the first `count` entries of `nodes` in place, keeping those with at least `amount` in the column. Returns
 * how many are kept.
 */
export function keepNodesWithAtLeast(column: Float64Array, amount: number, nodes: Int32Array, count: number): number {
  const least = amount - EPSILON;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    // This avoids an `if`, which the CPU would often mispredict in a busy cluster.
    nodes[kept] = node;
    kept += +(column[node]! >= least);
  }
  return kept;
}
