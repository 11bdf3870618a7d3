// Matches pkg/scheduler/actions/gangreclaim/gangreclaim.go in Volcano.
import { JobsByQueue, type Action } from './action.ts';
import { GangEvictor } from './gang-eviction.ts';

/** Makes room for a whole starving gang, by evicting jobs of other queues. */
export const gangreclaim: Action = (session, search, args) => {
  const { tiers } = session;
  const evictor = new GangEvictor(session, search, args, {
    action: 'gangreclaim',
    mayEvict: ({ queue }, need) => tiers.isPreemptive(queue, need),
    isCandidateFor: ({ status, job: { queue } }, job) =>
      status === 'Running' && queue !== job.queue && queue.object.spec.reclaimable !== false,
    compareVictims: (a, b, job) => (a.queue === b.queue ? 0 : tiers.compareVictimQueues(a.queue, b.queue, job.queue)),
  });
  const jobsByQueue = new JobsByQueue(
    session,
    session.activeJobs().filter((job) => tiers.isStarving(job)),
  );
  for (let queue; (queue = jobsByQueue.queues.pop());) {
    if (tiers.isOverused(queue)) continue;
    for (let job; (job = jobsByQueue.jobsOf(queue).pop());) evictor.makeRoomFor(job);
  }
};
