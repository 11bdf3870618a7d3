// Matches pkg/scheduler/actions/allocate/allocate.go in Volcano.
import { getOrCreate } from '../../../base/collections.ts';
import type { JobInfo } from '../model.ts';
import type { NodeSearch } from '../node-search.ts';
import type { Session } from '../session.ts';
import { JobsByQueue, type Action } from './action.ts';
import { SubJobAllocator } from './allocate-sub-jobs.ts';
import { TaskAllocator, worksheetOf } from './allocate-tasks.ts';

interface JobAllocator {
  /** True if the job should get another turn. */
  takeTurn(): boolean;
}

/** Places pods that have requests. A job's first turn lasts until its gang is ready. Later turns place one pod each. */
export const allocate: Action = (session, search, args) => {
  const { tiers, behaviour } = session;
  if (!session.runs('enqueue'))
    for (const job of session.awakeJobs) if (job.phase === 'Pending' && !job.unsupported) job.phase = 'Inqueue';
  // Skip jobs that have nothing to place. With `requeuesEarly` they must stay, since even an empty turn re-ranks the
  // queue.
  const jobsByQueue = new JobsByQueue(
    session,
    session
      .activeJobs(behaviour.requeuesEarly ? session.jobs : session.awakeJobs)
      .filter(
        (job) =>
          (behaviour.requeuesEarly || job.counts.pending > job.counts.bestEffort) && !awaitsHyperNodes(session, job),
      ),
  );
  const allocators = new Map<JobInfo, JobAllocator>();
  const cachesErrors = args['predicateErrorCacheEnable'] !== false;
  const allocatorOf = (job: JobInfo): JobAllocator =>
    job.hasSubGroups || job.hasTierLimit
      ? new SubJobAllocator(session, search, job, cachesErrors)
      : wholeJobAllocator(session, search, job, cachesErrors);

  for (let queue; (queue = jobsByQueue.queues.pop());) {
    const jobs = jobsByQueue.jobsOf(queue);
    const job = tiers.isOverused(queue) ? undefined : jobs.pop();
    if (!job) continue;
    if (behaviour.requeuesEarly) jobsByQueue.queues.push(queue);
    if (getOrCreate(allocators, job, () => allocatorOf(job)).takeTurn()) jobs.push(job);
    if (!behaviour.requeuesEarly) jobsByQueue.queues.push(queue);
  }
};

/** Whether the job has a network topology while the HyperNodes form no tree. If so, its tasks get that as their cause. */
function awaitsHyperNodes({ hyperNodes: { fault } }: Session, job: JobInfo): boolean {
  if (fault === undefined || !job.hasTopology) return false;
  for (const task of job.tasks)
    task.cause = { gate: 'network-topology', reason: 'the HyperNodes do not form a tree', detail: fault };
  return true;
}

function wholeJobAllocator(session: Session, search: NodeSearch, job: JobInfo, cachesErrors: boolean): JobAllocator {
  const { tiers, hyperNodes } = session;
  const worksheet = worksheetOf(session, job, job.subJobs[0], cachesErrors);
  const allocator = new TaskAllocator(session, search, worksheet, 0);
  return {
    takeTurn() {
      const first = allocator.next;
      // A job that is pipelined but not ready binds nothing. Its pods only hold their nodes until the cycle ends.
      session.inStatement(() => allocator.placeUntilReady(hyperNodes.top, job.topology?.allocated));
      if (!tiers.isReady(job)) return false;
      session.dispatch(worksheet.tasks.slice(first, allocator.next));
      return allocator.next < worksheet.tasks.length && (session.behaviour.resumesAfterMisfit || !allocator.hasGivenUp);
    },
  };
}
