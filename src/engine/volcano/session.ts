import type { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import { assumePod, NO_RESERVATIONS, type Reservation } from '../../cluster/reservation.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { Framework } from '../framework/framework.ts';
import type { Behaviour } from './behaviour.ts';
import { refreshCache } from './cache.ts';
import type { Cause } from './causes.ts';
import type { ClusterInfo } from './cluster-info.ts';
import { deviceFrameworkOf } from './devices.ts';
import type { HyperNodeTree, MemberCache } from './hyper-nodes.ts';
import { frameworkOf } from './kube-plugins.ts';
import { byPosition, isPlaced, type JobInfo, type TaskInfo, type TaskStatus } from './model.ts';
import { NodeResources } from './node-resources.ts';
import type { VolcanoOptions } from './options.ts';
import { addTo, type Dimensions } from './resource-vector.ts';
import type { VolcanoEviction } from './result.ts';
import { Tiers } from './tiers.ts';

/** What stays the same from cycle to cycle. */
export interface SchedulerContext {
  cluster: Cluster;
  conf: ResolvedVolcano;
  options: VolcanoOptions;
  behaviour: Behaviour;
  random: Random;
  hyperNodeMembers: MemberCache;
  /** When each plugin that acts once a period last did so, in epoch milliseconds. */
  lastRuns: Map<string, number>;
}

/**
 * The state of one scheduling cycle.
 *
 * Each allocation and eviction is applied to the cluster at once, so that later filters and scores see it. It is also
 * recorded in the cluster's journal, so that a statement can be discarded.
 */
export class Session {
  readonly cluster: Cluster;
  readonly conf: ResolvedVolcano;
  readonly options: VolcanoOptions;
  readonly behaviour: Behaviour;
  readonly random: Random;
  readonly lastRuns: Map<string, number>;
  /** Epoch milliseconds. */
  readonly now: number;
  readonly clusterInfo: ClusterInfo;
  readonly dimensions: Dimensions;
  readonly nodeResources: NodeResources;
  readonly hyperNodes: HyperNodeTree;
  /** The kube-scheduler plugins that give a pod its volumes. Volcano runs them with or without its predicates plugin. */
  readonly binder: Framework;
  /** Undefined if the conf leaves device claims out. */
  readonly devices: Framework | undefined;
  /** Empty until the plugins have opened. */
  tiers: Tiers;
  /** In the order of the decisions. */
  readonly dispatched: TaskInfo[] = [];
  readonly evictions: VolcanoEviction[] = [];
  /** The tasks whose queue gate is to be lifted. A discarded statement does not take that back. */
  readonly ungated = new Set<TaskInfo>();
  /**
   * Set when the cycle ends. The journal then restores the cluster, but skips the session's own state: the result still
   * refers to `evictions`, and the jobs that the cycle touched are thrown away.
   */
  isClosed = false;
  /** The next time at which a plugin would answer otherwise, though the cluster stayed the same. */
  staleAt = Infinity;
  private sendsEvents = true;

  constructor(context: SchedulerContext, now: number) {
    const { cluster, conf, options, behaviour, random, lastRuns } = context;
    const { clusterInfo, capacity, hyperNodes } = refreshCache(context);
    this.cluster = cluster;
    this.conf = conf;
    this.options = options;
    this.behaviour = behaviour;
    this.random = random;
    this.lastRuns = lastRuns;
    this.now = now;
    this.clusterInfo = clusterInfo;
    this.dimensions = clusterInfo.dimensions;
    this.nodeResources = new NodeResources(cluster, clusterInfo, capacity, behaviour);
    this.hyperNodes = hyperNodes;
    this.binder = frameworkOf(cluster, conf.features, ['VolumeBinding']);
    this.devices = deviceFrameworkOf(cluster, conf);
    this.tiers = new Tiers([], behaviour);
  }

  /** Whether a time, in epoch milliseconds, has come. Plugins ask this, so that a simulation knows which time it may skip. */
  readonly hasCome = (time: number): boolean => {
    if (time > this.now) this.staleAt = Math.min(this.staleAt, time);
    return time <= this.now;
  };

  /** The jobs that an action may have work for. The others have no pending pod, are enqueued, and are not starving. */
  get awakeJobs(): readonly JobInfo[] {
    return [...this.clusterInfo.awakeJobs].sort(byPosition);
  }

  /** All jobs. Reading them costs each cycle as much as the cluster is large. */
  get jobs(): readonly JobInfo[] {
    return this.clusterInfo.jobs;
  }

  runs(action: string): boolean {
    return this.conf.actions.some(({ name }) => name === action);
  }

  /** Returns the enqueued jobs that pass `jobValid`, and sets `cause` on those that fail it. */
  activeJobs(among = this.awakeJobs): JobInfo[] {
    const enqueued = among.filter((job) => job.phase !== 'Pending' && !job.awaitsPods && !job.unsupported);
    for (const job of enqueued) job.cause = this.tiers.whyInvalid(job);
    return enqueued.filter(({ cause }) => !cause);
  }

  /** The pending tasks of a job or a subgroup in task order, without those that have scheduling gates. */
  pendingTasks({ tasks }: Pick<JobInfo, 'tasks'>, withQueueGate = false): TaskInfo[] {
    return tasks
      .filter(
        ({ status, isGated, awaitsQueue }) => status === 'Pending' && (!isGated || (withQueueGate && awaitsQueue)),
      )
      .sort(this.tiers.compareTasks);
  }

  /**
   * Volcano's `Statement`: commits the changes that `work` makes if it returns true, else discards them. Calls may
   * nest.
   */
  inStatement(work: () => boolean): boolean {
    const { journal } = this.cluster;
    let isKept = false;
    journal.begin();
    try {
      return (isKept = work());
    } finally {
      if (isKept) journal.commit();
      else journal.undo();
    }
  }

  /**
   * The node must have passed the task's filters. Returns false, and sets only `task.cause`, if a plugin refuses the
   * placement. backfill does not heed that.
   */
  allocate(task: TaskInfo, node: Node, heedsRefusal = true): boolean {
    task.reservations = this.binder.reserve(task.pod, node);
    if (this.devices?.dependsOnPod(task.pod))
      task.reservations = [...task.reservations, ...this.devices.reserve(task.pod, node)];
    const cards = this.reserve(task, node);
    if (cards && cards.length > 0) task.reservations = [...task.reservations, ...cards];
    return this.place(task, 'Allocated', node, task.reservations, heedsRefusal);
  }

  /** Returns false, and changes nothing, if a plugin cannot reserve for the task there, or refuses the placement. */
  pipeline(task: TaskInfo, node: Node, hasEvicted = false): boolean {
    const cards = this.reserve(task, node);
    if (!cards || !this.place(task, 'Pipelined', node, cards, true)) return false;
    if (hasEvicted && this.behaviour.nominates) task.nominatedNode = node;
    return true;
  }

  /** Asks how things would stand without the victims. No plugin gets an event. */
  without<T>(victims: readonly TaskInfo[], ask: () => T): T {
    this.sendsEvents = false;
    try {
      return this.cluster.journal.whatIf(() => {
        for (const victim of victims) this.evict(victim, 'preempt');
        return ask();
      });
    } finally {
      this.sendsEvents = true;
    }
  }

  unpipeline(task: TaskInfo): void {
    this.cluster.unbind(task.pod);
    this.transition(task, 'Pending', undefined);
  }

  evict(victim: TaskInfo, action: VolcanoEviction['action'], preemptor?: TaskInfo): void {
    this.evictions.push({ pod: victim.pod, node: victim.node!, action, preemptor: preemptor?.pod });
    this.onUndo(() => this.evictions.pop());
    this.cluster.unbind(victim.pod);
    this.transition(victim, 'Releasing', victim.node);
  }

  /** Marks the `Allocated` tasks for binding. This cannot be undone, so do not call it inside a statement. */
  dispatch(tasks: readonly TaskInfo[]): void {
    for (const task of tasks) {
      if (task.status !== 'Allocated') continue;
      task.status = 'Binding';
      this.dispatched.push(task);
    }
  }

  private reserve(task: TaskInfo, node: Node): readonly Reservation[] | false {
    let reservations = NO_RESERVATIONS;
    for (const hook of this.tiers.all('reserve')) {
      const reservation = hook(task, node);
      if (reservation === false) return false;
      if (reservation) reservations = [...reservations, reservation];
    }
    return reservations;
  }

  private place(
    task: TaskInfo,
    status: TaskStatus,
    node: Node,
    reservations: readonly Reservation[],
    heedsRefusal: boolean,
  ): boolean {
    const work = (): boolean => {
      assumePod(this.cluster, task.pod, node, reservations);
      const refusal = this.transition(task, status, node);
      if (refusal && heedsRefusal) task.cause = refusal;
      return !(refusal && heedsRefusal);
    };
    if (this.tiers.all('allocateEvent').length === 0) return work();
    if (this.inStatement(work)) return true;
    task.lastTransaction = undefined;
    return false;
  }

  /** Gives the first refusal of a plugin. */
  private transition(task: TaskInfo, status: TaskStatus, node: Node | undefined): Cause | undefined {
    const { status: statusBefore, node: nodeBefore } = task;
    this.setStatus(task, status, node);
    task.lastTransaction = task.nominatedNode = undefined;
    this.onUndo(() => {
      this.setStatus(task, statusBefore, nodeBefore);
      if (statusBefore === 'Pending' && node) task.lastTransaction = { status, node };
      this.sendEvent(task, (node ?? nodeBefore)!);
    });
    return this.sendEvent(task, (node ?? nodeBefore)!);
  }

  private sendEvent(task: TaskInfo, node: Node): Cause | undefined {
    if (!this.sendsEvents) return undefined;
    let refusal: Cause | undefined;
    if (task.status === 'Pending' || task.status === 'Releasing')
      for (const hook of this.tiers.all('deallocateEvent')) hook(task, node);
    else
      for (const hook of this.tiers.all('allocateEvent')) {
        const answer = hook(task, node);
        refusal ??= answer;
      }
    return refusal;
  }

  private onUndo(step: () => void): void {
    this.cluster.journal.record(() => this.isClosed || step());
  }

  private setStatus(task: TaskInfo, status: TaskStatus, node: Node | undefined): void {
    this.clusterInfo.wake(task.job);
    task.job.wasTouched = true;
    this.updateTotals(task, -1);
    task.status = status;
    task.node = node;
    this.updateTotals(task, 1);
  }

  /** Adds the task to its job's counts and its node's usage (sign 1), or removes it from them (sign -1). */
  private updateTotals(task: TaskInfo, sign: number): void {
    const { job, status, node, request } = task;
    const isAllocated = isPlaced(status) || status === 'Pipelined';
    job.count(task, sign);
    if (node)
      this.nodeResources.subtract(request, node.index, status === 'Pipelined' ? 0 : sign, isAllocated ? sign : 0);
    if (!isAllocated) return;
    addTo(job.allocated, request.amounts, sign);
    for (const hook of this.tiers.all('allocatedChanged')) hook(task, sign);
  }
}
