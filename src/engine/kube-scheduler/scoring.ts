import type { Random } from '../../base/random.ts';
import type { ScoreSheet } from '../plugins/plugin.ts';
import type { WeightedScorer } from './prepared-pod.ts';

/** Fills in `totals`, leaving out what is the same for every node. */
export function addUpScores(sheet: ScoreSheet, scorers: readonly WeightedScorer[]): void {
  sheet.totals.fill(0, 0, sheet.count);
  for (const { scorer, weight } of scorers) if (!scorer.isUniform) scorer.addScores(sheet, weight);
}

/** The index of a node with the highest total. Ties are broken at random, as upstream breaks them. */
export function pickBest({ nodes, count, totals, scratch: ties }: ScoreSheet, random: Random): number {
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

/** Each plugin's weighted scores, in the sheet's order. A plugin with nothing to say is absent. */
export function scoresByPlugin(sheet: ScoreSheet, scorers: readonly WeightedScorer[]): Map<string, Float64Array> {
  const scores = new Map<string, Float64Array>();
  for (const { plugin, scorer, weight } of scorers) {
    const totals = new Float64Array(sheet.count);
    if (scorer.addScores({ ...sheet, totals }, weight)) scores.set(plugin, totals);
  }
  return scores;
}
