// Matches pkg/scheduler/plugins/priority/priority.go in Volcano.
import type { VolcanoPlugin } from './plugin.ts';

/** A job's priority comes from its PodGroup's priority class. A pod's own priority matters only within its job. */
export const priority: VolcanoPlugin = () => ({
  jobOrder: (a, b) => b.priority - a.priority,
  taskOrder: (a, b) => b.priority - a.priority,
  subJobOrder: (a, b) => b.priority - a.priority,
  gangEvictable: (action, job, candidates) =>
    candidates.filter((other) => action === 'gangreclaim' || other.job.priority < job.priority),
  preemptable: (preemptor, candidates) =>
    candidates.filter((other) =>
      other.job === preemptor.job ? other.priority < preemptor.priority : other.job.priority < preemptor.job.priority,
    ),
  victimsByEquivalenceClass: true,
  jobStarving: ({ counts, tasks }) => counts.ready + counts.pipelined < tasks.length,
});
