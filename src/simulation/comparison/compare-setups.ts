import type { IdleStrategy } from '../../engine/descheduler/idle.ts';
import { mergeGaps } from '../gaps/gap.ts';
import type { NodeUsagePair } from '../node-usage.ts';
import type { NotModelled } from '../outcome.ts';
import type { Setup } from '../setup.ts';
import type { RunOptions, Scenario } from '../simulation.ts';
import type { JobResult, OutputName, SimulationJob } from '../simulator/simulator.ts';
import type { WorkerPool } from '../simulator/worker-pool.ts';
import type { Timeline } from '../trace/timeline.ts';
import { withRemedies } from '../workloads/remedies.ts';
import { compareRuns, worstOf, type Comparison } from './compare.ts';
import { affordableRuns, type Run } from './runs.ts';

/** One of the two things that a plan compares. */
export interface Variant {
  setup: Setup;
  scenario: Scenario;
}

type VariantName = 'before' | 'after';

export interface CompareOptions {
  run: RunOptions;
  /** Runs of each variant, with seeds that count up. The default is as many as are quick, from 1 to 9. */
  runs?: number;
  /** Also give each node's use at the end of each variant's first run. */
  withNodeUsage?: boolean;
  /** Also look for what would free the workloads that the new setup leaves stuck. */
  withRemedies?: boolean;
  /** The pool runs nothing after this comparison. */
  isLast?: boolean;
  onProgress?: (progress: { variant: VariantName; run: number; done: number; total: number }) => void;
}

export interface SetupComparison {
  /** In the first run of the new setup. */
  idleStrategies: IdleStrategy[];
  comparison: Comparison;
  /** Of each variant's first run, if there is a trace. */
  timeline: Record<VariantName, Timeline> | undefined;
  notModelled: NotModelled[];
  nodeUsage: NodeUsagePair | undefined;
}

/** Simulates both variants with the same seeds. One that is given twice runs once. */
export async function compareSetups(
  pool: WorkerPool,
  variants: Record<VariantName, Variant>,
  options: CompareOptions,
): Promise<SetupComparison> {
  const { run, runs, withNodeUsage, onProgress } = options;
  const isLast = options.isLast && !options.withRemedies;
  const outputsOf = (variant: VariantName, index: number): OutputName[] => {
    if (index > 0) return ['run'];
    // Finding a loop's fix takes further simulations, so it is done for one run of the new setup only.
    return [
      'run',
      ...(variant === 'after' ? (['loops', 'idleStrategies'] as const) : []),
      ...(withNodeUsage ? ['nodeUsage' as const] : []),
    ];
  };
  const simulate = (wanted: readonly [VariantName, number][], isLastBatch: boolean | undefined): Promise<JobResult[]> =>
    pool.run(
      wanted.map(([variant, index]) => ({
        ...variants[variant],
        options: { ...run, seed: run.seed + index },
        outputs: outputsOf(variant, index),
      })),
      {
        isLast: isLastBatch,
        onProgress: (job, { done, total }) =>
          onProgress?.({ variant: wanted[job]![0], run: wanted[job]![1] + 1, done, total }),
      },
    );

  const isSame = variants.before === variants.after;
  const names: VariantName[] = isSame ? ['after'] : ['after', 'before'];
  const [after, before = after] = await simulate(
    names.map((name) => [name, 0]),
    isLast && (isSame || runs === 1),
  );
  const all: Record<VariantName, Run[]> = { before: [before!.run!], after: [after!.run!] };

  // The size of the first run decides how many follow. If a run broke no tie, every other seed would repeat it.
  const count = isSame
    ? 1
    : (runs ?? affordableRuns(after!.run!.decisions, after!.run!.summary.nodes, after!.run!.timeline?.jobs.length));
  const further = names
    .filter((name) => all[name][0]!.isRandom)
    .flatMap((name) => Array.from({ length: count - 1 }, (_, i): [VariantName, number] => [name, i + 1]));
  (await simulate(further, isLast)).forEach((result, job) => all[further[job]![0]].push(result.run!));

  const comparison = compareRuns(all.before, all.after, after!.loops!);
  const { workloads } = comparison.effects;
  if (options.withRemedies && workloads.some(({ status }) => status === 'stuck')) {
    const worst = worstOf(all.after);
    const job = { ...variants.after, options: { ...run, seed: run.seed + all.after.indexOf(worst) }, outputs: [] };
    const runOne = async (each: SimulationJob): Promise<JobResult> => (await pool.run([each]))[0]!;
    const { obstacles = [] } = await runOne({ ...job, outputs: ['obstacles'] });
    const { decisions, summary } = worst;
    comparison.effects.workloads = await withRemedies(
      { job, workloads, obstacles, decisions, nodes: summary.nodes },
      runOne,
    );
  }
  return {
    idleStrategies: after!.idleStrategies!,
    comparison,
    timeline: after!.run!.timeline && { before: before!.run!.timeline!, after: after!.run!.timeline },
    notModelled: mergeGaps([...all.after, ...all.before].flatMap(({ notModelled }) => notModelled)),
    nodeUsage: after!.nodeUsage && { before: before!.nodeUsage!, after: after!.nodeUsage },
  };
}
