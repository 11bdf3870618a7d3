import type { WeightedScorer } from '../framework/prepared-pod.ts';

/** Wraps a function from node index to score. The score is weighted, but neither normalized nor rounded. */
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
