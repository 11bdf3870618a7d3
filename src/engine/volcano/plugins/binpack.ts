// Matches pkg/scheduler/plugins/binpack/binpack.go in Volcano.
import { getOrCreate, sumOf } from '../../../base/collections.ts';
import { namesIn } from '../../../config/volcano/resolved.ts';
import { MAX_SCORE, type NodeScorer, type NodeScores } from '../../framework/node-scorer.ts';
import type { WeightedScorer } from '../../framework/prepared-pod.ts';
import type { ResourceRequest } from '../model.ts';
import { CPU, MEMORY } from '../resource-vector.ts';
import type { Session } from '../session.ts';
import type { VolcanoPlugin } from './plugin.ts';

/** A request's scores are cached only after this many decisions. A cache takes memory for every node. */
const DECISIONS_BEFORE_CACHING = 32;

/** Prefers the fullest node. Only resources that the pod requests and that the conf gives a weight count. */
export const binpack: VolcanoPlugin = (session, { arguments: args }) => {
  const weight = Number(args['binpack.weight']);
  const listed = namesIn(args['binpack.resources']);
  const weights = session.dimensions.names.map((name, d) => {
    if (d === CPU || d === MEMORY) return Number(args[`binpack.${name}`]);
    return listed.includes(name) ? Number(args[`binpack.resources.${name}`]) : 0;
  });
  const scorers = new Map<ResourceRequest, WeightedScorer[]>();
  const scorersFor = (request: ResourceRequest): WeightedScorer[] =>
    weight === 0 ? [] : [{ plugin: 'binpack', weight, scorer: new BinpackScorer(session, request, weights) }];
  return { nodeOrder: ({ request }) => getOrCreate(scorers, request, () => scorersFor(request)) };
};

/** Scores nodes for one request, from 0 to 100. Scores are not rounded. */
class BinpackScorer implements NodeScorer {
  private readonly session: Session;
  private readonly parts: { allocatable: Float64Array; idle: Float64Array; amount: number; weight: number }[];
  private readonly weightSum: number;
  private cache: { scores: Float64Array; revisions: Float64Array } | undefined = undefined;
  private decisions = 0;

  constructor(session: Session, { amounts, checked }: ResourceRequest, weights: readonly number[]) {
    const { allocatable, idle } = session.nodeResources;
    this.session = session;
    this.parts = checked
      .filter((d) => amounts[d]! > 0 && weights[d]! > 0)
      .map((d) => ({ allocatable: allocatable[d]!, idle: idle[d]!, amount: amounts[d]!, weight: weights[d]! }));
    this.weightSum = sumOf(this.parts, ({ weight }) => weight);
  }

  addScores({ nodes, count, totals }: NodeScores, weight: number): boolean {
    if (this.parts.length === 0) return false;
    if (this.decisions++ < DECISIONS_BEFORE_CACHING) {
      for (let i = 0; i < count; i++) totals[i]! += weight * this.scoreOf(nodes[i]!);
      return true;
    }
    const current = this.session.nodeResources.revisions;
    const { scores, revisions } = (this.cache ??= {
      scores: new Float64Array(current.length),
      revisions: new Float64Array(current.length).fill(-1),
    });
    for (let i = 0; i < count; i++) {
      const node = nodes[i]!;
      if (revisions[node] !== current[node]) {
        revisions[node] = current[node]!;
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
      // A node where the pod does not fit until others have left scores 0.
      if (used > capacity) return 0;
      sum += (used * weight) / capacity;
    }
    return (sum / this.weightSum) * MAX_SCORE;
  }
}
