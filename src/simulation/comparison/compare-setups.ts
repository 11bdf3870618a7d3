import type { Cluster } from '../../cluster/cluster.ts';
import { mergeGaps } from '../gaps/gap.ts';
import type { NotModelled } from '../outcome.ts';
import { compareRuns, type Comparison } from './compare.ts';
import type { Run } from './runs.ts';
import { SideRunner, type Side, type SideOptions } from './side.ts';

export type CompareOptions = Omit<SideOptions, 'isLastUse'>;

export type SetupComparison = Comparison & { notModelled: NotModelled[] };

/** Simulates both sides with the same seeds, and leaves the cluster as it was. One side given twice runs once. */
export function compareSetups(cluster: Cluster, before: Side, after: Side, options: CompareOptions): SetupComparison {
  const runner = new SideRunner(cluster, 'after', after, options);
  if (before === after) {
    const only = runner.upTo(1);
    return combineSides(only, only);
  }
  const afterRuns = runner.upTo(runner.runsWanted);
  return combineSides(new SideRunner(cluster, 'before', before, options).upTo(runner.runsWanted), afterRuns);
}

export function combineSides(before: readonly Run[], after: readonly Run[]): SetupComparison {
  return {
    ...compareRuns(before, after),
    notModelled: mergeGaps([...after, ...before].flatMap((run) => run.notModelled)),
  };
}
