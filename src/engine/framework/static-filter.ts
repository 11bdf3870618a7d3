import type { Cluster } from '../../cluster/cluster.ts';
import type { Node, NodeSlots } from '../../cluster/node.ts';
import { NodeFilter, type Obstacle, type Rejection } from './node-filter.ts';
import { keepMarked } from './node-masks.ts';

export interface StaticRule {
  /** Equal for rules with equal verdicts, which then share them. Without it nothing is remembered. */
  key?: string;
  /** The indexes of the nodes whose remembered verdicts no longer hold. */
  outdated?: readonly number[];
  /** In place of `key`, if all the verdicts are at hand: 1 by the index of each node that passes. */
  mask?: Uint8Array;
  passes(node: Node): boolean;
  rejection(node: Node): Rejection;
  obstacles(node: Node): Obstacle[];
}

/** The two verdicts are those of a mask. */
const FAILS = 0;
const PASSES = 1;
const UNKNOWN = 2;

interface Known {
  verdicts: Uint8Array;
  /** How many of them are UNKNOWN. */
  unknown: number;
}

function noneKnown(slots: NodeSlots): Known {
  const known = { verdicts: new Uint8Array(slots.length), unknown: 0 };
  for (let index = 0; index < slots.length; index++) forget(known, index, slots[index]);
  return known;
}

function forget(known: Known, index: number, node: Node | undefined): void {
  if (known.verdicts[index] === UNKNOWN) known.unknown--;
  known.verdicts[index] = node ? UNKNOWN : FAILS;
  if (node) known.unknown++;
}

/** A filter that looks only at the node object. Each node is judged once, when a sample first reaches it. */
export class StaticFilter extends NodeFilter {
  override readonly dependsOnPods = false;
  private readonly nodes: NodeSlots;
  private readonly rule: StaticRule;
  private readonly known: Known | undefined = undefined;

  constructor(cluster: Cluster, rule: StaticRule) {
    super();
    this.nodes = cluster.slots;
    this.rule = rule;
    if (rule.mask) this.known = { verdicts: rule.mask, unknown: 0 };
    else if (rule.key) this.known = cluster.cache.get(`verdicts ${rule.key}`, noneKnown, forget);
    for (const index of rule.outdated ?? []) forget(this.known!, index, this.nodes[index]);
  }

  check(node: number): Rejection | undefined {
    return this.verdictOn(node) === PASSES ? undefined : this.rule.rejection(this.nodes[node]!);
  }

  override narrow(nodes: Int32Array, count: number): number {
    const { known } = this;
    if (!known) return super.narrow(nodes, count);
    for (let i = 0; i < count && known.unknown > 0; i++) this.verdictOn(nodes[i]!);
    return keepMarked(known.verdicts, nodes, count);
  }

  obstacles(node: Node): Obstacle[] {
    return this.rule.obstacles(node);
  }

  private verdictOn(node: number): number {
    const { known } = this;
    if (known && known.verdicts[node] !== UNKNOWN) return known.verdicts[node]!;
    const verdict = this.rule.passes(this.nodes[node]!) ? PASSES : FAILS;
    if (known) {
      known.verdicts[node] = verdict;
      known.unknown--;
    }
    return verdict;
  }
}
