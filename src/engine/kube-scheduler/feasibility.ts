import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { firstRejection, type NodeFilter, type Rejection } from '../plugins/plugin.ts';
import { FitFilter } from '../plugins/resources/fit-filter.ts';
import type { PreparedPod } from './prepared-pod.ts';

/** Runs one pod's filters for the length of one decision. */
export class Feasibility {
  readonly pod: Pod;
  readonly filters: readonly NodeFilter[];
  readonly shortlist: PreparedPod['shortlist'];
  private readonly cluster: Cluster;

  constructor(cluster: Cluster, pod: Pod, prepared: PreparedPod) {
    this.cluster = cluster;
    this.pod = pod;
    this.filters = prepared.activeFilters();
    this.shortlist = prepared.shortlist;
  }

  /** The first filter's rejection. The pod must fit both with and without the nominees that it has to respect. */
  check(node: Node): Rejection | undefined {
    const { filters } = this;
    if (node.nominated.length === 0) return firstRejection(filters, node.index);
    return this.withNominees(node, () => firstRejection(filters, node.index)) ?? firstRejection(filters, node.index);
  }

  /** Every node's verdict, by index. */
  checkAll(): (Rejection | undefined)[] {
    const { slots } = this.cluster;
    if (!this.shortlist) return slots.map((node) => node && this.check(node));
    const { others } = this.shortlist;
    const verdicts = slots.map((node): Rejection | undefined => node && others);
    for (const index of this.shortlist.nodes) verdicts[index] = this.check(slots[index]!);
    return verdicts;
  }

  /** The indexes of the nodes whose verdict is resolvable, in order. */
  resolvableNodes(): Int32Array {
    const { cluster, filters } = this;
    const fit = filters.find((filter) => filter.dependsOnPods);
    if (this.shortlist || !(fit instanceof FitFilter)) return resolvableAmong(cluster, this.checkAll());

    // The filters before it look only at the node object, so no eviction answers them.
    const nodes = cluster.nodeOrder.indexes.slice();
    let count = nodes.length;
    for (const filter of filters.slice(0, filters.indexOf(fit))) count = filter.narrow(nodes, count);
    const largeEnough = nodes.subarray(0, fit.keepLargeEnough(nodes, count));

    // A lack of room on such a node is resolvable, with or without its nominees. The others have a later filter to hear.
    const roomy = largeEnough.slice();
    const isHopeless = (index: number): boolean => !this.check(cluster.nodeAt(index))?.resolvable;
    const hopeless = new Set(roomy.subarray(0, fit.narrow(roomy, roomy.length)).filter(isHopeless));
    return hopeless.size > 0 ? largeEnough.filter((index) => !hopeless.has(index)) : largeEnough;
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

  /** Gives what `look` finds while the node holds its other nominees that are at least as important as the pod. */
  withNominees<T>(node: Node, look: () => T): T {
    const nominees = node.nominated.filter((other) => other !== this.pod && other.priority >= this.pod.priority);
    return this.cluster.journal.whatIf(() => {
      for (const nominee of nominees) this.cluster.bind(nominee, node);
      return look();
    });
  }
}

export function resolvableAmong(cluster: Cluster, verdicts: readonly (Rejection | undefined)[]): Int32Array {
  return cluster.nodeOrder.indexes.filter((index) => verdicts[index]?.resolvable);
}
