import type { NotModelled } from '../outcome.ts';
import { affordableRuns, type Run } from '../comparison/runs.ts';
import { mergeGaps } from '../gaps/gap.ts';
import type { Setup } from '../setup.ts';
import type { SimulationJob } from '../simulator/simulator.ts';
import type { BatchOptions, WorkerPool } from '../simulator/worker-pool.ts';
import { checkFigure, leastLossOf, scoreOf, valueOf, type Objective } from './objective.ts';
import { lossOf, Search, type Problem } from './search.ts';
import type { Changes } from './settings/space.ts';
import { isSurelyHigher, meanOf } from './statistics.ts';
import { tradeOffsOf, type TradeOff } from './trade-offs.ts';

/** The seeds of the confirmation start this far past those of the search. */
const FRESH_SEEDS_OFFSET = 1000;
/** The confirmation has these many seeds however little time is left. */
const LEAST_FRESH_SEEDS = 5;
/** A search with a budget ends early if this many trials in a row gain nothing. */
const PATIENCE = 400;
/** About how many runs on each seed `simplify` takes. */
const SIMPLIFYING_RUNS = 6;
/** A decision on fewer nodes than this is little cheaper. */
const FEWEST_NODES = 1000;
/** A plan gives the runs of a trace seconds. A search has many more to make, so it takes this many times fewer seeds. */
const TRACE_THRIFT = 3;

export type StopReason = 'trials' | 'budget' | 'signal' | 'optimum' | 'converged' | 'exhausted' | 'nothing-to-place';

export interface TunerOptions {
  objective: Objective;
  /** One of the two is Infinity. */
  trials: number;
  budgetMs: number;
  signal?: AbortSignal;
  onProgress?: (progress: TuneProgress) => void;
}

export interface TuneProgress {
  phase: 'search' | 'simplify' | 'confirm';
  trials: number;
  before: number;
  best: number;
}

export interface Confirmation {
  /** The figure's means on the fresh seeds. */
  before: number;
  after: number;
  improved: boolean;
  worse: TradeOff[];
  /** With a trace: the most jobs that never start in a run of the resulting config. No wait covers them. */
  neverStarted?: number;
  notModelled: NotModelled[];
  /** How many seeds; 1 if the seed plays no part. */
  freshSeeds: number;
}

/** Searches for a better setup within a number of trials or a time, and then judges it on seeds that it never saw. */
export class Tuner {
  simulations = 0;
  private readonly pool: WorkerPool;
  private readonly job: Omit<SimulationJob, 'outputs'>;
  private readonly options: TunerOptions;
  private readonly startedAt = performance.now();
  private first!: Run;
  private progress: TuneProgress | undefined = undefined;

  /** `job` has the present setup. */
  constructor(pool: WorkerPool, job: Omit<SimulationJob, 'outputs'>, options: TunerOptions) {
    this.pool = pool;
    this.job = job;
    this.options = options;
  }

  /** Simulates the present setup. Call it first. */
  async start(): Promise<Run> {
    this.first = (await this.simulate([{ config: this.job.setup, seed: 0 }]))[0]!;
    checkFigure(this.options.objective, this.first);
    return this.first;
  }

  async search(
    problem: Pick<Problem<Setup>, 'space' | 'build'>,
  ): Promise<{ changes: Changes; trials: number; stoppedBy: StopReason }> {
    const { objective, trials, signal } = this.options;
    // The first run, which is cold, may have taken much of a short budget.
    const budgetMs = Math.max(0, this.msLeft());
    const { searchSeeds: seeds, freshSeeds } = this.seedCounts();
    let runsToKeep = 2 * freshSeeds + SIMPLIFYING_RUNS * seeds;
    let mostToKeep = budgetMs / 2;
    const isOver = (): boolean => signal?.aborted || this.msLeft() < Math.min(mostToKeep, this.msFor(runsToKeep));
    const score: Problem<Setup>['score'] = async (runs) =>
      (await this.simulate(runs, isOver)).map((run) => scoreOf(objective, run));
    const search = new Search({ ...problem, seeds, score }, scoreOf(objective, this.first), this.job.options.seed);
    const report = (phase: TuneProgress['phase']): void => {
      const [before, best] = [search.baseline, search.best].map((each) => Math.abs(lossOf(each))) as [number, number];
      this.progress = { phase, trials: search.trials, before, best };
    };
    const reasonToStop = (): StopReason | undefined => {
      if (search.trials >= trials) return 'trials';
      if (isOver()) return signal?.aborted ? 'signal' : 'budget';
      if (this.first.decisions === 0 && !this.job.setup.some(({ kind }) => kind === 'descheduler'))
        return 'nothing-to-place';
      if (trials < Infinity) return undefined;
      const { best, lastGain } = search;
      if (best.scores.length === seeds && lossOf(best) <= leastLossOf(objective, this.first)) return 'optimum';
      return search.trials - lastGain >= PATIENCE ? 'converged' : undefined;
    };

    let stoppedBy: StopReason | undefined;
    while (!(stoppedBy ??= reasonToStop())) {
      report('search');
      if (!(await search.step(trials - search.trials))) stoppedBy = 'exhausted';
    }
    [runsToKeep, mostToKeep] = [2 * freshSeeds, budgetMs / 3];
    report('simplify');
    await search.simplify();
    report('confirm');
    return { changes: search.best.changes, trials: search.trials, stoppedBy: signal?.aborted ? 'signal' : stoppedBy };
  }

