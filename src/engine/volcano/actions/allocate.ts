import { getOrCreate, sumOf } from '../../../base/collections.ts';
import type { Job, Task } from '../model.ts';
import { fits } from '../room.ts';
import type { Search } from '../search.ts';
import type { Session } from '../session.ts';
import { Turns, type Action } from './action.ts';

/** Places pods that have requests. A job's turn lasts until its gang is ready, and after that for one pod. */
export const allocate: Action = (session, search, args) => {
  const { tiers, behaviour } = session;
  if (!session.runs('enqueue'))
    for (const job of session.jobs) if (job.phase === 'Pending' && !job.unsupported) job.phase = 'Inqueue';
  // A turn that places nothing matters only where it refreshes a stale order of queues.
  const turns = new Turns(
    session,
    session.activeJobs().filter(({ tally }) => behaviour.requeuesEarly || tally.pending > tally.bestEffort),
  );
  const allocations = new Map<Job, Allocation>();
  const cachesErrors = args['predicateErrorCacheEnable'] !== false;

  for (let queue; (queue = turns.queues.pop());) {
    const jobs = turns.jobsOf(queue);
    const job = tiers.isOverused(queue) ? undefined : jobs.pop();
    if (!job) continue;
    if (behaviour.requeuesEarly) turns.queues.push(queue);
    const allocation = getOrCreate(allocations, job, () => new Allocation(session, search, job, cachesErrors));
    if (allocation.takeTurn()) jobs.push(job);
    if (!behaviour.requeuesEarly) turns.queues.push(queue);
  }
};

/** One job's way through the action. */
class Allocation {
  private readonly session: Session;
  private readonly search: Search;
  private readonly job: Job;
  private readonly tasks: readonly Task[];
  /** False where remembering which nodes refused a pod could not change the answer for the next. */
  private readonly cachesErrors: boolean;
  private readonly failedRoles = new Map<string, Task>();
  private next = 0;

  constructor(session: Session, search: Search, job: Job, cachesErrors: boolean) {
    this.session = session;
    this.search = search;
    this.job = job;
    this.tasks = session.pendingTasks(job).filter(({ demand }) => !demand.isBestEffort);
    const isUnlikeFirst = ({ pod }: Task): boolean => pod.signature.specInfo !== this.tasks[0]!.pod.signature.specInfo;
    const gainsByPeers = ({ pod: { spec } }: Task): boolean =>
      Boolean(spec.affinity?.podAffinity ?? spec.topologySpreadConstraints);
    this.cachesErrors = cachesErrors && this.tasks.some((task) => isUnlikeFirst(task) || gainsByPeers(task));
  }

  /** True if the job should get another turn. */
  takeTurn(): boolean {
    const { session, job } = this;
    const { tiers } = session;
    const first = this.next;
    let goesOn = false;
    // A job that is not ready, but may keep its room, binds nothing: its pods just hold their places for this cycle.
    session.attempt(() => {
      goesOn = this.placeUntilReady();
      return tiers.isReady(job) || tiers.isPipelined(job);
    });
    if (tiers.isReady(job)) session.dispatch(this.tasks.slice(first, this.next));
    return goesOn;
  }

  private placeUntilReady(): boolean {
    const { session, job, tasks } = this;
    const { tiers, room, behaviour } = session;
    const refusals = this.cachesErrors && !tiers.isReady(job) ? new Map<string, Uint8Array>() : undefined;
    while (this.next < tasks.length) {
      const task = tasks[this.next++]!;
      const { role, demand } = task;
      task.cause =
        tiers.whyNotAllocatable(job.queue, demand.amounts) ?? (role ? this.failedRoles.get(role)?.cause : undefined);
      if (task.cause) continue;

      const remembers = refusals && (role || behaviour.cachesErrorsWithoutRole);
      const node = this.search.place(
        task,
        remembers ? getOrCreate(refusals, role, () => new Uint8Array(session.cluster.slots.length)) : undefined,
      );
      if (!node) {
        this.failedRoles.set(role, task);
        if (behaviour.triesOtherRoles && this.canStillStart()) continue;
        return false;
      }
      if (fits(demand, room.idle, node.index)) session.allocate(task, node);
      else session.pipeline(task, node);
      if (tiers.isReady(job)) return this.next < tasks.length;
    }
    return false;
  }

  private canStillStart(): boolean {
    const { job, failedRoles } = this;
    if (job.minMember === job.tasks.length) return false;
    if (!job.ignoresRoles) {
      return job.roleMinimums.every(
        ([role, least]) => !failedRoles.has(role) || job.role(role).ready + job.role(role).bestEffort >= least,
      );
    }
    const lost = sumOf(failedRoles.keys(), (role) => job.role(role).pending);
    return job.tally.ready + job.tally.pending - lost >= job.minMember;
  }
}
