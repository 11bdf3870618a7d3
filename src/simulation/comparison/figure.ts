import { sumOf } from '../../base/collections.ts';

/** Below this many runs, their spread says too little about the noise. */
export const RUNS_TO_MEASURE_NOISE = 3;

/** One quantity under two setups, each the mean of its runs. */
export interface Figure {
  before: number;
  after: number;
  /** How far apart the two could be from random ties alone. */
  noise: number;
  /** Whether they are further apart than that. */
  isEffect: boolean;
}

/** The noise to assume of a count, or of an amount, when there are too few runs to measure it. */
export const ASSUMED_NOISE = {
  none: (): number => 0,
  count: (size: number): number => 2 * Math.sqrt(size),
  amount: (size: number): number => size / 20,
};

/**
 * The noise is the sum of the two ranges, so an effect also needs every run of one side beyond every run of the other.
 * With three runs a side, that takes about one chance difference in a hundred for an effect.
 */
export function figureOf(
  beforeRuns: readonly number[],
  afterRuns: readonly number[],
  assumedNoise: (size: number) => number,
): Figure {
  const mean = (runs: readonly number[]): number => sumOf(runs, Number) / runs.length;
  const range = (runs: readonly number[]): number => Math.max(...runs) - Math.min(...runs);
  const [before, after] = [mean(beforeRuns), mean(afterRuns)];
  const overlap =
    Math.min(...afterRuns) <= Math.max(...beforeRuns) && Math.min(...beforeRuns) <= Math.max(...afterRuns);
  // A range grows with the runs while the means grow surer, so more runs need less of it.
  const share = Math.min(1, RUNS_TO_MEASURE_NOISE / Math.max(beforeRuns.length, afterRuns.length));
  const noise = Math.max(share * (range(beforeRuns) + range(afterRuns)), assumedNoise(Math.min(before, after)));
  return { before, after, noise, isEffect: !overlap && Math.abs(after - before) > noise };
}
