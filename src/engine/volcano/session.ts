import type { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { Framework } from '../framework/framework.ts';
import { assumePod } from '../framework/reservation.ts';
import type { Behaviour } from './behaviour.ts';
import { Census } from './census.ts';
import { frameworkOf } from './kube-plugins.ts';
import { isPlaced, type Job, type Status, type Task } from './model.ts';
import type { BatchOptions } from './options.ts';
import type { BatchEviction } from './result.ts';
import { Room } from './room.ts';
import { Tiers } from './tiers.ts';
import { setAsideUnsupported } from './unsupported.ts';
import { addTo, type Dimensions } from './vector.ts';

/** What stays the same from cycle to cycle. */
export interface Setting {
  cluster: Cluster;
  conf: ResolvedVolcano;
  options: BatchOptions;
  behaviour: Behaviour;
  random: Random;
}

/**
 * The state of one cycle. Every step shows in the cluster at once, so that filters and scores see it, and goes
 * into the cluster's journal, so that an attempt can be taken back.
 */
export class Session {
  readonly cluster: Cluster;
  readonly conf: ResolvedVolcano;
  readonly options: BatchOptions;
  readonly behaviour: Behaviour;
  readonly random: Random;
  /** Epoch milliseconds. */
  readonly now: number;
  readonly census: Census;
  readonly dimensions: Dimensions;
  readonly jobs: readonly Job[];
  readonly room: Room;
  /** The kube-scheduler plugins that give a pod its volumes. Volcano runs them with or without its predicates plugin. */
  readonly binder: Framework;
  /** Empty until the plugins have opened. */
  tiers: Tiers;
  /** In the order of the decisions. */
  readonly dispatched: Task[] = [];
  readonly evictions: BatchEviction[] = [];
  /** Set once the result is made. The journal then takes back the cluster's changes, but need not take back these. */
  isClosed = false;

  constructor({ cluster, conf, options, behaviour, random }: Setting, now: number) {
    this.cluster = cluster;
    this.conf = conf;
    this.options = options;
    this.behaviour = behaviour;
    this.random = random;
    this.now = now;
    this.census = new Census(cluster, options, behaviour);
    this.dimensions = this.census.dimensions;
    this.jobs = [...this.census.jobs.values()];
    if (options.skipsUnsupported) for (const job of this.jobs) setAsideUnsupported(job, conf);
    this.room = new Room(cluster, this.census, (node) => this.isUsable(node));
    this.binder = frameworkOf(cluster, ['VolumeBinding']);
    this.tiers = new Tiers([], behaviour);
  }

  runs(action: string): boolean {
    return this.conf.actions.some(({ name }) => name === action);
  }

  /** The enqueued jobs that have the pods to start. The others are given their `cause`. */
  activeJobs(): Job[] {
    const enqueued = this.jobs.filter((job) => job.phase !== 'Pending' && !job.awaitsPods && !job.unsupported);
    for (const job of enqueued) job.cause = this.tiers.whyInvalid(job);
    return enqueued.filter(({ cause }) => !cause);
  }

  /** In the order in which they are placed. */
  pendingTasks(job: Job): Task[] {
    return job.tasks.filter(({ status, isGated }) => status === 'Pending' && !isGated).sort(this.tiers.compareTasks);
  }

  /** Keeps the steps that `work` takes only if it gives true. Attempts nest. */
  attempt(work: () => boolean): boolean {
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

  allocate(task: Task, node: Node): void {
    task.reservations = this.binder.reserve(task.pod, node);
    assumePod(this.cluster, task.pod, node, task.reservations);
    this.move(task, 'Allocated', node);
  }

  pipeline(task: Task, node: Node): void {
    this.cluster.bind(task.pod, node);
    this.move(task, 'Pipelined', node);
  }

  unpipeline(task: Task): void {
    this.cluster.unbind(task.pod);
    this.move(task, 'Pending', undefined);
  }

  evict(victim: Task, action: BatchEviction['action'], preemptor: Task): void {
    this.evictions.push({ pod: victim.pod, node: victim.node!, action, preemptor: preemptor.pod });
    this.onUndo(() => this.evictions.pop());
    this.cluster.unbind(victim.pod);
    this.move(victim, 'Releasing', victim.node);
  }

  /** Turns the allocated ones among the tasks into binds. Not for use inside an attempt. */
  dispatch(tasks: readonly Task[]): void {
    for (const task of tasks) {
      if (task.status !== 'Allocated') continue;
      task.status = 'Binding';
      this.dispatched.push(task);
    }
  }

  private move(task: Task, status: Status, node: Node | undefined): void {
    const { status: statusBefore, node: nodeBefore } = task;
    this.put(task, status, node);
    task.attempt = undefined;
    this.onUndo(() => {
      this.put(task, statusBefore, nodeBefore);
      if (statusBefore === 'Pending' && node) task.attempt = { status, node };
    });
  }

  private onUndo(step: () => void): void {
    this.cluster.journal.record(() => this.isClosed || step());
  }

  private put(task: Task, status: Status, node: Node | undefined): void {
    this.account(task, -1);
    task.status = status;
    task.node = node;
    this.account(task, 1);
  }

  private account(task: Task, sign: number): void {
    const { job, status, node, demand } = task;
    const holds = isPlaced(status) || status === 'Pipelined';
    job.count(task, sign);
    if (node) this.room.take(demand, node.index, status === 'Pipelined' ? 0 : sign, holds ? sign : 0);
    if (!holds) return;
    addTo(job.held, demand.amounts, sign);
    for (const hook of this.tiers.all('heldChanged')) hook(task, sign);
  }

  private isUsable(node: Node): boolean {
    const { nodeSelector } = this.options;
    if (nodeSelector.length > 0 && !nodeSelector.some(([key, value]) => node.label(key) === value)) return false;
    return !this.behaviour.skipsUnreadyNodes || node.isReady;
  }
}
