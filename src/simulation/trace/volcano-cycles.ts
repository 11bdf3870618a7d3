import { compareText, getOrCreate } from '../../base/collections.ts';
import { findPlugin, type ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { describeCause } from '../../engine/volcano/causes.ts';
import type { CycleResult, GroupState } from '../../engine/volcano/result.ts';
import type { JobShape } from '../../snapshot/trace/trace.ts';
import type { SimulatedVolcano } from '../volcano/volcano.ts';
import { Alarm, nextTick } from './alarm.ts';
import type { Job } from './job.ts';
import type { JobController } from './job-controller.ts';
import type { TimedProgram, TraceContext, WaitCause } from './programs.ts';

/** vc-scheduler's default `--schedule-period`. */
const PERIOD_MS = 1000;

/** The gangs of one shape that wait to be enqueued, in Volcano's order. Those before `shown` have a PodGroup. */
interface Backlog {
  jobs: Job[];
  /** The index of the first that is not enqueued. */
  first: number;
  shown: number;
}

/**
 * Runs Volcano once a period, but only in the periods in which it could decide something new. As Volcano's controller
 * does, it makes a gang's pods once its group is enqueued. That takes no time, so they may be bound in the same period.
 *
 * If a cycle refuses to enqueue a group, it refuses the younger groups of that shape too, and such groups count for
 * nothing else. So they are kept out of the cluster until their turn may have come, and a long queue costs no more than a
 * short one.
 */
export class VolcanoCycles implements TimedProgram {
  private readonly context: TraceContext;
  private readonly volcano: SimulatedVolcano;
  private readonly controller: JobController;
  private readonly onCycle: () => void;
  private readonly alarm: Alarm;
  private readonly backlogs = new Map<JobShape, Backlog>();
  private readonly shuffles: boolean;
  /** An extender may tell groups apart by their names. */
  private readonly showsAll: boolean;
  private arrivals: Job[] = [];
  /** The groups that the last session gave their minimum. */
  private started: string[] = [];
  /** The cluster's revision at the last session. */
  private decidedAt = -1;
  private lastCycle = -Infinity;
  private states: Map<string, GroupState> | undefined = undefined;

  constructor(
    context: TraceContext,
    volcano: SimulatedVolcano,
    conf: ResolvedVolcano,
    controller: JobController,
    onCycle: () => void,
  ) {
    this.context = context;
    this.volcano = volcano;
    this.controller = controller;
    this.onCycle = onCycle;
    this.alarm = new Alarm(context.events, 'schedule', () => this.cycle());
    this.shuffles = conf.actions.some(({ name }) => name === 'shuffle');
    this.showsAll = findPlugin(conf, 'extender') !== undefined;
  }

  submit(job: Job): void {
    this.arrivals.push(job);
  }

  wake(): void {
    this.wakeAt(this.context.events.now);
  }

  /** Leaves the cluster with every group that still waits, and Volcano's result with the cause of each. */
  finish(): void {
    this.takeArrivals();
    for (const backlog of this.backlogs.values()) {
      this.show(backlog, Infinity);
      // As without a trace, they count as pending pods.
      for (const job of backlog.jobs) if (!job.isOver && job.replicas.length === 0) this.controller.createPods(job);
    }
    this.decide();
  }

  /** As of the last cycle. */
  causeOf(job: Job): WaitCause | undefined {
    const backlog = job.replicas.length === 0 ? this.backlogs.get(job.traced.shape) : undefined;
    const lastShown = backlog?.jobs[backlog.shown - 1];
    const cause = (this.stateOf(job) ?? (lastShown && this.stateOf(lastShown)))?.cause;
    return cause && { reason: cause.reason, message: describeCause(cause) };
  }

  private wakeAt(time: number): void {
    this.alarm.set(Math.max(nextTick(time, PERIOD_MS), this.lastCycle + PERIOD_MS));
  }

  private cycle(): void {
    const { context, volcano } = this;
    if (!context.takeTurn()) return;
    const isAwaited = this.arrivals.length + this.backlogs.size > 0 || context.cluster.hasPendingPods;
    if (!isAwaited && !this.shuffles) return this.markRunning();
    this.lastCycle = context.events.now;
    const lone = this.backlogs.size === 0 && this.arrivals.length === 1 ? this.arrivals[0] : undefined;
    this.markRunning();
    this.takeArrivals();
    const isStale = context.cluster.revision !== this.decidedAt || context.events.now >= volcano.result.staleAt;
    if (isStale && !this.enqueuesLoneGang(lone)) {
      this.runSession();
      if (this.startEnqueued()) this.runSession();
    }
    this.startEnqueued();
    this.wakeAt(volcano.result.staleAt);
    this.onCycle();
  }

  /** The newest releases do this a cycle after the binds. It is not worth a session, nor the one that would follow it. */
  private markRunning(): void {
    const { api, cluster } = this.context;
    for (const group of this.started.splice(0).flatMap((key) => cluster.objects.get('PodGroup', key) ?? []))
      if (group.status?.phase === 'Inqueue') api.apply({ ...group, status: { ...group.status, phase: 'Running' } });
  }

  /**
   * A short cut for the commonest cycle, in which one gang has come and nothing else waits. Its pods do not bear on
   * whether it is enqueued, unless a quota counts them. So they are made first, and one session does the work of two.
   */
  private enqueuesLoneGang(job: Job | undefined): boolean {
    const { api, cluster } = this.context;
    if (
      !job ||
      job.isOver ||
      this.shuffles ||
      cluster.hasPendingPods ||
      api.quotas.hasQuotas(job.traced.shape.namespace)
    )
      return false;
    this.controller.createPods(job);
    const result = this.decide();
    if (this.isEnqueued(job)) this.carryOut(result);
    else this.controller.takeBackPods(job);
    return job.replicas.length > 0;
  }

  private runSession(): void {
    let result = this.decide();
    while (this.showMore()) result = this.decide();
    this.carryOut(result);
  }

  private decide(): CycleResult {
    this.states = undefined;
    this.decidedAt = this.context.cluster.revision;
    return this.volcano.decide();
  }

  private carryOut(result: CycleResult): void {
    this.volcano.carryOut(result);
    this.started = result.awakeGroups
      .filter(({ placed, minMember, phase }) => phase === 'Inqueue' && placed >= Math.max(1, minMember))
      .map(({ key }) => key);
  }

  private takeArrivals(): void {
    for (const job of this.arrivals.sort((a, b) => compareText(a.groupKey, b.groupKey)))
      getOrCreate(this.backlogs, job.traced.shape, () => ({ jobs: [], first: 0, shown: 0 })).jobs.push(job);
    this.arrivals = [];
    for (const [shape, backlog] of this.backlogs) {
      while (backlog.jobs[backlog.first]?.isOver) backlog.first++;
      backlog.shown = Math.max(backlog.shown, backlog.first);
      if (backlog.first === backlog.jobs.length) this.backlogs.delete(shape);
      // With two, a cycle that enqueues one need not be decided again.
      else this.show(backlog, this.showsAll ? Infinity : backlog.first + 2);
    }
  }

  /** Where the cycle enqueues the last group that it was shown, it may have room for more. */
  private showMore(): boolean {
    let hasShown = false;
    for (const backlog of this.backlogs.values()) {
      const { jobs, first, shown } = backlog;
      if (shown === jobs.length || (!jobs[shown - 1]!.isOver && !this.isEnqueued(jobs[shown - 1]!))) continue;
      this.show(backlog, shown + (shown - first));
      hasShown = true;
    }
    return hasShown;
  }

  private show(backlog: Backlog, until: number): void {
    for (; backlog.shown < Math.min(until, backlog.jobs.length); backlog.shown++) {
      const job = backlog.jobs[backlog.shown]!;
      const refusal = job.isOver ? undefined : this.context.api.apply(job.groupObject());
      if (refusal) job.obstacle = `its PodGroup is refused: ${refusal.message}`;
    }
  }

  /** Gives true if any gang got its pods. */
  private startEnqueued(): boolean {
    let hasCreated = false;
    for (const [shape, backlog] of this.backlogs) {
      for (const job of backlog.jobs.slice(backlog.first, backlog.shown)) {
        if (job.isOver || job.replicas.length > 0 || !this.isEnqueued(job)) continue;
        this.controller.createPods(job);
        hasCreated = true;
      }
      while (backlog.jobs[backlog.first]?.replicas.length) backlog.first++;
      if (backlog.first === backlog.jobs.length) this.backlogs.delete(shape);
    }
    return hasCreated;
  }

  private isEnqueued(job: Job): boolean {
    return (this.stateOf(job)?.phase ?? 'Pending') !== 'Pending';
  }

  private stateOf({ groupKey }: Job): GroupState | undefined {
    const { result } = this.volcano;
    this.states ??= new Map(result.awakeGroups.map((state) => [state.key, state]));
    const isAtRest = !this.states.has(groupKey) && this.context.cluster.objects.get('PodGroup', groupKey);
    return isAtRest ? result.groups.find(({ key }) => key === groupKey) : this.states.get(groupKey);
  }
}
