import type { Progress } from '../simulation.ts';
import type { JobResult, SimulationJob, Simulator } from './simulator.ts';

/** Jobs that several threads share out. Every thread is sent all of them, and takes the next whenever it is free. */
export interface Batch {
  jobs: readonly SimulationJob[];
  /** One counter, in memory that the threads share: the index of the next job that nobody has taken. */
  next: Int32Array;
  /** A thread that takes a job from this index on need not undo it, and takes no other. */
  lastJobsFrom: number;
}

/** Runs jobs of the batch until none is left for this thread. */
export function* takeJobs(
  simulator: Simulator,
  { jobs, next, lastJobsFrom }: Batch,
  onProgress?: (index: number, progress: Progress) => void,
): Generator<{ index: number; result: JobResult }> {
  for (let isLast = false; !isLast;) {
    const index = Atomics.add(next, 0, 1);
    const job = jobs[index];
    if (!job) return;
    isLast = index >= lastJobsFrom;
    const report = (progress: Progress): void => onProgress?.(index, progress);
    yield { index, result: isLast ? simulator.runLast(job, report) : simulator.run(job, report) };
  }
}
