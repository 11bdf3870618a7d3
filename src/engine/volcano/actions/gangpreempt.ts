// Matches pkg/scheduler/actions/gangpreempt/gangpreempt.go in Volcano.
import { JobsByQueue, type Action } from './action.ts';
import { GangEvictor } from './gang-eviction.ts';

/** Makes room for a whole starving gang, by evicting jobs of lower priority in its own queue. */
export const gangpreempt: Action = (session, search, args) => {
  const { tiers } = session;
  const evictor = new GangEvictor(session, search, args, {
    action: 'gangpreempt',
    mayEvict: () => true,
    isCandidateFor: ({ status, job: other }, job) =>
      (status === 'Running' || status === 'Bound') && other.queue === job.queue && other.priority < job.priority,
    compareVictims: (a, b) => tiers.compareJobs(b, a),
  });
  const jobsByQueue = new JobsByQueue(
    session,
    session.activeJobs().filter((job) => tiers.isStarving(job)),
  );
  for (let queue; (queue = jobsByQueue.queues.pop());)
    for (let job; (job = jobsByQueue.jobsOf(queue).pop());) evictor.makeRoomFor(job);
};
