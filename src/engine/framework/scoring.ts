import type { Random } from '../../base/random.ts';
import type { NodeScores } from './node-scorer.ts';
import type { WeightedScorer } from './prepared-pod.ts';

/** Fills in `totals`, leaving out what is the same for every node. */
export function addUpScores(nodeScores: NodeScores, scorers: readonly WeightedScorer[]): void {
  nodeScores.totals.fill(0, 0, nodeScores.count);
  for (const { scorer, weight } of scorers) if (!scorer.isUniform) scorer.addScores(nodeScores, weight);
}

/** The index of a node with the highest total. Ties are broken at random, as upstream breaks them. */
export function pickBest({ nodes, count, totals, scratch: ties }: NodeScores, random: Random): number {
  let best = -Infinity;
  let tied = 0;
  for (let i = 0; i < count; i++) {
    const total = totals[i]!;
    if (total < best) continue;
    if (total > best) tied = 0;
    best = total;
    ties[tied++] = nodes[i]!;
  }
  return ties[random.below(tied)]! | 0;
}

/** `addUpScores` and `pickBest`, for scores that are whole numbers. Two cached scores are added as the best is picked. */
export function pickByScores(nodeScores: NodeScores, scorers: readonly WeightedScorer[], random: Random): number {
  const { count } = nodeScores;
  let first: Uint8Array | undefined;
  let second: Uint8Array | undefined;
  let firstWeight = 0;
  let secondWeight = 0;
  nodeScores.totals.fill(0, 0, count);
  for (const { scorer, weight } of scorers) {
    const cached = second ? undefined : scorer.byNode?.(count);
    if (!cached) {
      if (!scorer.isUniform) scorer.addScores(nodeScores, weight);
    } else if (first) {
      second = cached;
      secondWeight = weight;
    } else {
      first = cached;
      firstWeight = weight;
    }
  }
  if (!first) return pickBest(nodeScores, random);
  const tied = findBest(nodeScores, first, firstWeight, second ?? first, secondWeight);
  return nodeScores.scratch[random.below(tied)]! | 0;
}

/** Puts the best nodes in `scratch`, and counts them. */
function findBest(
  { nodes, count, totals, scratch: ties }: NodeScores,
  first: Uint8Array,
  firstWeight: number,
  second: Uint8Array,
  secondWeight: number,
): number {
  let best = -Infinity;
  let tied = 0;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    const total = totals[i]! + (firstWeight * first[node]! + secondWeight * second[node]!);
    if (total < best) continue;
    if (total > best) tied = 0;
    best = total;
    ties[tied++] = node;
  }
  return tied;
}

/** Each plugin's weighted scores, in the order of `nodeScores`. A plugin with nothing to say is absent. */
export function scoresByPlugin(nodeScores: NodeScores, scorers: readonly WeightedScorer[]): Map<string, Float64Array> {
  const scores = new Map<string, Float64Array>();
  for (const { plugin, scorer, weight } of scorers) {
    const totals = new Float64Array(nodeScores.count);
    if (scorer.addScores({ ...nodeScores, totals }, weight)) scores.set(plugin, totals);
  }
  return scores;
}
