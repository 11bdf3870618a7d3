import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { NodeFilter, Rejection } from '../plugins/plugin.ts';
import { FIT, FitFilter } from '../plugins/resources/fit-filter.ts';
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
    if (node.nominated.length === 0) return this.firstRejection(node.index);
    return this.withNominees(node, () => this.firstRejection(node.index)) ?? this.firstRejection(node.index);
  }

  /** Every node's verdict, by index. */
  checkAll(): (Rejection | undefined)[] {
    const { nodes } = this.cluster;
    if (!this.shortlist) return nodes.map((node) => this.check(node));
    const { others } = this.shortlist;
    const verdicts = nodes.map((): Rejection | undefined => others);
    for (const index of this.shortlist.nodes) verdicts[index] = this.check(nodes[index]!);
    return verdicts;
  }

  /** `checkAll` for a caller that asks only which verdicts are resolvable: some reasons may be missing. */
  checkAllRoughly(): (Rejection | undefined)[] {
    // Nominees cannot change whether a lack of room is resolvable, nor, if it is found first, that it is.
    const isRoomFirst = this.filters.find((filter) => filter.dependsOnPods) instanceof FitFilter;
    if (this.shortlist || !isRoomFirst) return this.checkAll();
    return this.cluster.nodes.map((node) => {
      const rejection = this.firstRejection(node.index);
      return rejection?.plugin === FIT || node.nominated.length === 0 ? rejection : this.check(node);
    });
  }

  /** Keeps, in order, those of the first `count` nodes that `check` would pass, and counts them. */
  narrow(nodes: Int32Array, count: number): number {
    for (const filter of this.filters) count = filter.narrow(nodes, count);
    if (this.cluster.nominations === 0) return count;

    const all = this.cluster.nodes;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const node = all[nodes[i]!]!;
      if (node.nominated.length === 0 || !this.check(node)) nodes[kept++] = node.index;
    }
    return kept;
  }

  /** The other pods nominated to the node that are at least as important: their room is not this pod's to take. */
  nomineesOn(node: Node): Pod[] {
    return node.nominated.filter((other) => other !== this.pod && other.priority >= this.pod.priority);
  }

  /** Gives what `look` finds while those nominees stand on the node. */
  withNominees<T>(node: Node, look: () => T): T {
    return this.cluster.journal.whatIf(() => {
      for (const nominee of this.nomineesOn(node)) this.cluster.bind(nominee, node);
      return look();
    });
  }

  private firstRejection(node: number): Rejection | undefined {
    for (const filter of this.filters) {
      const rejection = filter.check(node);
      if (rejection) return rejection;
    }
    return undefined;
  }
}
