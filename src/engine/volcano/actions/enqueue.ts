// Matches pkg/scheduler/actions/enqueue/enqueue.go in Volcano.
import { JobsByQueue, type Action } from './action.ts';

/** Admits pending groups, one from each queue in turn. A group without minResources is always admitted. */
export const enqueue: Action = (session) => {
  const { tiers } = session;
  const jobsByQueue = new JobsByQueue(
    session,
    session.awakeJobs.filter(({ phase, unsupported }) => phase === 'Pending' && !unsupported),
  );
  for (let queue; (queue = jobsByQueue.queues.pop());) {
    const job = jobsByQueue.jobsOf(queue).pop();
    if (!job) continue;
    job.cause = job.minResources && tiers.whyNotEnqueueable(job, job.minResources);
    if (!job.cause) {
      for (const hook of tiers.all('jobEnqueued')) hook(job);
      job.phase = 'Inqueue';
    }
    jobsByQueue.queues.push(queue);
  }
};
