// Matches pkg/scheduler/actions/reclaim/reclaim.go in Volcano.
import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { JobInfo, TaskInfo } from '../model.ts';
import { fits } from '../node-resources.ts';
import { addTo, isLessEqual } from '../resource-vector.ts';
import type { Session } from '../session.ts';
import { JobsByQueue, type Action } from './action.ts';
import { isEligibleToPreempt, isPreemptable, VictimFinder } from './victims.ts';

/** Evicts pods of other queues for a queue that is below its share. */
export const reclaim: Action = (session, search) => {
  const { tiers, behaviour } = session;
  const finder = new VictimFinder(session, search, {
    hookName: 'reclaimable',
    isEvictable: (other) =>
      other.status === 'Running' && other.job.queue.object.spec.reclaimable !== false && isPreemptable(other),
    isCandidateFor: (other, { job }) => other.job.queue !== job.queue,
  });
  const needsResources = (job: JobInfo): boolean =>
    behaviour.reclaimsForStarvingOnly ? tiers.isStarving(job) : job.counts.pending > 0;
  const jobsByQueue = new JobsByQueue(session, session.activeJobs().filter(needsResources));
  (behaviour.reclaimsByGang ? gangByGang : podByPod)(session, jobsByQueue, finder);
};

/** Reclaims for each job in one statement, which is discarded unless the whole gang is pipelined. */
function gangByGang(session: Session, jobsByQueue: JobsByQueue, finder: VictimFinder): void {
  const { tiers, nodeResources } = session;
  const evictFor = (task: TaskInfo, node: Node, victims: readonly TaskInfo[]): boolean =>
    session.inStatement(() => {
      const taskFits = (): boolean => fits(task.request, nodeResources.futureIdle, node.index);
      const evicts = !taskFits();
      for (const victim of victims) if (!taskFits()) session.evict(victim, 'reclaim', task);
      return session.pipeline(task, node, evicts);
    });
  for (let queue; (queue = jobsByQueue.queues.pop());) {
    if (tiers.isOverused(queue)) continue;
    for (let next; (next = jobsByQueue.jobsOf(queue).pop());) {
      const job = next;
      session.inStatement(() => {
        for (const task of session.pendingTasks(job)) {
          if (
            tiers.isStarving(job) &&
            isEligibleToPreempt(session, task) &&
            tiers.isPreemptive(job.queue, task.request.amounts)
          )
            finder.some(task, (node, victims) => evictFor(task, node, victims));
        }
        return tiers.isPipelined(job);
      });
    }
  }
}

/**
 * The older algorithm: one pod per turn, and no eviction is undone. A queue gets no more turns once one of its jobs or
 * pods is not allowed to reclaim.
 */
function podByPod(session: Session, jobsByQueue: JobsByQueue, finder: VictimFinder): void {
  const { tiers, behaviour } = session;
  const remaining = new Map<JobInfo, TaskInfo[]>();
  for (let queue; (queue = jobsByQueue.queues.pop());) {
    const jobs = jobsByQueue.jobsOf(queue);
    const job = tiers.isOverused(queue) ? undefined : jobs.pop();
    const task = job && getOrCreate(remaining, job, () => session.pendingTasks(job).reverse()).pop();
    if (!job || !task) continue;
    if (
      behaviour.reclaimsForStarvingOnly ? !tiers.isStarving(job) : tiers.whyNotAllocatable(queue, task.request.amounts)
    )
      continue;
    const mayEvict = isEligibleToPreempt(session, task);
    if (mayEvict && !tiers.isPreemptive(queue, task.request.amounts)) continue;
    if (!mayEvict || finder.some(task, (node, victims) => evictWholeRequest(session, task, node, victims)))
      jobs.push(job);
    jobsByQueue.queues.push(queue);
  }
}

/** Evicts until the victims alone cover the request. Resources that were already idle on the node do not count. */
function evictWholeRequest(session: Session, task: TaskInfo, node: Node, victims: readonly TaskInfo[]): boolean {
  const reclaimed = session.dimensions.filled();
  for (const victim of victims) {
    session.evict(victim, 'reclaim', task);
    if (!isLessEqual(task.request.amounts, addTo(reclaimed, victim.request.amounts))) continue;
    session.pipeline(task, node);
    return true;
  }
  return false;
}
