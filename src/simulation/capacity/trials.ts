import type { QuotaUsage } from '../../apiserver/resource-quota.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { NotModelled, Summary } from '../outcome.ts';
import type { Setup } from '../setup.ts';
import type { Scenario } from '../simulation.ts';
import { Simulator, type JobResult, type OutputName, type SimulationJob } from '../simulator/simulator.ts';
import { WorkerPool } from '../simulator/worker-pool.ts';
import type { WaitLimit } from '../trace/wait-limits.ts';
import type { Shortfall } from './shortfall.ts';

/** Fewer decisions are made before a worker would have its copy of the cluster. */
const DECISIONS_FOR_WORKERS = 15_000;
const JOBS_BETWEEN_PAUSES = 128;

export interface TrialOptions {
  /** An answer must hold on each. A search goes by the first. */
  seeds: readonly number[];
  /** For a trace. They are judged by `shrink` and `grow`. */
  waitLimits: readonly WaitLimit[];
  /** How many threads may help. */
  workers: number;
  /** Called between simulations. It rejects to stop the work. */
  pause: () => Promise<void>;
  onProgress: (status: string) => void;
}

export type Start = Omit<SimulationJob, 'outputs'>;

/** A change to try, and the seed to try it on. */
export interface Trial {
  change: Scenario;
  seed: number;
  /** Also gives the summary, and what is not modelled. */
  inDetail?: boolean;
}

/** Gives what speaks against a run, if anything does. */
type Judge<T> = (run: Shortfall, baseline: Shortfall) => T | undefined;

export interface Confirmation<T> {
  objection: T | undefined;
  /** On the first seed, as is the rest. */
  run: Shortfall;
  summary: Summary;
  notModelled: NotModelled[];
}

/** Simulates changes on top of a user's scenario, for the questions of `capacity`. */
export class Trials {
  readonly start: Start;
  readonly options: TrialOptions;
  private readonly simulator: Simulator;
  private readonly baselines = new Map<number, Shortfall>();
  private pool: WorkerPool | undefined = undefined;

  constructor(simulator: Simulator, start: Start, options: TrialOptions) {
    this.simulator = simulator;
    this.start = start;
    this.options = options;
  }

  get cluster(): Cluster {
    return this.simulator.cluster;
  }

  get quotas(): QuotaUsage {
    return this.simulator.quotas;
  }

  get seed(): number {
    return this.options.seeds[0]!;
  }

  /** The same, with `change` as part of the scenario, or under other configs. It uses no workers. */
  with(change: Scenario, setup: Setup = this.start.setup): Trials {
    return new Trials(this.simulator, { ...this.jobFor(change), setup }, { ...this.options, workers: 0 });
  }

  async run(change: Scenario, seed = this.seed): Promise<Shortfall> {
    return (await this.result(change, seed, ['shortfall'])).shortfall!;
  }

  async result(change: Scenario, seed: number, outputs: readonly OutputName[]): Promise<JobResult> {
    await this.options.pause();
    return this.simulator.run(this.jobFor(change, seed, outputs));
  }

  /** Of the scenario alone. */
  async baseline(seed = this.seed): Promise<Shortfall> {
    const first = this.baselines.get(this.seed);
    const found = this.baselines.get(seed) ?? (first && !first.isRandom ? first : await this.run({}, seed));
    this.baselines.set(seed, found);
    return found;
  }

  /** Whether the scenario places and evicts no pod, so that the cluster stays as it is. */
  async isAtRest(): Promise<boolean> {
    const { decisions, pending, evicted } = await this.baseline();
    return decisions === pending && evicted === 0 && !this.start.scenario.trace;
  }

