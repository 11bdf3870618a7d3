import type { BatchPlugin } from '../hooks.ts';

/** A job's priority comes from its group's class; a pod's own orders it only inside its job. */
export const priority: BatchPlugin = () => ({
  jobOrder: (a, b) => b.priority - a.priority,
  taskOrder: (a, b) => b.priority - a.priority,
  preemptable: (preemptor, candidates) =>
    candidates.filter((other) =>
      other.job === preemptor.job ? other.priority < preemptor.priority : other.job.priority < preemptor.job.priority,
    ),
  judgesPeersAlike: true,
  jobStarving: ({ tally, tasks }) => tally.ready + tally.pipelined < tasks.length,
});
