import type { ClusterEvent } from '../../apiserver/events.ts';
import { groupBy } from '../../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../../base/memory.ts';
import type { Pod } from '../../cluster/pod.ts';
import { startOf, type Trace } from '../../snapshot/trace/trace.ts';
import { policiesIn } from '../descheduler/descheduler.ts';
import { SimulatedKubeScheduler } from '../kube-scheduler.ts';
import { selectNodes } from '../scenarios/select-nodes.ts';
import type { Simulation } from '../simulation.ts';
import { nextTick } from './alarm.ts';
import { ClusterChanges } from './cluster-changes.ts';
import { DeschedulerCycles } from './descheduler-cycles.ts';
import { Job, WITHDRAWN, objectNamesOf, schedulerOfRows } from './job.ts';
import { JobController } from './job-controller.ts';
import type { TimedProgram, TraceContext, WaitCause } from './programs.ts';
import { SchedulingQueue } from './scheduling-queue.ts';
import { UsageLog } from './usage-log.ts';
import { VolcanoCycles } from './volcano-cycles.ts';

const DAY_MS = 86_400_000;
/** The programs get this many turns after the last job has arrived or ended. */
const MOST_IDLE_TURNS = 1000;
/** With this many evictions in those turns that is a loop, and a job with this many restarts is part of it. */
const LOOP_EVICTIONS = 100;
const LOOP_RESTARTS = 10;
const JOBS_BETWEEN_REPORTS = 256;

export interface PlayerHooks {
  onProgress?: (arrived: number, total: number) => void;
  /** Told of a job's cause each time that its scheduler looks at it in vain, and of none when it runs. */
  watched?: { key: string; onCause: (cause: WaitCause | undefined) => void };
}

/** Plays a trace on a cluster that has settled. The clock jumps from each event to the next. */
export class TracePlayer {
  /** In the order of the file. */
  readonly jobs: readonly Job[];
  readonly usage: UsageLog;
  private readonly simulation: Simulation;
  private readonly trace: Trace;
  private readonly hooks: PlayerHooks;
  /** The simulated time of the trace's second 0. */
  private readonly zero: number;
  private readonly controller: JobController;
  private readonly volcano: VolcanoCycles | undefined;
  private readonly descheduler: DeschedulerCycles | undefined;
  private readonly queues: readonly SchedulingQueue[];
  private readonly programs: readonly TimedProgram[];
  private readonly watched: Job | undefined;
  /** Arrivals, deletions and changes of the cluster. */
  private eventsAhead = 0;
  /** Whether the programs were stopped at some time, because they kept evicting while no job arrived or ended. */
  private wasStopped = false;
  private isPlayed = false;
  private arrived = 0;
  private over = 0;
  private sinceProgress = { turns: 0, evicted: [] as Pod[], isLooping: false };

  constructor(simulation: Simulation, trace: Trace, hooks: PlayerHooks = {}) {
    const { cluster, api, events, random, extenders, log, volcano, descheduler, inputs } = simulation;
    this.simulation = simulation;
    this.trace = trace;
    this.hooks = hooks;
    this.zero = zeroOf(trace, events.now);
    const fallback = schedulerOfRows(inputs.setup);
    const objectNames = objectNamesOf(cluster, trace.jobs);
    this.jobs = trace.jobs.map((job, index) => {
      checkHeap(ENTRY_BYTES, 'the trace');
      const name = job.shape.schedulerName ?? fallback;
      return new Job(job, objectNames[index]!, this.timeOf(job.submit), name, volcano?.names.includes(name) ?? false);
    });
    this.watched = hooks.watched && this.jobs.find(({ key }) => key === hooks.watched!.key);
    this.usage = new UsageLog(simulation);
    this.controller = new JobController(simulation, this.usage, (job) => {
      if (job.isOver) this.over++;
      this.progressed();
    });

    const context: TraceContext = { cluster, api, events, random, extenders, log, takeTurn: () => this.takeTurn() };
    const conf = inputs.setup.find((config) => config.kind === 'volcano');
    this.volcano =
      conf &&
      new VolcanoCycles(context, volcano!, conf.resolved, this.controller, () => {
        if (this.watched?.isGang) this.reportCause((job) => this.volcano!.causeOf(job));
      });
    const kubeSchedulers = simulation.schedulers.filter((each) => each instanceof SimulatedKubeScheduler);
    this.queues = inputs.setup
      .filter((config) => config.kind === 'kube-scheduler')
      .map((config, i) => new SchedulingQueue(context, kubeSchedulers[i]!, config, (pod) => this.podFailed(pod, i)));
    const interval = inputs.options.deschedulingIntervalMs;
    this.descheduler = descheduler && new DeschedulerCycles(context, descheduler, policiesIn(inputs.setup), interval);
    this.programs = [...this.queues, this.volcano, this.descheduler].filter((each) => each !== undefined);
  }

