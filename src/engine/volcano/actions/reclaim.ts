import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Job, Task } from '../model.ts';
import { fits } from '../room.ts';
import type { Session } from '../session.ts';
import { addTo, isWithin } from '../vector.ts';
import { Turns, type Action } from './action.ts';
import { isPreemptable, mayPreempt, VictimFinder } from './victims.ts';

/** Makes room for a queue that is below its share by evicting from other queues. */
export const reclaim: Action = (session, search) => {
  const { tiers, behaviour } = session;
  const finder = new VictimFinder(session, search, {
    step: 'reclaimable',
    isExposed: (other) =>
      other.status === 'Running' && other.job.queue.object.spec.reclaimable !== false && isPreemptable(other),
    isRival: (other, { job }) => other.job.queue !== job.queue,
  });
  const wantsRoom = (job: Job): boolean =>
    behaviour.reclaimsForStarvingOnly ? tiers.isStarving(job) : job.tally.pending > 0;
  const turns = new Turns(session, session.activeJobs().filter(wantsRoom));
  (behaviour.reclaimsByGang ? gangByGang : podByPod)(session, turns, finder);
};

function gangByGang(session: Session, turns: Turns, finder: VictimFinder): void {
  const { tiers, room } = session;
  const evictFor = (task: Task, node: Node, victims: readonly Task[]): true => {
    for (const victim of victims)
      if (!fits(task.demand, room.future, node.index)) session.evict(victim, 'reclaim', task);
    session.pipeline(task, node);
    return true;
  };
  for (let queue; (queue = turns.queues.pop());) {
    if (tiers.isOverused(queue)) continue;
    for (let next; (next = turns.jobsOf(queue).pop());) {
      const job = next;
      session.attempt(() => {
        for (const task of session.pendingTasks(job)) {
          if (tiers.isStarving(job) && mayPreempt(session, task) && tiers.isPreemptive(task))
            finder.some(task, (node, victims) => evictFor(task, node, victims));
        }
        return tiers.isPipelined(job);
      });
    }
  }
}

/** Nothing is taken back, and a queue loses its place at the first job or pod that may not reclaim. */
function podByPod(session: Session, turns: Turns, finder: VictimFinder): void {
  const { tiers, behaviour } = session;
  const remaining = new Map<Job, Task[]>();
  for (let queue; (queue = turns.queues.pop());) {
    const jobs = turns.jobsOf(queue);
    const job = tiers.isOverused(queue) ? undefined : jobs.pop();
    const task = job && getOrCreate(remaining, job, () => session.pendingTasks(job).reverse()).pop();
    if (!job || !task) continue;
    if (
      behaviour.reclaimsForStarvingOnly ? !tiers.isStarving(job) : tiers.whyNotAllocatable(queue, task.demand.amounts)
    )
      continue;
    const mayEvict = mayPreempt(session, task);
    if (mayEvict && !tiers.isPreemptive(task)) continue;
    if (!mayEvict || finder.some(task, (node, victims) => evictWholeRequest(session, task, node, victims)))
      jobs.push(job);
    turns.queues.push(queue);
  }
}

/** The victims alone must cover the request: what was already free on the node does not count. */
function evictWholeRequest(session: Session, task: Task, node: Node, victims: readonly Task[]): boolean {
  const reclaimed = session.dimensions.filled();
  for (const victim of victims) {
    session.evict(victim, 'reclaim', task);
    if (!isWithin(task.demand.amounts, addTo(reclaimed, victim.demand.amounts))) continue;
    session.pipeline(task, node);
    return true;
  }
  return false;
}
