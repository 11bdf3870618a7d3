import type { PodEvent } from '../../apiserver/events.ts';
import { Refusal } from '../../apiserver/refusal.ts';
import { getOrCreate } from '../../base/collections.ts';
import { checkHeap } from '../../base/memory.ts';
import type { Pod } from '../../cluster/pod.ts';
import { WorkQueue } from '../../controllers/work-queue.ts';
import type { SimulationContext } from '../programs.ts';
import type { Job, Replica } from './job.ts';
import type { UsageLog } from './usage-log.ts';

const REPLICA_BYTES = 128;

/**
 * Makes the pods of a trace's jobs, replaces the evicted ones, and removes them when their time is up.
 *
 * A gang runs while it has its minimum on nodes, and starts from nothing each time that it regains it. Each pod of any
 * other job runs for the duration by itself.
 */
export class JobController {
  private readonly context: SimulationContext;
  private readonly usage: UsageLog;
  private readonly onEnd: (job: Job) => void;
  private readonly replicas = new WeakMap<Pod, Replica>();
  private readonly vacancies: WorkQueue<Replica>;
  /** By namespace, the jobs to try again when a pod goes. */
  private readonly overQuota = new Map<string, Set<Job>>();
  private readonly quotaQueue: WorkQueue<string>;
  /** For each gang or pod that runs, what stands for this run of it. An end that finds another here is void. */
  private readonly runs = new Map<Job | Replica, object>();

  constructor(context: SimulationContext, usage: UsageLog, onEnd: (job: Job) => void) {
    const { api, events } = context;
    this.context = context;
    this.usage = usage;
    this.onEnd = onEnd;
    this.vacancies = new WorkQueue(events, 'reconcile', (replica) => this.createPod(replica));
    this.quotaQueue = new WorkQueue(events, 'reconcile', (namespace) => this.retryOverQuota(namespace));
    api.watch((event) => event.type !== 'object' && this.podChanged(event));
  }

  /** Whether a job or a pod runs that will end. */
  get hasEndsAhead(): boolean {
    return this.runs.size > 0;
  }

  jobOf(pod: Pod): Job | undefined {
    return this.replicas.get(pod)?.job;
  }

  createPods(job: Job): void {
    checkHeap(job.traced.shape.replicas * REPLICA_BYTES, 'the trace');
    job.replicas = Array.from({ length: job.traced.shape.replicas }, (_, index) => ({
      job,
      index,
      pod: undefined,
      boundAt: undefined,
      isDone: false,
    }));
    job.replicas.every((replica) => this.createPod(replica));
  }

  /** For pods that no scheduler has acted on. */
  takeBackPods(job: Job): void {
    for (const { pod } of job.replicas.splice(0)) if (pod) this.context.api.removePod(pod);
    job.obstacle = undefined;
  }

  /** Takes all that is left of the job out of the cluster. */
  remove(job: Job): void {
    const { api, cluster } = this.context;
    this.usage.count(job, -1);
    job.isOver = true;
    this.runs.delete(job);
    for (const replica of job.replicas) {
      this.runs.delete(replica);
      if (replica.pod) api.removePod(replica.pod);
    }
    job.replicas = [];
    this.overQuota.get(job.traced.shape.namespace)?.delete(job);
    const group = job.isGang && cluster.objects.get('PodGroup', job.groupKey);
    if (group) api.delete(group);
    this.onEnd(job);
  }

  /** Gives false if the API server refuses it. */
  private createPod(replica: Replica): boolean {
    const { api, events } = this.context;
    const { job, index, pod: old } = replica;
    if (job.isOver || replica.isDone) return true;
    if (old) api.removePod(old);
    const pod = api.createPod(job.podObject(index, events.now), old);
    if (pod instanceof Refusal) {
      replica.pod = undefined;
      job.obstacle = `its pods are refused: ${pod.message}`;
      if (pod.overdrawn) getOrCreate(this.overQuota, job.traced.shape.namespace, () => new Set()).add(job);
      return false;
    }
    job.obstacle = undefined;
    replica.pod = pod;
    this.replicas.set(pod, replica);
    return true;
  }

  private retryOverQuota(namespace: string): void {
    const jobs = this.overQuota.get(namespace)!;
    const refused = new Set<object>();
    for (const job of jobs) {
      if (refused.has(job.traced.shape)) continue;
      if (job.replicas.every((replica) => replica.pod ?? this.createPod(replica))) jobs.delete(job);
      else refused.add(job.traced.shape);
    }
  }

  private podChanged({ type, pod }: PodEvent): void {
    if (type === 'pod-removed' && this.overQuota.get(pod.namespace)?.size) this.quotaQueue.add(pod.namespace);
    const replica = this.replicas.get(pod);
    if (replica?.pod !== pod || replica.job.isOver || replica.isDone) return;
    if (type === 'pod-bound') this.podBound(replica);
    else if (type === 'pod-evicted' || type === 'pod-deleted') this.podLost(replica);
  }

  private podBound(replica: Replica): void {
    const { job } = replica;
    const { now } = this.context.events;
    this.usage.count(job, -1);
    replica.boundAt = now;
    job.bound++;
    if (!job.isGang) this.startRun(replica, job, () => this.finishPod(replica));
    else if (!job.isRunning && job.bound >= job.traced.shape.minAvailable) {
      job.runsSince = now;
      this.startRun(job, job, () => this.finish(job));
    }
    this.usage.count(job, 1);
  }

  private podLost(replica: Replica): void {
    const { job, boundAt } = replica;
    this.vacancies.add(replica);
    if (boundAt === undefined) return;
    this.usage.count(job, -1);
    job.bound--;
    if (!job.isGang) {
      job.restarts++;
      this.usage.loseWork(replica.pod!, boundAt);
      this.runs.delete(replica);
    } else if (job.runsSince !== undefined && job.bound < job.traced.shape.minAvailable) {
      job.restarts++;
      for (const { pod, boundAt: since } of job.replicas)
        if (since !== undefined) this.usage.loseWork(pod!, Math.max(since, job.runsSince));
      job.runsSince = undefined;
      this.runs.delete(job);
    }
    replica.boundAt = undefined;
    this.usage.count(job, 1);
  }

  private startRun(runner: Job | Replica, job: Job, finish: () => void): void {
    const { events } = this.context;
    const { duration } = job.traced;
    job.start ??= events.now;
    if (duration === Infinity) return;
    const run = {};
    this.runs.set(runner, run);
    events.add('reconcile', () => this.runs.get(runner) === run && finish(), Math.round(duration * 1000));
  }

  private finishPod(replica: Replica): void {
    const { job } = replica;
    replica.isDone = true;
    if (++job.done === job.replicas.length) return this.finish(job);
    this.usage.count(job, -1);
    job.bound--;
    this.usage.count(job, 1);
    this.runs.delete(replica);
    this.context.api.removePod(replica.pod!);
    this.onEnd(job);
  }

  private finish(job: Job): void {
    job.end = this.context.events.now;
    this.remove(job);
  }
}