  /** `decisions` is about how many they take in all. */
  async runAll(trials: readonly Trial[], decisions: number, onDone?: (count: number) => void): Promise<JobResult[]> {
    const { workers, pause } = this.options;
    if (workers > 0 && trials.length > 1 && decisions >= DECISIONS_FOR_WORKERS)
      this.pool ??= new WorkerPool(this.cluster, workers);
    const results: JobResult[] = [];
    const finish = this.simulator.prepareFor([this.start]);
    try {
      while (results.length < trials.length) {
        const some = trials.slice(results.length, results.length + (this.pool ? JOBS_BETWEEN_PAUSES : 1));
        const jobs = some.map(({ change, seed, inDetail }) =>
          this.jobFor(change, seed, inDetail ? ['shortfall', 'summary', 'notModelled'] : undefined),
        );
        onDone?.(results.length);
        await pause();
        results.push(...(this.pool ? await this.pool.run(jobs) : [this.simulator.run(jobs[0]!)]));
      }
    } finally {
      finish();
    }
    return results;
  }

  /** Simulates the change on every seed, until `judge` finds something against it. `decisions` is about how many one run takes. */
  async confirm<T>(change: Scenario, decisions: number, judge: Judge<T>): Promise<Confirmation<T>> {
    const { seeds, workers } = this.options;
    const trials = seeds.map((seed, at) => ({ change, seed, inDetail: at === 0 }));
    // Each thread takes one seed at a time, so a failure spares the others.
    const atOnce = decisions * seeds.length >= DECISIONS_FOR_WORKERS ? workers + 1 : 1;
    let first: Confirmation<T> | undefined;
    while (trials.length > 0 && first?.run.isRandom !== false) {
      const some = trials.splice(0, atOnce);
      for (const [at, { shortfall, summary, notModelled }] of (
        await this.runAll(some, decisions * seeds.length)
      ).entries()) {
        first ??= { objection: undefined, run: shortfall!, summary: summary!, notModelled: notModelled! };
        const objection = judge(shortfall!, await this.baseline(some[at]!.seed));
        if (objection !== undefined) return { ...first, objection };
      }
    }
    return first!;
  }

  async notModelled(change: Scenario): Promise<NotModelled[]> {
    return (await this.result(change, this.seed, ['notModelled'])).notModelled!;
  }

  /** Calls `work` on the cluster as the scenario and the change leave it, and then takes all back. */
  async after<T>(change: Scenario, seed: number, work: (next: Trials, run: Shortfall) => Promise<T>): Promise<T> {
    await this.options.pause();
    this.cluster.journal.begin();
    try {
      const run = this.simulator.advance(this.jobFor(change, seed)).shortfall!;
      return await work(this.next(run, seed), run);
    } finally {
      this.cluster.journal.undo();
    }
  }

  /** Like `after`, but for good, which saves the memory of an undo. Only the trials that it gives may be used afterwards. */
  settle(): Trials {
    return this.next(this.simulator.advance(this.jobFor({})).shortfall!, this.seed);
  }

  /** For trials that `after` or `settle` gave. Keeps the change unless `judge` finds something against it. */
  async attempt<T>(change: Scenario, judge: Judge<T>): Promise<T | undefined> {
    const { journal } = this.cluster;
    const baseline = await this.baseline();
    await this.options.pause();
    let isKept = false;
    journal.begin();
    try {
      const objection = judge(this.simulator.advance(this.jobFor(change)).shortfall!, baseline);
      isKept = objection === undefined;
      return objection;
    } finally {
      if (isKept) journal.commit();
      else journal.undo();
    }
  }

  async close(): Promise<void> {
    await this.pool?.close();
  }

  private next({ now }: Shortfall, seed: number): Trials {
    const { setup, scenario, options } = this.start;
    const { extenders, omissions } = scenario;
    const start = { setup, scenario: { extenders, omissions }, options: { ...options, now } };
    return new Trials(this.simulator, start, { ...this.options, seeds: [seed], workers: 0, waitLimits: [] });
  }

  private jobFor(change: Scenario, seed = this.seed, outputs: readonly OutputName[] = ['shortfall']): SimulationJob {
    const { setup, scenario, options } = this.start;
    const add = [...(scenario.add ?? []), ...(change.add ?? [])];
    const drain = [...(scenario.drain ?? []), ...(change.drain ?? [])];
    return { setup, scenario: { ...scenario, ...change, add, drain }, options: { ...options, seed }, outputs };
  }
}
