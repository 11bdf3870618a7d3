import { QuotaUsage } from '../../apiserver/resource-quota.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { shortfallOf } from '../capacity/shortfall.ts';
import { StuckPods } from '../capacity/stuck-pods.ts';
import { runOf } from '../comparison/runs.ts';
import { loopsOf } from '../descheduler/loops.ts';
import { endStateOf } from '../end-state.ts';
import { allAsPlaced } from '../gaps/judged-pods.ts';
import { nodeUsageAfter } from '../node-usage.ts';
import { gapsOf, idleStrategiesOf, outcomeOf, summaryOf } from '../results.ts';
import { mainSchedulerOf, type Setup } from '../setup.ts';
import { Simulation, type Progress, type RunOptions, type Scenario } from '../simulation.ts';
import { timelineOf } from '../trace/timeline.ts';
import { obstaclesOf } from '../workloads/obstacles.ts';
import { workloadsOf } from '../workloads/workloads.ts';

/** What can be read from a finished simulation. Each gives plain data, and is worked out only if a job asks for it. */
const OUTPUTS = {
  summary: (simulation: Simulation) => summaryOf(simulation),
  outcome: outcomeOf,
  run: runOf,
  loops: loopsOf,
  idleStrategies: idleStrategiesOf,
  nodeUsage: nodeUsageAfter,
  workloads: (simulation: Simulation) => workloadsOf(simulation),
  shortfall: shortfallOf,
  notModelled: (simulation: Simulation) => gapsOf(simulation),
  notModelledIfLost: (simulation: Simulation) => gapsOf(simulation, allAsPlaced),
  obstacles: obstaclesOf,
  endState: endStateOf,
  timeline: timelineOf,
  /** The only one that differs between two runs of a job. */
  elapsedMs: ({ elapsedMs }: Simulation) => elapsedMs,
};

export type OutputName = keyof typeof OUTPUTS;

/** One what-if. Unless its scenario calls extenders, it is plain data that any thread can run. */
export interface SimulationJob {
  setup: Setup;
  scenario: Scenario;
  options: RunOptions;
  outputs: readonly OutputName[];
}

/** It has the outputs that the job asked for. */
export type JobResult = { [Name in OutputName]?: ReturnType<(typeof OUTPUTS)[Name]> };

/**
 * Runs any number of what-ifs on a cluster that was loaded once. Each is undone exactly, while the caches stay warm. So a
 * result depends on the job alone, and not on which jobs came before it.
 */
export class Simulator {
  readonly cluster: Cluster;
  readonly quotas: QuotaUsage;
  private stuck: StuckPods | undefined = undefined;
  private isSpent = false;

  /** From now on only its jobs may change the cluster. */
  constructor(cluster: Cluster) {
    this.cluster = cluster;
    this.quotas = new QuotaUsage(cluster);
  }

  run(job: SimulationJob, onProgress?: (progress: Progress) => void): JobResult {
    this.quotas.count();
    return this.cluster.journal.whatIf(() => this.simulate(job, onProgress));
  }

  /**
   * Each job starts by counting every pod under its scheduler's features, which can cost more than all the rest of a small
   * one. If these jobs have the same, this does it once for them all. Call what it gives after the last.
   */
  prepareFor(jobs: readonly Pick<SimulationJob, 'setup'>[]): () => void {
    const { cluster } = this;
    const [features, ...others] = new Set(jobs.map(({ setup }) => mainSchedulerOf(setup)?.features));
    if (!features || others.length > 0) return () => {};
    this.quotas.count();
    cluster.journal.begin();
    cluster.useFeatures(features);
    return () => cluster.journal.undo();
  }

  /** Later jobs start from where this one ends, until a transaction around it is undone. */
  advance(job: SimulationJob): JobResult {
    this.quotas.count();
    return this.simulate(job);
  }

  /** Saves the time and memory of an undo. The cluster stays as the job leaves it, and no job may follow. */
  runLast(job: SimulationJob, onProgress?: (progress: Progress) => void): JobResult {
    try {
      return this.simulate(job, onProgress);
    } finally {
      this.isSpent = true;
    }
  }

  private stuckUnder(setup: Setup): StuckPods {
    const { cluster } = this;
    cluster.useFeatures(mainSchedulerOf(setup)?.features ?? cluster.features);
    if (!this.stuck?.areOf(cluster, setup)) this.stuck = new StuckPods(cluster, setup);
    return this.stuck;
  }

  private simulate(
    { setup, scenario, options, outputs }: SimulationJob,
    onProgress?: (progress: Progress) => void,
  ): JobResult {
    if (this.isSpent) throw new Error('the simulator has run its last job');
    const { cluster, quotas } = this;
    const stuck = scenario.passesOverStuck && !scenario.trace ? this.stuckUnder(setup) : undefined;
    const simulation = new Simulation(cluster, setup, scenario, options, onProgress, { quotas, stuck }).run();
    return Object.fromEntries(outputs.map((name) => [name, OUTPUTS[name](simulation)]));
  }
}
