import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../base/errors.ts';
import { heapTooSmall } from '../../base/memory.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Progress } from '../simulation.ts';
import { takeJobs, type Batch } from './batch.ts';
import { partsOf } from './cluster-copy.ts';
import { Simulator, type JobResult, type SimulationJob } from './simulator.ts';

/** The build puts the workers' entry beside this module's chunk. */
const WORKER_FILE = './simulator-worker.js';
/** Each worker holds a copy of the cluster. */
const MOST_WORKERS = 3;

/** How many workers this machine has cores for, beside the calling thread. */
export function spareWorkers(): number {
  return Math.min(availableParallelism() - 1, MOST_WORKERS);
}

export interface BatchOptions {
  /** No batch follows, so each thread's last job need not be undone. The cluster may be left as a job made it. */
  isLast?: boolean;
  /** Called for the jobs that run on the calling thread. */
  onProgress?: (index: number, progress: Progress) => void;
  /** Once it is aborted no further job starts, and the results are those of the jobs before. */
  signal?: Pick<AbortSignal, 'aborted'>;
}

/**
 * Runs what-ifs on the calling thread and on workers that each keep a copy of the cluster. The copies are made once, and
 * stay warm until `close`. Results are the same for any number of workers, none included.
 */
export class WorkerPool {
  private readonly simulator: Simulator;
  private readonly workers: readonly Worker[];
  private readonly results = new Map<number, JobResult>();
  private failure: { error: unknown } | undefined = undefined;
  private wake = (): void => {};

  /** The cluster must not change while the pool is open. With workers, no job may call an extender. */
  constructor(cluster: Cluster, workers: number, workerFile = new URL(WORKER_FILE, import.meta.url)) {
    this.simulator = new Simulator(cluster);
    this.workers = Array.from({ length: workers }, () => this.startWorker(workerFile));
    if (workers === 0) return;
    for (const part of partsOf(cluster)) this.broadcast(part);
    this.broadcast(null);
  }

  /** Gives the results in the order of the jobs. Run one batch at a time, and none after one has failed. */
  async run(jobs: readonly SimulationJob[], { isLast, onProgress, signal }: BatchOptions = {}): Promise<JobResult[]> {
    const { results } = this;
    const batch: Batch = {
      jobs,
      next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
      lastJobsFrom: isLast ? jobs.length - (this.workers.length + 1) : Infinity,
    };
    results.clear();
    if (signal?.aborted) return [];
    if (this.workers.length > 0) this.broadcast({ ...batch, jobs: jobs.map(withoutDocuments) });
    for (const { index, result } of takeJobs(this.simulator, batch, onProgress)) {
      results.set(index, result);
      // Timers and signal handlers run only while this thread waits.
      if (signal) await setImmediate();
      if (signal?.aborted) break;
    }
    const taken = signal?.aborted ? jobs.slice(0, Atomics.exchange(batch.next, 0, jobs.length)) : jobs;
    while (results.size < taken.length) {
      if (this.failure) throw fromWorker(this.failure.error);
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return taken.map((_, index) => results.get(index)!);
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private startWorker(file: URL): Worker {
    return new Worker(file)
      .on('message', ({ index, result }: { index: number; result: JobResult }) => {
        this.results.set(index, result);
        this.wake();
      })
      .on('error', (error) => {
        this.failure ??= { error };
        this.wake();
      });
  }

  private broadcast(message: string | null | Batch): void {
    for (const worker of this.workers) worker.postMessage(message);
  }
}

/** A config's parsed file serves only to place findings, and cannot be sent to a thread. */
function withoutDocuments(job: SimulationJob): SimulationJob {
  return { ...job, setup: job.setup.map((config) => ({ ...config, document: undefined as never })) };
}

/** An error from a thread arrives with its fields, but without its class. */
function fromWorker(error: unknown): unknown {
  const { code, name, message, hint } = error as InputError & { code?: string };
  if (code === 'ERR_WORKER_OUT_OF_MEMORY') return heapTooSmall();
  return name === 'InputError' ? new InputError(message, { hint }) : error;
}
