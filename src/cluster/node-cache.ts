import { getOrCreate } from '../base/collections.ts';
import { matchesRequirements, type Requirements } from '../kube/selectors.ts';
import type { AffinityTerm } from './affinity-terms.ts';
import { Backlog, type ChangeLog } from './change-log.ts';
import { DomainCounts, type CountingRules } from './domain-counts.ts';
import type { LabelSet, LabelSetIndex } from './label-sets.ts';
import type { Node } from './node.ts';
import type { Population } from './population.ts';
import { buildTopology, type Topology } from './topology.ts';

/** Some pods, by labels and namespace. */
export interface PodSelection {
  /** Equal for equal selections. */
  key: string;
  requirements: Requirements;
  includesNamespace(namespace: string): boolean;
}

/**
 * Columns worked out from one list of nodes: static verdicts, topologies and pod counts.
 * The cluster drops it when the nodes change, and clears it when it is full, so nothing in it is ever stale.
 */
export class NodeCache {
  readonly nodes: readonly Node[];
  /** Every node's index, in order. Not to be changed. */
  readonly indexes: Int32Array;
  private readonly changes: ChangeLog;
  private readonly labelSets: LabelSetIndex;
  private readonly capacity: number;
  private readonly entries = new Map<string, unknown>();
  private readonly selections: { selection: PodSelection; counts: DomainCounts }[] = [];

  private readonly topologies = new Map<string, Topology>();
  private readonly spareCounts: Int32Array[] = [];
  private readonly followed = new Set<Population>();

  /** `capacity` is in entries, each of which is a few bytes for each node. */
  constructor(nodes: readonly Node[], changes: ChangeLog, labelSets: LabelSetIndex, capacity: number) {
    this.changes = changes;
    this.nodes = nodes;
    this.indexes = new Int32Array(nodes.length).map((_, index) => index);

    this.labelSets = labelSets;
    this.capacity = capacity;
  }

  get isFull(): boolean {
    return Math.max(this.entries.size, this.topologies.size) > this.capacity;
  }

  /** `key` must name everything but the nodes that `build` depends on, and begin with a word of the caller's own. */
  get<T>(key: string, build: (nodes: readonly Node[]) => T): T {
    let value = this.entries.get(key) as T | undefined;
    if (value === undefined) this.entries.set(key, (value = build(this.nodes)));
    return value;
  }

  /** For an entry that depends on the nodes' own pods as well. */
  newBacklog(): Backlog {
    return new Backlog(this.changes, this.indexes);
  }

  /** Nodes by the value of a label. */
  topology(label: string): Topology {
    return this.divide(`label ${label}`, (node) => node.label(label));
  }

  divide(key: string, domainName: (node: Node) => string | undefined): Topology {
    return getOrCreate(this.topologies, key, () => buildTopology(key, this.nodes, domainName));
  }

  /** Live counts of the selected pods. */
  countSelected(selection: PodSelection, rules: CountingRules): DomainCounts {
    const key = `counts ${selection.key}\n${rules.topology.key}\n${rules.eligible?.key}\n${rules.skipTerminating}`;
    return this.get(key, () => {
      const counts = this.newCounts(rules);
      for (const labelSet of this.labelSets.matching(selection.requirements)) {
        if (selection.includesNamespace(labelSet.namespace)) this.follow(counts, labelSet);
      }
      this.selections.push({ selection, counts });
      return counts;
    });
  }

  /** Live counts of the pods that hold a term, by the term's own topology. */
  countHolders(term: AffinityTerm): DomainCounts {
    return this.get(`holders ${term.key}`, () => {
      const counts = this.newCounts({ topology: this.topology(term.topologyKey) });
      this.follow(counts, term);
      return counts;
    });
  }

  labelSetAdded(labelSet: LabelSet): void {
    for (const { selection, counts } of this.selections) {
      if (selects(selection, labelSet)) this.follow(counts, labelSet);
    }
  }

  /** Stops all counting, and forgets all but the topologies. Whatever was handed out must not be used again. */
  clear(): void {
    for (const population of this.followed) population.watchers.length = 0;
    for (const entry of this.entries.values()) {
      if (entry instanceof DomainCounts && entry.counts.length === this.nodes.length)
        this.spareCounts.push(entry.counts);
    }
    this.followed.clear();
    this.entries.clear();
    this.selections.length = 0;
    if (this.topologies.size > this.capacity) this.topologies.clear();
  }

  /** Allocating a column for each workload would keep the garbage collector walking a large cluster's heap. */
  private newCounts(rules: CountingRules): DomainCounts {
    const { size } = rules.topology;
    const spare = size === this.nodes.length ? this.spareCounts.pop() : undefined;
    return new DomainCounts(rules, spare?.fill(0) ?? new Int32Array(size));
  }

  private follow(counts: DomainCounts, population: Population): void {
    counts.follow(population);
    this.followed.add(population);
  }
}

export function selects(selection: PodSelection, { namespace, labels }: LabelSet): boolean {
  return selection.includesNamespace(namespace) && matchesRequirements(selection.requirements, labels);
}
