import { OperationError } from '../../base/errors.ts';
import type { WeightedScorer } from '../framework/prepared-pod.ts';
import type { Cause } from './causes.ts';

/** Thrown by a scorer. The pod then gets no node. */
export class ScoringFailure extends OperationError {
  readonly why: Cause;

  constructor(why: Cause) {
    super(why.reason);
    this.why = why;
  }
}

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
