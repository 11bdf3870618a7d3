import type { Cluster } from '../../cluster/cluster.ts';
import type { Node, NodeSlots } from '../../cluster/node.ts';
import { MAX_SCORE, type NodeScorer, type NodeScores } from './node-scorer.ts';

export interface StaticScoreRule {
  /** Equal for rules with equal raw scores, which then share them. */
  key: string;
  raw(node: Node): number;
  /** How raw scores become 0 to 100: as they are, or as a share of the highest among the feasible nodes. */
  scale: 'none' | 'more-is-better' | 'less-is-better';
}

const UNKNOWN = -(2 ** 31);

/** A score that looks only at the node object. Each node is scored once, when it is first feasible. */
export class StaticScorer implements NodeScorer {
  private readonly nodes: NodeSlots;
  private readonly rule: StaticScoreRule;
  private readonly known: Int32Array;

  constructor(cluster: Cluster, rule: StaticScoreRule) {
    this.nodes = cluster.slots;
    this.rule = rule;
    this.known = cluster.cache.get(
      `scores ${rule.key}`,
      (slots) => new Int32Array(slots.length).fill(UNKNOWN),
      (known, index) => (known[index] = UNKNOWN),
    );
  }

  addScores({ nodes, count, totals, scratch }: NodeScores, weight: number): boolean {
    const { known, rule } = this;
    let highest = 0;
    for (let i = 0; i < count; i++) {
      const node = nodes[i]!;
      if (known[node] === UNKNOWN) known[node] = rule.raw(this.nodes[node]!);
      scratch[i] = known[node]!;
      if (known[node]! > highest) highest = known[node]!;
    }
    const isScaled = rule.scale !== 'none' && highest > 0;
    const isReversed = rule.scale === 'less-is-better';
    for (let i = 0; i < count; i++) {
      const score = isScaled ? Math.trunc((MAX_SCORE * scratch[i]!) / highest) : scratch[i]!;
      totals[i]! += weight * (isReversed ? MAX_SCORE - score : score);
    }
    return true;
  }
}

export class UniformScorer implements NodeScorer {
  readonly isUniform = true;
  private readonly score: number;

  constructor(score: number) {
    this.score = score;
  }

  addScores({ count, totals }: NodeScores, weight: number): boolean {
    for (let i = 0; i < count; i++) totals[i]! += weight * this.score;
    return true;
  }
}
