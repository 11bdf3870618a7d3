import type { Node } from './node.ts';
import type { Pod } from './pod.ts';
import type { PlacementWatcher, Population } from './population.ts';
import type { Topology } from './topology.ts';

export interface CountingRules {
  topology: Topology;
  /** By node index: 1 where pods count. Every node, if absent. */
  eligible?: { key: string; mask: Uint8Array };
  skipTerminating?: boolean;
}

/** How many pods of some populations are in each domain, kept up to date on every bind. */
export class DomainCounts implements PlacementWatcher {
  readonly domainOf: Int32Array;
  readonly counts: Int32Array;
  total = 0;
  private readonly eligible: Uint8Array | undefined;
  private readonly skipTerminating: boolean;
  private floor: Floor | undefined = undefined;

  /** `counts` is a zero for each domain. */
  constructor({ topology, eligible, skipTerminating = false }: CountingRules, counts: Int32Array) {
    this.domainOf = topology.domainOf;
    this.counts = counts;
    this.eligible = eligible?.mask;
    this.skipTerminating = skipTerminating;
  }

  follow(population: Population): void {
    population.watchers.push(this);
    for (const pod of population.members) if (pod.node) this.count(pod, pod.node, 1);
  }

  follows({ template }: Pod): boolean {
    return template.populations.some(({ watchers }) => watchers.includes(this));
  }

  count(pod: Pod, { index }: Node, sign: number): void {
    if (index < 0 || (this.skipTerminating && pod.isTerminating)) return;
    const domain = this.domainOf[index]!;
    if (domain < 0 || this.eligible?.[index] === 0) return;
    this.floor?.move(this.counts[domain]!, sign);
    this.counts[domain]! += sign;
    this.total += sign;
  }

  /** The count in this node's domain; 0 for a node in none. */
  at(node: number): number {
    const domain = this.domainOf[node]!;
    return domain < 0 ? 0 : this.counts[domain]!;
  }

  /** The lowest count among the domains that have an eligible node. Kept up to date once asked for. */
  get lowest(): Floor {
    if (!this.floor) {
      const isOpen = new Uint8Array(this.counts.length);
      const { domainOf, eligible } = this;
      for (let node = 0, open = 0; node < domainOf.length && open < isOpen.length; node++) {
        const domain = domainOf[node]!;
        if (domain < 0 || isOpen[domain] || eligible?.[node] === 0) continue;
        isOpen[domain] = 1;
        open++;
      }
      this.floor = new Floor(this.counts.filter((_, domain) => isOpen[domain]));
    }
    return this.floor;
  }
}

/** The least of some counts that change by one at a time. */
export class Floor {
  readonly domains: number;
  count = Infinity;
  private readonly domainsAt: number[] = [];

  constructor(counts: Int32Array) {
    this.domains = counts.length;
    for (const count of counts) {
      this.domainsAt[count] = (this.domainsAt[count] ?? 0) + 1;
      this.count = Math.min(this.count, count);
    }
  }

  move(from: number, step: number): void {
    const to = from + step;
    this.domainsAt[from]!--;
    this.domainsAt[to] = (this.domainsAt[to] ?? 0) + 1;
    if (to < this.count || this.domainsAt[this.count] === 0) this.count = to;
  }
}
