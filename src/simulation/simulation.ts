import { ClusterApi } from '../apiserver/cluster-api.ts';
import type { ClusterEvent } from '../apiserver/events.ts';
import type { QuotaUsage } from '../apiserver/resource-quota.ts';
import { applyVolcanoPodPolicy } from '../apiserver/volcano-pod-policy.ts';
import { Random } from '../base/random.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import { DisruptionController } from '../controllers/disruption.ts';
import { EventQueue } from '../controllers/event-queue.ts';
import { Kubelets } from '../controllers/kubelet.ts';
import { markUnreachable, type Outage } from '../controllers/node-lifecycle.ts';
import { ReplacementController } from '../controllers/replacement.ts';
import { startTaintEviction } from '../controllers/taint-eviction.ts';
import { WorkQueue } from '../controllers/work-queue.ts';
import { ControllerManager } from '../controllers/workloads/manager.ts';
import { kindAndKey, type Workload } from '../controllers/workloads/owned.ts';
import { VolcanoLifecycle } from '../controllers/workloads/volcano-lifecycle.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import type { Trace } from '../snapshot/trace/trace.ts';
import type { StuckPods } from './capacity/stuck-pods.ts';
import { policiesIn, SimulatedDescheduler } from './descheduler/descheduler.ts';
import { startDeviceTaintEviction } from './device-taint-eviction.ts';
import { SimulatedExtenders, type ExtenderScenario } from './extenders/extenders.ts';
import type { Omissions } from './gaps/inputs.ts';
import { SimulatedKubeScheduler } from './kube-scheduler.ts';
import { SimulationLog } from './log.ts';
import type { SimulatedEvictor, SimulatedScheduler, SimulationContext } from './programs.ts';
import { Additions } from './scenarios/add.ts';
import { Drain } from './scenarios/drain.ts';
import { DrainBatches } from './scenarios/drain-batches.ts';
import { removeNodes } from './scenarios/remove-nodes.ts';
import { movablePods, requeue } from './scenarios/replay.ts';
import { restartPods } from './scenarios/restart.ts';
import { selectNodes } from './scenarios/select-nodes.ts';
import { mainSchedulerOf, type Setup } from './setup.ts';
import { TracePlayer, type PlayerHooks } from './trace/player.ts';
import { SimulatedVolcano, submitAwaitedPods } from './volcano/volcano.ts';
import { AvailabilityLog } from './workloads/availability-log.ts';

/** A cluster that has not settled this many rounds after a drain or a rollout last made progress is reported as unsettled. */
const MOST_ROUNDS = 250;
/** A replacement that has to preempt holds up a drain or a rollout for this long. */
const DRAIN_PAUSE = 2;

export interface Scenario {
  /** Place afresh the movable pods of these scheduler names. */
  replay?: ReadonlySet<string>;
  /** Have the controllers replace those pods instead, a few at a time, once the rest of the scenario has settled. */
  restart?: ReadonlySet<string>;
  /** Those of `replay` or `restart` that the change under test leaves alone, so that their pods are not judged for being replayed. */
  unchanged?: ReadonlySet<string>;
  add?: readonly KubeObject[];
  /** Volcano's optional admission policy for pods is added too. */
  hasVolcanoPodPolicy?: boolean;
  /** Added objects whose controller never gets to its end, beyond what it makes of `add`. */
  stalled?: readonly { workload: string; message: string }[];
  /** Scale workloads to their autoscalers' maximum. */
  hpaMax?: boolean;
  /** Names or selectors of nodes, as is `fail`. An outage comes first, and settles before workloads are applied. */
  drain?: readonly string[];
  fail?: readonly string[];
  /** Then each of these is drained and comes back, in turn. The first `surge` nodes of each are replaced by new ones. */
  drainBatches?: readonly (readonly string[])[];
  surge?: number;
  /** These nodes are all cordoned at the start, drained batch by batch, and then deleted. */
  remove?: readonly (readonly string[])[];
  /** The keys of pods to delete without waiting for their kubelet, once the rest has settled. */
  forceDelete?: readonly string[];
  /**
   * Saves time in many small runs from one state: pods that are stuck there are not tried until something may help them.
   * The shortfall then leaves out those of workloads that the run does not touch.
   */
  passesOverStuck?: boolean;
  /** Jobs that arrive and end over time, once the rest has settled. */
  trace?: Trace;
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
  /** How often the descheduler runs during a trace. The default is five minutes. */
  deschedulingIntervalMs?: number;
}