  get hasLooped(): boolean {
    return this.wasStopped || this.descheduler?.hasLooped === true;
  }

  play(): void {
    const { cluster, api, events, inputs } = this.simulation;
    api.watch((event) => this.clusterChanged(event));
    for (const priorityClass of this.trace.priorityClasses) api.apply(priorityClass);
    const changes = new ClusterChanges(this.simulation, (pod) => this.jobOf(pod) !== undefined);
    // The scenario's outage or drain lasts, whatever those nodes did when they were recorded.
    const { fail = [], drain = [] } = inputs.scenario;
    const taken = new Set(selectNodes(cluster, [...fail, ...drain], 'fail').map(({ name }) => name));
    for (const change of this.trace.changes)
      if (!('node' in change && taken.has(change.node))) this.at(change.time, () => changes.apply(change));
    const ending = new Set(this.trace.changes.flatMap((change) => ('endedPod' in change ? change.endedPod : [])));
    for (const job of this.jobs) {
      checkHeap(ENTRY_BYTES, 'the trace');
      const { submit, deleted, podNames = [], shape } = job.traced;
      // A snapshot that was taken during a recording has some of its jobs already. But a pod that ran when it began, and
      // whose name a job then took, as in a StatefulSet, runs until its recorded end.
      for (const key of podNames.map((name) => `${shape.namespace}/${name}`)) if (!ending.has(key)) changes.endPod(key);
      this.at(submit, () => this.submit(job));
      if (deleted !== undefined) this.at(deleted, () => job.isOver || this.withdraw(job));
    }
    this.progressed();
    while (!events.isEmpty) events.runRound(() => {});
    this.isPlayed = true;
    this.volcano?.finish();
    for (const queue of this.queues) queue.finish();
  }

  /** A simulated time in the trace's seconds. */
  secondsOf(time: number): number {
    return (time - this.zero) / 1000;
  }

  jobOf(pod: Pod): Job | undefined {
    return this.controller.jobOf(pod);
  }

  /** Calls `look` while the cluster has a pod, and the group, of each shape of job. Those of the trace may all have left. */
  withEveryShape<T>(look: () => T): T {
    const { cluster, events } = this.simulation;
    return cluster.journal.whatIf(() => {
      for (const [job] of groupBy(this.jobs, ({ traced }) => traced.shape).values()) {
        if (job!.isGang) cluster.set(job!.groupObject());
        let index = 0;
        for (const { replicas } of job!.traced.shape.tasks) {
          cluster.set(job!.podObject(index, events.now));
          index += replicas;
        }
      }
      return look();
    });
  }

  /** For a job that waits when the trace has been played. */
  causeOf(job: Job): WaitCause | undefined {
    if (job.obstacle !== undefined) return { reason: job.obstacle, message: job.obstacle };
    if (job.isGang) return this.volcano!.causeOf(job);
    const pod = pendingPodOf(job);
    return pod && this.causeOfPod(pod);
  }

