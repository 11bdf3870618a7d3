import { sumOf } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf } from '../../cluster/resources.ts';
import type { Census } from './census.ts';
import type { Demand, Task } from './model.ts';
import { EPSILON, type Vector } from './vector.ts';

/** For each dimension, an amount by node index. */
export type Columns = readonly Float64Array[];

/** The nodes that vc-scheduler may use, and what is left on each. */
export class Room {
  readonly usable: Int32Array;
  readonly allocatable: Columns;
  /** Free now. */
  readonly idle: Columns;
  /** Free once terminating pods have gone and pipelined ones have come. */
  readonly future: Columns;
  /** Of the usable nodes, cordoned and tainted ones too. */
  readonly total: Vector;
  /** By node index: grows whenever the node's room changes. */
  readonly stamps: Float64Array;
  /** False while `idle` and `future` are sure to be equal. */
  isInFlux = false;

  constructor(cluster: Cluster, census: Census, isUsable: (node: Node) => boolean) {
    const { dimensions } = census;
    const resources = dimensions.names.map((name) => [...cluster.resources].find((each) => each.name === name));
    const none = new Float64Array(cluster.slots.length);
    this.usable = Int32Array.from(cluster.nodes.filter(isUsable), ({ index }) => index);
    this.allocatable = resources.map(
      (resource, d) => resource?.allocatable.map((amount) => amount * dimensions.scale(d)) ?? none,
    );
    this.idle = this.allocatable.map((column, d) =>
      column.map((amount, node) => amount - (resources[d]?.requested[node] ?? 0) * dimensions.scale(d)),
    );
    this.future = this.idle.map((column) => column.slice());
    this.stamps = none.slice();
    this.total = this.sum(this.allocatable);

    // The cluster's columns count sidecars, which old releases do not.
    const giveBack = (pod: Pod, node: number): void =>
      resources.forEach((resource, d) => {
        const uncounted = resource
          ? amountOf(pod.requests, resource) * dimensions.scale(d) - census.demandOf(pod).amounts[d]!
          : 0;
        for (const columns of [this.idle, this.future]) columns[d]![node]! += uncounted;
      });
    for (const { pods, index } of cluster.nodes) {
      for (const pod of pods) {
        if (census.undercounts(pod)) giveBack(pod, index);
        if (pod.isTerminating) this.take(census.demandOf(pod), index, 0, -1);
      }
    }
  }

  /** Over the usable nodes. */
  sum(columns: Columns): Vector {
    return columns.map((column) => sumOf(this.usable, (node) => column[node]!));
  }

  /** Takes the demand from a node `now` times from what is idle, and `later` times from what will be. */
  take({ amounts, checked }: Demand, node: number, now: number, later: number): void {
    this.stamps[node]!++;
    this.isInFlux ||= now !== later;
    for (const d of checked) {
      this.idle[d]![node]! -= now * amounts[d]!;
      this.future[d]![node]! -= later * amounts[d]!;
    }
  }
}

/** Whether the columns have enough of each resource on the node. */
export function fits({ amounts, checked }: Demand, columns: Columns, node: number): boolean {
  for (const d of checked) if (amounts[d]! - columns[d]![node]! >= EPSILON) return false;
  return true;
}

/** Whether the demand will fit the node once these pods have left it. */
export function fitsWithout(leavers: readonly Task[], { amounts, checked }: Demand, room: Room, node: number): boolean {
  for (const d of checked) {
    let free = room.future[d]![node]!;
    for (const { demand } of leavers) free += demand.amounts[d]!;
    if (amounts[d]! - free >= EPSILON) return false;
  }
  return true;
}

/** Moves to the front those of the first `count` nodes that have `amount` left in the column, and counts them. */
export function keepWithRoom(column: Float64Array, amount: number, nodes: Int32Array, count: number): number {
  const least = amount - EPSILON;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    // No branch: in a busy cluster the processor could not predict one.
    nodes[kept] = node;
    kept += +(column[node]! >= least);
  }
  return kept;
}