  /** Compares a setup with the present one. Given that one itself, it only measures it. */
  async confirm(setup: Setup): Promise<Confirmation> {
    const { objective, signal } = this.options;
    const setups = [...new Set([this.job.setup, setup])];
    const results: Run[] = [];
    const runUpTo = async (seeds: number, isOver?: () => boolean): Promise<void> => {
      const runs = Array.from({ length: seeds }, (_, seed) =>
        setups.map((config) => ({ config, seed: FRESH_SEEDS_OFFSET + seed })),
      );
      results.push(...(await this.simulate(runs.flat().slice(results.length), isOver)));
    };
    await runUpTo(1);
    if (results.some((run) => run.isRandom)) {
      await runUpTo(LEAST_FRESH_SEEDS);
      await runUpTo(this.seedCounts().freshSeeds, () => signal?.aborted || this.msLeft() <= 0);
    }
    const freshSeeds = Math.floor(results.length / setups.length);
    const resultsOf = (side: number): Run[] =>
      results.filter((_, index) => index % setups.length === side).slice(0, freshSeeds);
    const [before, after] = [resultsOf(0), resultsOf(setups.length - 1)];

    const scoresOf = (side: readonly Run[]): number[][] =>
      side.map((run) => scoreOf(objective, run)).map(({ loss, harms }) => [loss, ...harms]);
    const [was, is] = [scoresOf(before), scoresOf(after)];
    const column = (rows: readonly number[][], index: number): number[] => rows.map((row) => row[index]!);
    const improved =
      isSurelyHigher(column(was, 0), column(is, 0)) &&
      was[0]!.every((_, index) => !isSurelyHigher(column(is, index), column(was, index)));
    const meanIn = (side: readonly Run[]): number => meanOf(side.map((run) => valueOf(objective, run)));
    const kept = improved ? after : before;
    const unstarted = kept.flatMap(({ timeline }) => timeline?.neverStarted ?? []);
    return {
      before: meanIn(before),
      after: meanIn(kept),
      improved,
      worse: improved ? tradeOffsOf({ setup: this.job.setup, results: before }, { setup, results: after }) : [],
      ...(unstarted.length > 0 && { neverStarted: Math.max(...unstarted) }),
      notModelled: mergeGaps([...before, ...(improved ? after : [])].flatMap((run) => run.notModelled)),
      freshSeeds,
    };
  }

  /** Small simulations are cheap, and noisy. The counts follow the work and not the time, so that results repeat. */
  private seedCounts(): { searchSeeds: number; freshSeeds: number } {
    const { decisions, summary, timeline } = this.first;
    const jobs = TRACE_THRIFT * (timeline?.jobs.length ?? 0);
    const scale = affordableRuns(decisions, Math.max(summary.nodes, FEWEST_NODES), jobs);
    return { searchSeeds: 3 + scale, freshSeeds: LEAST_FRESH_SEEDS + 3 * scale };
  }

  private msLeft(): number {
    return this.options.budgetMs - (performance.now() - this.startedAt);
  }

  private msFor(runs: number): number {
    return (runs * (performance.now() - this.startedAt)) / this.simulations;
  }

  /** Each `seed` counts from the job's. There are fewer results than runs if `isOver` came true. */
  private async simulate(
    runs: readonly { config: Setup; seed: number }[],
    isOver = (): boolean => false,
  ): Promise<Run[]> {
    const { scenario, options } = this.job;
    const jobs = runs.map(({ config: setup, seed }): SimulationJob => ({
      setup,
      scenario,
      options: { ...options, seed: options.seed + seed },
      outputs: ['run'],
    }));
    const batch: BatchOptions = {
      signal: {
        get aborted() {
          return isOver();
        },
      },
      onProgress: () => this.progress && this.options.onProgress?.(this.progress),
    };
    const results = await this.pool.run(jobs, batch);
    this.simulations += results.length;
    return results.map(({ run }) => run!);
  }
}
