import type { Cluster } from '../../cluster/cluster.ts';
import type { NotModelled } from '../outcome.ts';
import type { Setup } from '../setup.ts';
import type { RunOptions, Scenario, Simulation } from '../simulation.ts';
import { compareRuns, type Comparison } from './compare.ts';
import { affordableRuns, runOnce, type Run } from './runs.ts';

export interface Side {
  setup: Setup;
  scenario: Scenario;
}

export interface CompareOptions extends Omit<RunOptions, 'onProgress'> {
  /** Runs a side. The default is as many as are quick, from 1 to 9. */
  runs?: number;
  /** Sees the first run of a side before it is undone. */
  inspect?: (side: 'before' | 'after', simulation: Simulation) => void;
  onProgress?: (progress: { side: 'before' | 'after'; run: number; done: number; total: number }) => void;
}

export type SetupComparison = Comparison & { notModelled: NotModelled[] };

/** Simulates both sides with the same seeds, and leaves the cluster as it was. One side given twice runs once. */
export function compareSetups(cluster: Cluster, before: Side, after: Side, options: CompareOptions): SetupComparison {
  const afterRuns = runSide(cluster, 'after', after, before === after ? { ...options, runs: 1 } : options);
  const runs = options.runs ?? affordableRuns(afterRuns[0]!.decisions, cluster.nodes.length);
  return combineSides(
    before === after ? afterRuns : runSide(cluster, 'before', before, { ...options, runs }),
    afterRuns,
  );
}

/** One run for each seed; just one in all if no tie is broken. */
export function runSide(
  cluster: Cluster,
  side: 'before' | 'after',
  { setup, scenario }: Side,
  options: CompareOptions,
): Run[] {
  const run = (index: number): Run =>
    runOnce(cluster, setup, scenario, {
      ...options,
      seed: options.seed + index,
      onProgress: ({ done, total }) => options.onProgress?.({ side, run: index + 1, done, total }),
      inspect: index === 0 ? (simulation) => options.inspect?.(side, simulation) : undefined,
      isReported: side === 'after' && index === 0,
    });
  const first = run(0);
  const count = first.isRandom ? (options.runs ?? affordableRuns(first.decisions, cluster.nodes.length)) : 1;
  return Array.from({ length: count }, (_, index) => (index === 0 ? first : run(index)));
}

export function combineSides(before: readonly Run[], after: readonly Run[]): SetupComparison {
  return { ...compareRuns(before, after), notModelled: [...after[0]!.notModelled, ...before[0]!.notModelled] };
}
