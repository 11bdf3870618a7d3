import type { Node } from './node.ts';
import type { NodeMask, NodeSource } from './node-column.ts';
import type { Pod } from './pod.ts';
import type { PlacementWatcher, PodSet } from './pod-set.ts';
import type { Topology } from './topology.ts';

export interface CountingRules {
  topology: Topology;
  /** The nodes on which pods count. Every node, if absent. */
  eligible?: NodeMask;
  skipTerminating?: boolean;
}

/**
 * How many pods of some sets are in each domain, kept up to date on every bind.
 *
 * When a node changes, the cluster first counts its pods out, and afterwards counts them in again. So the counts are
 * right whichever domain the node ends up in, and only the topology and the mask have to catch up.
 */
export class DomainCounts implements PlacementWatcher {
  readonly topology: Topology;
  readonly domainOf: Int32Array;
  /** By domain number. It may be longer than there are domains. */
  counts: Int32Array;
  total = 0;
  private readonly objectChanges: readonly number[];
  private seenChanges: number;
  private readonly eligible: NodeMask | undefined;
  private readonly skipTerminating: boolean;
  private minimum: { tracker: MinimumCount; revision: number } | undefined = undefined;

  /** `counts` is a zero for each domain. The topology and the mask must be fresh. */
  constructor(source: NodeSource, { topology, eligible, skipTerminating = false }: CountingRules, counts: Int32Array) {
    this.objectChanges = source.objectChanges;
    this.seenChanges = source.objectChanges.length;
    this.topology = topology;
    this.domainOf = topology.domainOf;
    this.counts = counts;
    this.eligible = eligible;
    this.skipTerminating = skipTerminating;
  }

  follow(podSet: PodSet): void {
    podSet.watchers.push(this);
    for (const pod of podSet.members) if (pod.node) this.count(pod, pod.node, 1);
  }

  follows({ signature }: Pod): boolean {
    for (const { watchers } of signature.podSets) if (watchers.includes(this)) return true;
    return false;
  }

  count(pod: Pod, { index }: Node, sign: number): void {
    if (index < 0 || (this.skipTerminating && pod.isTerminating)) return;
    this.refresh();
    const domain = this.domainOf[index]!;
    if (domain < 0 || this.eligible?.passing[index] === 0) return;
    this.minimum?.tracker.move(this.counts[domain]!, sign);
    this.counts[domain]! += sign;
    this.total += sign;
  }

  /** The count in this node's domain; 0 for a node in none. */
  at(node: number): number {
    const domain = this.domainOf[node]!;
    return domain < 0 ? 0 : this.counts[domain]!;
  }

  /** The lowest count among the domains that have an eligible node. It follows every bind, until a node changes. */
  get lowest(): MinimumCount {
    this.minimum ??= { tracker: this.findMinimum(), revision: this.rulesRevision };
    return this.minimum.tracker;
  }

  /** Catches up with the nodes that have changed. */
  refresh(): this {
    if (this.seenChanges === this.objectChanges.length) return this;
    this.seenChanges = this.objectChanges.length;
    const { size } = this.topology.refresh();
    this.eligible?.refresh();
    if (size > this.counts.length) {
      const grown = new Int32Array(Math.min(2 * size, this.domainOf.length));
      grown.set(this.counts);
      this.counts = grown;
    }
    if (this.minimum?.revision !== this.rulesRevision) this.minimum = undefined;
    return this;
  }

  private get rulesRevision(): number {
    return this.topology.revision + (this.eligible?.revision ?? 0);
  }

  private findMinimum(): MinimumCount {
    const { domainOf, counts } = this;
    const { size } = this.topology;
    const eligible = this.eligible?.passing;
    const isSeen = new Uint8Array(size);
    const minimum = new MinimumCount();
    for (let node = 0; node < domainOf.length && minimum.domains < size; node++) {
      const domain = domainOf[node]!;
      if (domain < 0 || isSeen[domain] || eligible?.[node] === 0) continue;
      isSeen[domain] = 1;
      minimum.addDomain(counts[domain]!);
    }
    return minimum;
  }
}

/** The least of some counts that change by one at a time. Knowing how many domains have each count, it never searches. */
export class MinimumCount {
  domains = 0;
  count = Infinity;
  private readonly domainsAt: number[] = [];

  addDomain(count: number): void {
    this.domains++;
    this.domainsAt[count] = (this.domainsAt[count] ?? 0) + 1;
    if (count < this.count) this.count = count;
  }

  /** One domain's count goes from `from` to one more or one less. */
  move(from: number, step: number): void {
    const to = from + step;
    this.domainsAt[from]!--;
    this.domainsAt[to] = (this.domainsAt[to] ?? 0) + 1;
    if (to < this.count || this.domainsAt[this.count] === 0) this.count = to;
  }
}
