// Matches pkg/scheduler/actions/allocate/allocate.go in Volcano.
import { getOrCreate, sumOf } from '../../../base/collections.ts';
import type { JobInfo, TaskInfo } from '../model.ts';
import { fits } from '../node-resources.ts';
import type { NodeSearch } from '../node-search.ts';
import type { Session } from '../session.ts';
import { JobsByQueue, type Action } from './action.ts';

/** Places pods that have requests. A job's first turn lasts until its gang is ready. Later turns place one pod each. */
export const allocate: Action = (session, search, args) => {
  const { tiers, behaviour } = session;
  if (!session.runs('enqueue'))
    for (const job of session.jobs) if (job.phase === 'Pending' && !job.unsupported) job.phase = 'Inqueue';
  // Skip jobs that have nothing to place. With `requeuesEarly` they must stay, since even an empty turn re-ranks the
  // queue.
  const jobsByQueue = new JobsByQueue(
    session,
    session.activeJobs().filter(({ counts }) => behaviour.requeuesEarly || counts.pending > counts.bestEffort),
  );
  const allocators = new Map<JobInfo, JobAllocator>();
  const cachesErrors = args['predicateErrorCacheEnable'] !== false;

  for (let queue; (queue = jobsByQueue.queues.pop());) {
    const jobs = jobsByQueue.jobsOf(queue);
    const job = tiers.isOverused(queue) ? undefined : jobs.pop();
    if (!job) continue;
    if (behaviour.requeuesEarly) jobsByQueue.queues.push(queue);
    const allocator = getOrCreate(allocators, job, () => new JobAllocator(session, search, job, cachesErrors));
    if (allocator.takeTurn()) jobs.push(job);
    if (!behaviour.requeuesEarly) jobsByQueue.queues.push(queue);
  }
};

/** Places the pending tasks of one job, and remembers between turns where it stopped. */
class JobAllocator {
  private readonly session: Session;
  private readonly search: NodeSearch;
  private readonly job: JobInfo;
  private readonly tasks: readonly TaskInfo[];
  /**
   * Whether to use the predicate error cache. It changes a result only if a node that failed one pod could accept the
   * next: when the pods differ, or when placing one can satisfy another's affinity or spread. Otherwise it is skipped.
   */
  private readonly cachesErrors: boolean;
  private readonly failedRoles = new Map<string, TaskInfo>();
  private next = 0;

  constructor(session: Session, search: NodeSearch, job: JobInfo, cachesErrors: boolean) {
    this.session = session;
    this.search = search;
    this.job = job;
    this.tasks = session.pendingTasks(job).filter(({ request }) => !request.isBestEffort);
    const differsFromFirst = ({ pod }: TaskInfo): boolean =>
      pod.signature.specInfo !== this.tasks[0]!.pod.signature.specInfo;
    const dependsOnOtherPods = ({ pod: { spec } }: TaskInfo): boolean =>
      Boolean(spec.affinity?.podAffinity ?? spec.topologySpreadConstraints);
    this.cachesErrors = cachesErrors && this.tasks.some((task) => differsFromFirst(task) || dependsOnOtherPods(task));
  }

  /** True if the job should get another turn. */
  takeTurn(): boolean {
    const { session, job } = this;
    const { tiers } = session;
    const first = this.next;
    let needsAnotherTurn = false;
    // A job that is pipelined but not ready binds nothing. Its pods only hold their nodes until the cycle ends.
    session.inStatement(() => {
      needsAnotherTurn = this.placeUntilReady();
      return tiers.isReady(job) || tiers.isPipelined(job);
    });
    if (tiers.isReady(job)) session.dispatch(this.tasks.slice(first, this.next));
    return needsAnotherTurn;
  }

  private placeUntilReady(): boolean {
    const { session, job, tasks } = this;
    const { tiers, nodeResources, behaviour } = session;
    const errorCache = this.cachesErrors && !tiers.isReady(job) ? new Map<string, Uint8Array>() : undefined;
    while (this.next < tasks.length) {
      const task = tasks[this.next++]!;
      const { role, request } = task;
      task.cause =
        tiers.whyNotAllocatable(job.queue, request.amounts) ?? (role ? this.failedRoles.get(role)?.cause : undefined);
      if (task.cause) continue;

      const usesCache = errorCache && (role || behaviour.cachesErrorsWithoutRole);
      const node = this.search.place(
        task,
        usesCache ? getOrCreate(errorCache, role, () => new Uint8Array(session.cluster.slots.length)) : undefined,
      );
      if (!node) {
        this.failedRoles.set(role, task);
        if (behaviour.triesOtherRoles && this.canStillBecomeReady()) continue;
        return false;
      }
      if (fits(request, nodeResources.idle, node.index)) session.allocate(task, node);
      else session.pipeline(task, node);
      if (tiers.isReady(job)) return this.next < tasks.length;
    }
    return false;
  }

  /** After a pod has fitted no node: whether the gang could still reach its minimum with its other roles. */
  private canStillBecomeReady(): boolean {
    const { job, failedRoles } = this;
    if (job.minMember === job.tasks.length) return false;
    if (!job.ignoresMinTaskMember) {
      return job.minTaskMember.every(
        ([role, minimum]) => !failedRoles.has(role) || job.role(role).ready + job.role(role).bestEffort >= minimum,
      );
    }
    const lost = sumOf(failedRoles.keys(), (role) => job.role(role).pending);
    return job.counts.ready + job.counts.pending - lost >= job.minMember;
  }
}
