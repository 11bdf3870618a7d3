import { getOrCreate, sumOf } from '../../../base/collections.ts';
import { namesIn } from '../../../config/volcano/resolved.ts';
import { MAX_SCORE, type NodeScorer, type NodeScores } from '../../framework/node-scorer.ts';
import type { WeightedScorer } from '../../framework/prepared-pod.ts';
import type { BatchPlugin } from '../hooks.ts';
import type { Demand } from '../model.ts';
import type { Session } from '../session.ts';
import { CPU, MEMORY } from '../vector.ts';

/** Only requests that are met this often get columns of their own, which bounds the memory. */
const DECISIONS_BEFORE_MEMO = 32;

/** Prefers the fullest node, by the resources that the pod asks for and the conf weighs. */
export const binpack: BatchPlugin = (session, { arguments: args }) => {
  const weight = Number(args['binpack.weight']);
  const listed = namesIn(args['binpack.resources']);
  const weights = session.dimensions.names.map((name, d) => {
    if (d === CPU || d === MEMORY) return Number(args[`binpack.${name}`]);
    return listed.includes(name) ? Number(args[`binpack.resources.${name}`]) : 0;
  });
  const scorers = new Map<Demand, WeightedScorer[]>();
  const scorersFor = (demand: Demand): WeightedScorer[] =>
    weight === 0 ? [] : [{ plugin: 'binpack', weight, scorer: new Fullness(session, demand, weights) }];
  return { nodeOrder: ({ demand }) => getOrCreate(scorers, demand, () => scorersFor(demand)) };
};

/** From 0 to 100, with its fraction. */
class Fullness implements NodeScorer {
  private readonly session: Session;
  private readonly parts: { allocatable: Float64Array; idle: Float64Array; amount: number; weight: number }[];
  private readonly weightSum: number;
  private memo: { scores: Float64Array; stamps: Float64Array } | undefined = undefined;
  private decisions = 0;

  constructor(session: Session, { amounts, checked }: Demand, weights: readonly number[]) {
    const { allocatable, idle } = session.room;
    this.session = session;
    this.parts = checked
      .filter((d) => amounts[d]! > 0 && weights[d]! > 0)
      .map((d) => ({ allocatable: allocatable[d]!, idle: idle[d]!, amount: amounts[d]!, weight: weights[d]! }));
    this.weightSum = sumOf(this.parts, ({ weight }) => weight);
  }

  addScores({ nodes, count, totals }: NodeScores, weight: number): boolean {
    if (this.parts.length === 0) return false;
    if (this.decisions++ < DECISIONS_BEFORE_MEMO) {
      for (let i = 0; i < count; i++) totals[i]! += weight * this.scoreOf(nodes[i]!);
      return true;
    }
    const current = this.session.room.stamps;
    const { scores, stamps } = (this.memo ??= {
      scores: new Float64Array(current.length),
      stamps: new Float64Array(current.length).fill(-1),
    });
    for (let i = 0; i < count; i++) {
      const node = nodes[i]!;
      if (stamps[node] !== current[node]) {
        stamps[node] = current[node]!;
        scores[node] = this.scoreOf(node);
      }
      totals[i]! += weight * scores[node]!;
    }
    return true;
  }

  private scoreOf(node: number): number {
    let sum = 0;
    for (const { allocatable, idle, amount, weight } of this.parts) {
      const capacity = allocatable[node]!;
      const used = capacity - idle[node]! + amount;
      // A node that has no room yet scores nothing at all.
      if (used > capacity) return 0;
      sum += (used * weight) / capacity;
    }
    return (sum / this.weightSum) * MAX_SCORE;
  }
}
