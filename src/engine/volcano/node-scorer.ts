import type { WeightedScorer } from '../framework/prepared-pod.ts';

/** A score that is added as it comes, neither scaled nor rounded. Nodes are given by index. */
export function scorerOf(plugin: string, score: (node: number) => number, weight = 1): WeightedScorer {
  return {
    plugin,
    weight,
    scorer: {
      addScores({ nodes, count, totals }, times) {
        for (let i = 0; i < count; i++) totals[i]! += times * score(nodes[i]!);
        return true;
      },
    },
  };
}
