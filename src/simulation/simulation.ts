import { ClusterApi } from '../apiserver/cluster-api.ts';
import { Random } from '../base/random.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import { DisruptionController } from '../controllers/disruption.ts';
import { EventQueue } from '../controllers/event-queue.ts';
import { Kubelets } from '../controllers/kubelet.ts';
import { ReplacementController } from '../controllers/replacement.ts';
import { WorkQueue } from '../controllers/work-queue.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { policiesIn, SimulatedDescheduler } from './descheduler/descheduler.ts';
import { SimulatedExtenders, type ExtenderScenario } from './extenders/extenders.ts';
import type { Omissions } from './gaps/inputs.ts';
import { SimulatedKubeScheduler } from './kube-scheduler.ts';
import { SimulationLog } from './log.ts';
import type { SimulatedEvictor, SimulatedScheduler, SimulationContext } from './programs.ts';
import { addObjects, type Added } from './scenarios/add.ts';
import { Drain } from './scenarios/drain.ts';
import { movablePods, requeue } from './scenarios/replay.ts';
import { mainSchedulerOf, type Setup } from './setup.ts';
import { SimulatedVolcano, submitAwaitedPods } from './volcano/volcano.ts';

/** A cluster that has not settled this many rounds after a drain last made progress is reported as unsettled. */
const MOST_ROUNDS = 250;
/** A replacement that has to preempt holds up a drain for this long. */
const DRAIN_PAUSE = 2;

export interface Scenario {
  /** Place afresh the movable pods of these scheduler names. */
  replay?: ReadonlySet<string>;
  /** Those of `replay` that the change under test leaves alone, so that their pods are not judged for being replayed. */
  unchanged?: ReadonlySet<string>;
  add?: readonly KubeObject[];
  drain?: readonly string[];
  extenders?: ExtenderScenario;
  omissions?: Omissions;
}

export interface RunOptions {
  seed: number;
  /** Epoch milliseconds. */
  now: number;
  /** Stop after this many, settled or not. */
  rounds?: number;
  /** The descheduler evicts only pods that would land on another node. */
  requireDestination?: boolean;
}

/** How many of a round's pending pods have had their turn. */
export interface Progress {
  round: number;
  done: number;
  total: number;
}

/**
 * One run of a setup's programs on a cluster. Making it starts the controllers and carries out the scenario; `run` then
 * works off the events that follow. It changes the cluster: `Simulator` runs it in a transaction.
 */
export class Simulation implements SimulationContext {
  readonly inputs: { setup: Setup; scenario: Scenario; options: RunOptions };
  readonly cluster: Cluster;
  readonly api: ClusterApi;
  readonly events: EventQueue;
  readonly random: Random;
  readonly extenders: SimulatedExtenders;
  readonly log: SimulationLog;
  readonly kubelets: Kubelets;
  readonly schedulers: readonly SimulatedScheduler[];
  readonly volcano: SimulatedVolcano | undefined;
  readonly descheduler: SimulatedDescheduler | undefined;
  readonly requeued: readonly Pod[];
  readonly added: Added;
  readonly drain: Drain;
  elapsedMs = 0;
  private readonly startedAt = performance.now();
  private readonly evictors: readonly SimulatedEvictor[];
  private readonly evictorQueue: WorkQueue<SimulatedEvictor>;
  private readonly schedulerQueue: WorkQueue<SimulatedScheduler>;
  /** Whether this round has evicted, bound or started a pod, or changed what a scheduler sees in any other way. */
  private hasChanged = false;

  constructor(
    cluster: Cluster,
    setup: Setup,
    scenario: Scenario,
    options: RunOptions,
    onProgress?: (progress: Progress) => void,
  ) {
    cluster.useFeatures(mainSchedulerOf(setup)?.features ?? cluster.features);
    const events = new EventQueue(options.now);
    const api = new ClusterApi(cluster, events);
    this.inputs = { setup, scenario, options };
    this.cluster = cluster;
    this.api = api;
    this.events = events;
    this.random = new Random(options.seed);
    this.log = new SimulationLog(api, events);
    this.extenders = new SimulatedExtenders(api, setup, scenario.extenders);
    this.kubelets = new Kubelets(api, events);
    const budgets = new DisruptionController(api, events);
    new ReplacementController(api, events).start();

    const conf = setup.find((config) => config.kind === 'volcano');
    this.requeued = scenario.replay ? movablePods(cluster, scenario.replay) : [];
    requeue(api, this.requeued);
    this.added = addObjects(api, scenario.add ?? []);
    if (conf) submitAwaitedPods(api);
    this.extenders.start();
    budgets.syncAdded();
    this.drain = new Drain(this, scenario.drain ?? []);

    const report = (done: number, total: number): void => onProgress?.({ round: events.round, done, total });
    const kubeSchedulers = setup.flatMap((config) =>
      config.kind === 'kube-scheduler' ? new SimulatedKubeScheduler(this, config.resolved, report) : [],
    );
    this.volcano = conf && new SimulatedVolcano(this, conf.resolved);
    this.schedulers = this.volcano ? [...kubeSchedulers, this.volcano] : kubeSchedulers;
    this.descheduler =
      policiesIn(setup).length > 0 ? new SimulatedDescheduler(this, setup, options.requireDestination) : undefined;
    this.evictors = this.descheduler ? [this.descheduler, this.drain] : [this.drain];
    this.evictorQueue = new WorkQueue(events, 'evict', (evictor) => evictor.cycle());
    this.schedulerQueue = new WorkQueue(events, 'schedule', (scheduler) =>
      scheduler.cycle(cluster.pendingPods().filter((pod) => scheduler.names.includes(pod.schedulerName))),
    );
  }

  /** Whether another round would change nothing. */
  get isSettled(): boolean {
    return this.events.round > 0 && this.events.isEmpty;
  }

  run(): this {
    this.api.watch(() => this.clusterChanged());
    while (!this.isSettled && !this.isOutOfRounds()) this.events.runRound(() => this.startRound());
    this.elapsedMs = performance.now() - this.startedAt;
    return this;
  }

  schedulerFor(pod: Pod): SimulatedScheduler | undefined {
    return this.schedulers.find(({ names }) => names.includes(pod.schedulerName));
  }

  private isOutOfRounds(): boolean {
    const { round } = this.events;
    const { rounds } = this.inputs.options;
    if (rounds) return round >= rounds;
    const idle = round - this.drain.lastProgress;
    return idle >= MOST_ROUNDS || (idle > DRAIN_PAUSE && this.descheduler?.watch.isConfirmed === true);
  }

  private startRound(): void {
    this.hasChanged = false;
    for (const evictor of this.evictors) this.evictorQueue.add(evictor);
    for (const scheduler of this.schedulers) this.schedulerQueue.add(scheduler);
    this.events.add('roundEnd', () => this.endRound());
  }

  /** Any change may let a pending pod fit, so it earns every scheduler another pass. */
  private clusterChanged(): void {
    if (this.events.isIn('reconcile') || this.events.isIn('roundEnd')) return;
    this.hasChanged = true;
    for (const scheduler of this.schedulers) this.schedulerQueue.add(scheduler);
  }

  private endRound(): void {
    this.descheduler?.roundEnded();
    if (this.hasChanged) for (const evictor of this.evictors) if (evictor.hasWorkLeft) this.evictorQueue.add(evictor);
  }
}