/** How many of a round's pending pods have had their turn; in round 0, how many of a trace's jobs have arrived. */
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
  readonly controllers: ControllerManager;
  readonly volcanoJobs: VolcanoLifecycle;
  readonly replacements: ReplacementController;
  readonly availability: AvailabilityLog;
  readonly additions: Additions;
  readonly outage: Outage;
  readonly drain: Drain;
  readonly batches: DrainBatches;
  /** The keys of the pods that a replay or a restart has had placed again. */
  readonly requeued = new Set<string>();
  restarted: readonly Workload[] = [];
  /** Set once the scenario's trace begins. */
  player: TracePlayer | undefined = undefined;
  /** The pending pods that the schedulers pass over. */
  stuck: StuckPods | undefined;
  elapsedMs = 0;
  private readonly onProgress: ((progress: Progress) => void) | undefined;
  private readonly startedAt = performance.now();
  /** What the scenario does next, each time that the cluster has settled. */
  private readonly steps: (() => void)[] = [];
  private readonly evictorQueue: WorkQueue<SimulatedEvictor>;
  private readonly schedulerQueue: WorkQueue<SimulatedScheduler>;
  /** Whether this round has evicted, bound or started a pod, or changed what a scheduler sees in any other way. */
  private hasChanged = false;
  /** The last round in which a step began, or a drain or a rollout got further. */
  private lastProgress = 0;
  /** The rounds that a restart has taken, which a limit on rounds leaves out. */
  private restartRounds = 0;

  constructor(
    cluster: Cluster,
    setup: Setup,
    scenario: Scenario,
    options: RunOptions,
    onProgress?: (progress: Progress) => void,
    { quotas, stuck }: { quotas?: QuotaUsage; stuck?: StuckPods } = {},
  ) {
    cluster.useFeatures(mainSchedulerOf(setup)?.features ?? cluster.features);
    const events = new EventQueue(options.now);
    const api = new ClusterApi(cluster, events, quotas);
    if (scenario.hasVolcanoPodPolicy) api.mutatePod = applyVolcanoPodPolicy;
    this.inputs = { setup, scenario, options };
    this.onProgress = onProgress;
    this.cluster = cluster;
    this.api = api;
    this.events = events;
    this.random = new Random(options.seed);
    this.log = new SimulationLog(api, events);
    this.stuck = stuck;
    if (stuck) api.watch((event) => this.stuck?.mayBeHelpedBy(event) && (this.stuck = undefined));
    this.extenders = new SimulatedExtenders(api, setup, scenario.extenders);
    this.kubelets = new Kubelets(api, events);
    this.availability = new AvailabilityLog(api);
    const budgets = new DisruptionController(api, events);
    this.controllers = new ControllerManager(api, events, this.random);
    this.volcanoJobs = new VolcanoLifecycle(api, events, (pods, job) => this.additions.submit(pods, kindAndKey(job)));
    this.replacements = new ReplacementController(
      api,
      events,
      this.controllers,
      (pod) => !!(this.volcanoJobs.endingOf(pod) ?? this.player?.jobOf(pod)),
    );
    this.drain = new Drain(this);
    this.controllers.resumeRollouts();
    startTaintEviction(api, events);
    startDeviceTaintEviction(api, events);

    const conf = setup.find((config) => config.kind === 'volcano');
    const { replay, restart, add = [], fail = [], hpaMax } = scenario;
    if (replay) this.placeAgain(movablePods(cluster, replay), (pods) => requeue(api, pods));
    this.additions = new Additions(api, this.controllers, add, { hpaMax, hasDigests: !scenario.omissions?.isFormat1 });
    this.additions.applyOthers();
    budgets.syncAdded();
    api.claims.createAwaited();
    this.outage = markUnreachable(api, selectNodes(cluster, fail, 'fail'));
    const drained = selectNodes(cluster, scenario.drain ?? [], 'drain');
    const release = (): void => {
      this.additions.applyWorkloads();
      if (conf) submitAwaitedPods(api, this.additions);
      this.drain.start(drained);
    };
    if (fail.length > 0) this.steps.push(release);
    else release();
    this.batches = new DrainBatches(this, this.drain, scenario);
    for (const step of this.batches.steps) this.steps.push(step);
    for (const step of removeNodes(this, this.drain, scenario.remove ?? [])) this.steps.push(step);
    if (scenario.forceDelete) this.steps.push(() => this.forceDelete(scenario.forceDelete!));
    if (restart) this.steps.push(() => this.restart(restart));
    this.extenders.start();

    const report = (done: number, total: number): void => {
      if (!this.player) onProgress?.({ round: events.round, done, total });
    };
    const kubeSchedulers = setup.flatMap((config) =>
      config.kind === 'kube-scheduler' ? new SimulatedKubeScheduler(this, config.resolved, report) : [],
    );
    this.volcano = conf && new SimulatedVolcano(this, conf.resolved);
    this.schedulers = this.volcano ? [...kubeSchedulers, this.volcano] : kubeSchedulers;
    this.descheduler =
      policiesIn(setup).length > 0 ? new SimulatedDescheduler(this, setup, options.requireDestination) : undefined;
    // It would blur what a restart does, and if it loops no later step would come.
    if (this.descheduler && this.steps.length > 0) this.steps.push(() => {});
    this.evictorQueue = new WorkQueue(events, 'evict', (evictor) => evictor.cycle());
    this.schedulerQueue = new WorkQueue(events, 'schedule', (scheduler) =>
      scheduler.cycle(
        cluster.pendingPods((pod) => !this.stuck?.pods.has(pod) && scheduler.names.includes(pod.schedulerName)),
      ),
    );
  }

  /** Whether another round would change nothing. */
  get isSettled(): boolean {
    return this.events.round > 0 && this.events.isEmpty && this.steps.length === 0 && !this.player?.hasLooped;
  }

  run(watched?: PlayerHooks['watched']): this {
    const { events } = this;
    this.api.watch((event) => this.clusterChanged(event));
    while (!this.isSettled && !this.isOutOfRounds()) {
      if (events.round > 0 && events.isEmpty) {
        this.lastProgress = events.round;
        this.steps.shift()!();
      }
      events.runRound(() => this.startRound());
      if (this.inputs.scenario.restart && !this.runsDescheduler) this.restartRounds++;
    }
    const { trace } = this.inputs.scenario;
    if (trace) {
      const onProgress = (done: number, total: number): void => this.onProgress?.({ round: 0, done, total });
      this.player = new TracePlayer(this, trace, { onProgress, watched });
      this.player.play();
    }
    this.elapsedMs = performance.now() - this.startedAt;
    return this;
  }

  schedulerFor(pod: Pod): SimulatedScheduler | undefined {
    return this.schedulers.find(({ names }) => names.includes(pod.schedulerName));
  }

  /** For a pod that the run has left pending: the main cause, in a few words. */
  reasonFor(pod: Pod): string {
    return this.schedulerFor(pod)?.reasonFor(pod) ?? `no config was given for its scheduler, ${pod.schedulerName}`;
  }

  private get runsDescheduler(): boolean {
    return this.descheduler !== undefined && this.steps.length === 0 && !this.inputs.scenario.trace;
  }

  private get evictors(): SimulatedEvictor[] {
    return this.runsDescheduler ? [this.descheduler!, this.drain] : [this.drain];
  }

  private placeAgain(pods: readonly Pod[], how: (pods: readonly Pod[]) => void): void {
    for (const { key } of pods) this.requeued.add(key);
    how(pods);
  }

  private restart(schedulerNames: ReadonlySet<string>): void {
    this.api.watch((event) => event.type === 'pod-created' && !event.replaces && this.requeued.add(event.pod.key));
    this.placeAgain(movablePods(this.cluster, schedulerNames), (pods) => {
      this.restarted = restartPods(this, this.controllers, pods);
    });
  }

  private forceDelete(keys: readonly string[]): void {
    for (const pod of keys.flatMap((key) => this.cluster.pod(key) ?? [])) this.api.removePod(pod);
  }

  private isOutOfRounds(): boolean {
    const { round } = this.events;
    const { rounds } = this.inputs.options;
    if (rounds && round - this.restartRounds >= rounds) return true;
    const idle = round - this.lastProgress;
    if (rounds) return this.restartRounds > 0 && !this.runsDescheduler && idle >= MOST_ROUNDS;
    return idle >= MOST_ROUNDS || (idle > DRAIN_PAUSE && this.descheduler?.watch.isConfirmed === true);
  }

  private startRound(): void {
    this.hasChanged = false;
    for (const evictor of this.evictors) this.evictorQueue.add(evictor);
    for (const scheduler of this.schedulers) this.schedulerQueue.add(scheduler);
    this.events.add('roundEnd', () => this.endRound());
  }

  /** Any change may let a pending pod fit, so it earns every scheduler another pass. */
  private clusterChanged(event: ClusterEvent): void {
    const { events } = this;
    // During a trace each program keeps its own time.
    if (this.player) return;
    if (isProgress(event, events.isIn('reconcile'))) this.lastProgress = events.round;
    if (events.isIn('reconcile') || events.isIn('roundEnd')) return;
    this.hasChanged = true;
    for (const scheduler of this.schedulers) this.schedulerQueue.add(scheduler);
  }

  private endRound(): void {
    if (this.runsDescheduler) this.descheduler!.roundEnded();
    if (this.hasChanged) for (const evictor of this.evictors) if (evictor.hasWorkLeft) this.evictorQueue.add(evictor);
  }
}

/** Whether it is one of the changes that can happen only so often, unlike a preemption and the replacement of its victim. */
function isProgress(event: ClusterEvent, isControllers: boolean): boolean {
  if (event.type === 'pod-evicted') return event.cause.by === 'drain';
  if (event.type === 'pod-created') return !event.replaces;
  return event.type === 'pod-deleted' || (event.type === 'pod-updated' && isControllers);
}
