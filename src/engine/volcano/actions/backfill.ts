// Matches pkg/scheduler/actions/backfill/backfill.go in Volcano.
import type { TaskInfo } from '../model.ts';
import type { Session } from '../session.ts';
import type { Action } from './action.ts';

/** Places the pods that have no requests. Queue limits do not apply to them. */
export const backfill: Action = (session, search) => {
  const tasks = bestEffortTasks(session);
  for (const [at, task] of tasks.entries()) {
    const node = search.place(task);
    if (node) {
      const wasHeldBack = !session.tiers.isReady(task.job);
      session.allocate(task, node, false);
      if (session.tiers.isReady(task.job)) session.dispatch(wasHeldBack ? task.job.tasks : [task]);
    } else if (session.behaviour.backfillStopsEarly) {
      const cause = {
        gate: 'actions',
        reason: 'backfill stopped at a pod that fits nowhere',
        detail: task.pod.key,
      } as const;
      for (const skipped of tasks.slice(at + 1)) skipped.cause = cause;
      return;
    }
  }
};

function bestEffortTasks(session: Session): TaskInfo[] {
  const { tiers } = session;
  const jobs = session.activeJobs();
  for (const { tasks, counts } of jobs) {
    if (counts.pipelined === 0) continue;
    for (const task of tasks) if (task.status === 'Pipelined' && task.request.isBestEffort) session.unpipeline(task);
  }
  return jobs
    .filter(({ counts }) => counts.bestEffort > 0)
    .sort((a, b) => tiers.compareQueues(a.queue, b.queue) || tiers.compareJobs(a, b))
    .flatMap((job) => session.pendingTasks(job).filter(({ request }) => request.isBestEffort));
}
