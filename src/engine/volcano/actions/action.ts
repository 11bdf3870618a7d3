import { groupBy } from '../../../base/collections.ts';
import { Heap } from '../../../base/heap.ts';
import type { Mapping } from '../../../documents/document.ts';
import type { Job, QueueState } from '../model.ts';
import type { Search } from '../search.ts';
import type { Session } from '../session.ts';

export type Action = (session: Session, search: Search, args: Mapping) => void;

/** Queues in the order of their turns, each with its jobs in theirs. What is popped is gone unless it is pushed back. */
export class Turns {
  readonly queues: Heap<QueueState>;
  private readonly jobs = new Map<QueueState, Heap<Job>>();

  constructor({ tiers }: Session, jobs: readonly Job[]) {
    for (const [queue, own] of groupBy(jobs, (job) => job.queue))
      this.jobs.set(queue, new Heap(tiers.compareJobs, own));
    this.queues = new Heap(tiers.compareQueues, this.jobs.keys());
  }

  jobsOf(queue: QueueState): Heap<Job> {
    return this.jobs.get(queue)!;
  }
}
