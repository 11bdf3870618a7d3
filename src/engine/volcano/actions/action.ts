import { groupBy } from '../../../base/collections.ts';
import { Heap } from '../../../base/heap.ts';
import type { Mapping } from '../../../documents/document.ts';
import type { JobInfo, QueueInfo } from '../model.ts';
import type { NodeSearch } from '../node-search.ts';
import type { Session } from '../session.ts';

export type Action = (session: Session, search: NodeSearch, args: Mapping) => void;

/**
 * A heap of queues in queue order, and for each queue a heap of its jobs in job order. To give a queue or a job another
 * turn, push it back.
 */
export class JobsByQueue {
  readonly queues: Heap<QueueInfo>;
  private readonly jobs = new Map<QueueInfo, Heap<JobInfo>>();

  constructor({ tiers }: Session, jobs: readonly JobInfo[]) {
    for (const [queue, own] of groupBy(jobs, (job) => job.queue))
      this.jobs.set(queue, new Heap(tiers.compareJobs, own));
    this.queues = new Heap(tiers.compareQueues, this.jobs.keys());
  }

  jobsOf(queue: QueueInfo): Heap<JobInfo> {
    return this.jobs.get(queue)!;
  }
}
