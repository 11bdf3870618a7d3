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

/** Simulates both sides with the same seeds, and leaves the cluster as it was. One side given twice runs once. */
export function compareSetups(
  cluster: Cluster,
  before: Side,
  after: Side,
  options: CompareOptions,
): Comparison & { notModelled: NotModelled[] } {
  const run = (side: 'before' | 'after', index: number): Run => {
    const { setup, scenario } = side === 'before' ? before : after;
    const onProgress: RunOptions['onProgress'] = ({ done, total }) =>
      options.onProgress?.({ side, run: index + 1, done, total });
    return runOnce(cluster, setup, scenario, {
      ...options,
      seed: options.seed + index,
      onProgress,
      inspect: index === 0 ? (simulation) => options.inspect?.(side, simulation) : undefined,
      isReported: side === 'after' && index === 0,
    });
  };
  const afterRuns = [run('after', 0)];
  const count = options.runs ?? affordableRuns(afterRuns[0]!);
  const fill = (side: 'before' | 'after', runs: Run[]): Run[] => {
    while (runs.length < count && runs[0]!.isRandom) runs.push(run(side, runs.length));
    return runs;
  };

  const isSame = before === after;
  const beforeRuns = isSame ? afterRuns : fill('before', [run('before', 0)]);
  if (!isSame) fill('after', afterRuns);
  return {
    ...compareRuns(beforeRuns, afterRuns),
    notModelled: [...afterRuns[0]!.notModelled, ...beforeRuns[0]!.notModelled],
  };
}
