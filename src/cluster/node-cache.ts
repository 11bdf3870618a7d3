import { getOrCreate } from '../base/collections.ts';
import { matchesRequirements, type Requirements } from '../kube/selectors.ts';
import type { AffinityTerm } from './affinity-terms.ts';
import { DirtyNodes, type ChangeLog } from './change-log.ts';
import { DomainCounts, type CountingRules } from './domain-counts.ts';
import type { LabelSet, LabelSetIndex } from './label-sets.ts';
import type { Node, NodeSlots } from './node.ts';
import { NodeMask, type NodeSource } from './node-column.ts';
import type { PodSet } from './pod-set.ts';
import { Topology } from './topology.ts';

/** Some pods, by labels and namespace. */
export interface PodSelection {
  /** Equal for equal selections. */
  key: string;
  requirements: Requirements;
  includesNamespace(namespace: string): boolean;
}

/** Mends a cached value in place after one node has changed. `node` is undefined for a slot that is empty now. */
export type NodeUpdate<T> = (value: T, index: number, node: Node | undefined) => void;

/** For a value that does not depend on node objects, or that follows them by itself. */
export const NO_UPDATE: NodeUpdate<unknown> = () => {};

interface Entry {
  value: unknown;
  /** How many of `objectChanges` the value allows for. */
  seen: number;
}

/**
 * Columns by node index that are worked out from the nodes: verdicts, scores, topologies and pod counts.
 *
 * A change to a node only notes its index. Each entry catches up with the noted nodes when it is next asked for, so a
 * change costs nothing for the entries that nobody reads again. Ask again after a change: do not keep an entry.
 */
export class NodeCache implements NodeSource {
  readonly slots: NodeSlots;
  readonly objectChanges: number[] = [];
  private readonly changes: ChangeLog;
  private readonly labelSets: LabelSetIndex;
  private readonly capacity: number;
  private readonly entries = new Map<string, Entry>();
  private readonly selections: { selection: PodSelection; counts: DomainCounts }[] = [];
  private readonly topologies = new Map<string, Topology>();
  private readonly spareCounts: Int32Array[] = [];
  private readonly followed = new Set<PodSet>();

  /** `capacity` is in entries, each of which is a few bytes for each node. */
  constructor(slots: NodeSlots, changes: ChangeLog, labelSets: LabelSetIndex, capacity: number) {
    this.slots = slots;
    this.changes = changes;
    this.labelSets = labelSets;
    this.capacity = capacity;
  }

  get isFull(): boolean {
    return Math.max(this.entries.size, this.topologies.size) > this.capacity;
  }

  /**
   * `key` must begin with a word of the caller's own, and name all that `build` depends on but the nodes. That includes
   * any plugin args and features that it reads, since schedulers of different configs and releases share this cache.
   * Without `update`, the value is built anew after any node has changed.
   */
  get<T>(key: string, build: (slots: NodeSlots) => T, update?: NodeUpdate<T>): T {
    const { slots, objectChanges } = this;
    let entry = this.entries.get(key);
    if (!entry || (!update && entry.seen < objectChanges.length))
      this.entries.set(key, (entry = { value: build(slots), seen: objectChanges.length }));
    if (update === NO_UPDATE) return entry.value as T;
    while (entry.seen < objectChanges.length) {
      const index = objectChanges[entry.seen++]!;
      update!(entry.value as T, index, slots[index]);
    }
    return entry.value as T;
  }

  /** The nodes that pass a test of the node object. `testAll` is a quicker way to get the same for every node. */
  mask(key: string, passes: (node: Node) => boolean, testAll?: () => Uint8Array): NodeMask {
    return this.get(key, () => new NodeMask(this, key, passes, testAll?.()), NO_UPDATE).refresh();
  }

  /** For an entry that depends on the nodes' pods as well. */
  trackDirtyNodes(): DirtyNodes {
    return new DirtyNodes(this.changes);
  }

  /** Nodes by the value of a label. */
  topology(label: string): Topology {
    return this.topologyBy(`label ${label}`, (node) => node.label(label));
  }

  topologyBy(key: string, domainName: (node: Node) => string | undefined): Topology {
    return getOrCreate(this.topologies, key, () => new Topology(this, key, domainName)).refresh();
  }

  /** Live counts of the selected pods. */
  countSelected(selection: PodSelection, rules: CountingRules): DomainCounts {
    const key = `counts ${selection.key}\n${rules.topology.key}\n${rules.eligible?.key}\n${rules.skipTerminating}`;
    const build = (): DomainCounts => {
      const counts = this.newCounts(rules);
      for (const labelSet of this.labelSets.matching(selection.requirements)) {
        if (selection.includesNamespace(labelSet.namespace)) this.follow(counts, labelSet);
      }
      this.selections.push({ selection, counts });
      return counts;
    };
    return this.get(key, build, NO_UPDATE).refresh();
  }

  /** Live counts of the pods that hold a term, by the term's own topology. */
  countHolders(term: AffinityTerm): DomainCounts {
    const build = (): DomainCounts => {
      const counts = this.newCounts({ topology: this.topology(term.topologyKey) });
      this.follow(counts, term);
      return counts;
    };
    return this.get(`holders ${term.key}`, build, NO_UPDATE).refresh();
  }

  labelSetAdded(labelSet: LabelSet): void {
    for (const { selection, counts } of this.selections) {
      if (selects(selection, labelSet)) this.follow(counts, labelSet);
    }
  }

  /** Stops all counting, and forgets all but the topologies. Whatever was handed out must not be used again. */
  clear(): void {
    for (const podSet of this.followed) podSet.watchers.length = 0;
    for (const { value } of this.entries.values()) {
      if (value instanceof DomainCounts && value.counts.length === this.slots.length)
        this.spareCounts.push(value.counts);
    }
    this.followed.clear();
    this.entries.clear();
    this.selections.length = 0;
    if (this.topologies.size > this.capacity) this.topologies.clear();
  }

  /** Columns with a count for each node are reused: a new one for each workload would keep the garbage collector busy. */
  private newCounts(rules: CountingRules): DomainCounts {
    const { size } = rules.topology;
    const { length } = this.slots;
    const counts =
      2 * size > length ? (this.spareCounts.pop()?.fill(0) ?? new Int32Array(length)) : new Int32Array(size);
    return new DomainCounts(this, rules, counts);
  }

  private follow(counts: DomainCounts, podSet: PodSet): void {
    counts.follow(podSet);
    this.followed.add(podSet);
  }
}

export function selects(selection: PodSelection, { namespace, labels }: LabelSet): boolean {
  return selection.includesNamespace(namespace) && matchesRequirements(selection.requirements, labels);
}
