import { sumOf } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf } from '../../cluster/resources.ts';
import type { ClusterInfo } from './cluster-info.ts';
import type { ResourceRequest, TaskInfo } from './model.ts';
import { CPU, EPSILON, MEMORY, type ResourceVector } from './resource-vector.ts';

/** Node annotations that add to what is allocatable, in millicores and bytes. */
const OVERSUBSCRIPTION = [
  [CPU, 'volcano.sh/oversubscription-cpu'],
  [MEMORY, 'volcano.sh/oversubscription-memory'],
] as const;

/** `columns[dimension][nodeIndex]` is the amount of one resource on one node. */
export type ResourceColumns = readonly Float64Array[];

/** The resource fields of Volcano's `NodeInfo`, for all nodes at once. */
export class NodeResources {
  /** The indexes of the nodes that vc-scheduler may use. */
  readonly usable: Int32Array;
  readonly allocatable: ResourceColumns;
  /** Free now. */
  readonly idle: ResourceColumns;
  /** Free once terminating pods have left and pipelined pods have arrived. */
  readonly futureIdle: ResourceColumns;
  /** The allocatable resources of all usable nodes, including cordoned and tainted ones. */
  readonly total: ResourceVector;
  /** By node index, a counter that increases whenever the node's idle resources change. */
  readonly revisions: Float64Array;
  /** False until some pod is terminating or pipelined. Until then, `idle` and `futureIdle` are equal. */
  hasReleasingOrPipelined = false;

  constructor(cluster: Cluster, clusterInfo: ClusterInfo, isUsable: (node: Node) => boolean) {
    const { dimensions } = clusterInfo;
    const listed = [...cluster.resources];
    const resources = dimensions.names.map((name) => listed.find((each) => each.name === name));
    const none = new Float64Array(cluster.slots.length);
    this.usable = new Int32Array(cluster.nodes.filter(isUsable).map(({ index }) => index));
    this.allocatable = resources.map(
      (resource, d) => resource?.allocatable.map((amount) => amount * dimensions.scale(d)) ?? none,
    );
    for (const { object, index } of cluster.nodes) {
      const annotations = object?.metadata.annotations;
      if (!annotations) continue;
      for (const [d, key] of OVERSUBSCRIPTION) {
        const extra = Number(annotations[key]);
        if (Number.isFinite(extra)) this.allocatable[d]![index]! += extra;
      }
    }
    this.idle = this.allocatable.map((column, d) =>
      column.map((amount, node) => amount - (resources[d]?.requested[node] ?? 0) * dimensions.scale(d)),
    );
    this.futureIdle = this.idle.map((column) => column.slice());
    this.revisions = none.slice();
    this.total = this.sum(this.allocatable);

    // The cluster state counts sidecars, but old releases do not. For those, add the difference back to what is idle.
    const addBackSidecars = (pod: Pod, node: number): void =>
      resources.forEach((resource, d) => {
        const uncounted = resource
          ? amountOf(pod.requests, resource) * dimensions.scale(d) - clusterInfo.requestOf(pod).amounts[d]!
          : 0;
        for (const columns of [this.idle, this.futureIdle]) columns[d]![node]! += uncounted;
      });
    for (const { pods, index } of cluster.nodes) {
      for (const pod of pods) {
        if (clusterInfo.ignoresSidecarsOf(pod)) addBackSidecars(pod, index);
        if (pod.isTerminating) this.subtract(clusterInfo.requestOf(pod), index, 0, -1);
      }
    }
  }

  /** Sums each resource over the nodes. */
  sum(columns: ResourceColumns, nodes = this.usable): ResourceVector {
    return columns.map((column) => sumOf(nodes, (node) => column[node]!));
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