  private timeOf(seconds: number): number {
    return this.zero + Math.round(seconds * 1000);
  }

  private at(seconds: number, happen: () => unknown): void {
    const { events } = this.simulation;
    this.eventsAhead++;
    const run = (): void => {
      this.eventsAhead--;
      happen();
      this.progressed();
    };
    events.add('reconcile', run, this.timeOf(seconds) - events.now);
  }

  private submit(job: Job): void {
    if (this.arrived++ % JOBS_BETWEEN_REPORTS === 0) this.hooks.onProgress?.(this.arrived, this.jobs.length);
    this.usage.count(job, 1);
    if (job.isGang) this.volcano!.submit(job);
    else this.controller.createPods(job);
    if (job === this.watched && !job.isGang) this.reportCause(() => undefined);
  }

  private withdraw(job: Job): void {
    if (job.start === undefined) job.obstacle = WITHDRAWN;
    else job.end = this.simulation.events.now;
    this.controller.remove(job);
  }

  private clusterChanged(event: ClusterEvent): void {
    if (this.isPlayed) return;
    if (event.type === 'pod-evicted') this.sinceProgress.evicted.push(event.pod);
    if (this.watched?.isRunning || this.watched?.isOver) this.hooks.watched!.onCause(undefined);
    for (const program of this.programs) program.wake();
  }

  private progressed(): void {
    this.sinceProgress = { turns: 0, evicted: [], isLooping: false };
    for (const program of this.programs) program.wake();
  }

  private takeTurn(): boolean {
    if (this.over === this.jobs.length && this.eventsAhead === 0) return false;
    const { sinceProgress } = this;
    if (sinceProgress.isLooping) return false;
    if (++sinceProgress.turns <= MOST_IDLE_TURNS) return true;
    // A timer that changes nothing may tick for as long as there is something to wait for.
    if (sinceProgress.evicted.length < LOOP_EVICTIONS) return this.eventsAhead > 0 || this.controller.hasEndsAhead;
    this.wasStopped = true;
    this.giveUpLooping();
    return false;
  }

  /** Left alone, a job that is evicted again and again would end, as it never does in the real cluster. */
  private giveUpLooping(): void {
    const losses = groupBy(this.sinceProgress.evicted.splice(0), (pod) => this.jobOf(pod));
    this.sinceProgress.isLooping = true;
    for (const [job, pods] of losses) {
      if (!job || job.isOver || Math.min(job.restarts, pods.length) < LOOP_RESTARTS) continue;
      job.obstacle = 'it is evicted again and again before it can end';
      this.controller.remove(job);
    }
  }

  private podFailed(pod: Pod, queue: number): void {
    const own = this.watched && pendingPodOf(this.watched);
    if (own && this.queues[queue]!.arePeers(pod, own)) this.reportCause(() => this.causeOfPod(pod));
  }

  private reportCause(find: (job: Job) => WaitCause | undefined): void {
    const job = this.watched!;
    if (job.isOver || job.isRunning || job.submit > this.simulation.events.now) return;
    const cause = job.obstacle === undefined ? find(job) : this.causeOf(job);
    if (cause) this.hooks.watched!.onCause(cause);
  }

  private causeOfPod(pod: Pod): WaitCause {
    const reason = this.simulation.reasonFor(pod);
    return { reason, message: this.simulation.schedulerFor(pod)?.messageFor(pod) ?? reason };
  }
}

function pendingPodOf({ replicas }: Job): Pod | undefined {
  return replicas.find(({ pod }) => pod?.isPending)?.pod;
}

/** A trace starts no earlier than `now`. One with dates is moved by whole days, which keeps its times of day. */
function zeroOf(trace: Trace, now: number): number {
  const { origin } = trace;
  if (origin === undefined) return nextTick(now, 1000);
  return Math.round(origin) + nextTick(now - origin - startOf(trace) * 1000, DAY_MS);
}
