import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { firstRejection, type NodeFilter, type Rejection } from './node-filter.ts';

/** The only nodes that a preFilter leaves to a pod, in scheduling order, and the verdict on the others. */
export interface PreFilterNodes {
  nodes: Int32Array;
  others: Rejection;
}

/** Runs one pod's filters for the length of one decision. */
export class Feasibility {
  readonly pod: Pod;
  readonly filters: readonly NodeFilter[];
  readonly preFilterNodes: PreFilterNodes | undefined;
  private readonly cluster: Cluster;

  constructor(
    cluster: Cluster,
    pod: Pod,
    prepared: { activeFilters(): NodeFilter[]; preFilterNodes: PreFilterNodes | undefined },
  ) {
    this.cluster = cluster;
    this.pod = pod;
    this.filters = prepared.activeFilters();
    this.preFilterNodes = prepared.preFilterNodes;
  }

  /**
   * The first filter's rejection. Pods that are nominated to the node may or may not come, so, as upstream does, we
   * require the pod to fit both with them and without them.
   */
  check(node: Node): Rejection | undefined {
    const { filters } = this;
    if (node.nominated.length === 0) return firstRejection(filters, node.index);
    return this.withNominees(node, () => firstRejection(filters, node.index)) ?? firstRejection(filters, node.index);
  }

  /** The first error that a filter has met so far. */
  get error(): string | undefined {
    return this.filters.find(({ error }) => error !== undefined)?.error;
  }

  /** Every node's verdict, by index. */
  checkAll(): (Rejection | undefined)[] {
    const { slots } = this.cluster;
    if (!this.preFilterNodes) return slots.map((node) => node && this.check(node));
    const { others } = this.preFilterNodes;
    const verdicts = slots.map((node): Rejection | undefined => node && others);
    for (const index of this.preFilterNodes.nodes) verdicts[index] = this.check(slots[index]!);
    return verdicts;
  }

  /** Keeps, in order, those of the first `count` nodes that `check` would pass, and counts them. */
  narrow(nodes: Int32Array, count: number): number {
    for (const filter of this.filters) count = filter.narrow(nodes, count);
    if (this.cluster.nominations === 0) return count;

    const all = this.cluster.slots;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const node = all[nodes[i]!]!;
      if (node.nominated.length === 0 || !this.check(node)) nodes[kept++] = node.index;
    }
    return kept;
  }

  /** Calls `look` while the pods nominated to the node are bound there: those of at least this pod's priority. */
  withNominees<T>(node: Node, look: () => T): T {
    const nominees = node.nominated.filter((other) => other !== this.pod && other.priority >= this.pod.priority);
    return this.cluster.journal.whatIf(() => {
      for (const nominee of nominees) this.cluster.bind(nominee, node);
      return look();
    });
  }
}
