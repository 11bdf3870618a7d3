// A long cycle blocks the main thread, and its timers with it. A second thread then renews the lease in its place.
import { Worker } from 'node:worker_threads';
import type { ConnectOptions } from '../client/client.ts';
import type { Logger } from '../logger.ts';
import type { LeaseSettings } from './lease.ts';
import { SharedTime } from './shared-time.ts';

export interface KeeperOptions {
  /** For the thread's own connection. */
  connect: ConnectOptions;
  /** A main thread that is blocked for longer counts as hung, and the lease is left to expire. */
  longestBlockMs: number;
}

export interface KeeperData extends KeeperOptions {
  lease: LeaseSettings & { retryPeriodMs: number; renewDeadlineMs: number };
  /** When the main thread last set out to renew, and when the term ends unless it is renewed. */
  triedAt: SharedArrayBuffer;
  deadline: SharedArrayBuffer;
}

export class LeaseKeeper {
  readonly #triedAt = new SharedTime();
  readonly #worker: Worker;

  constructor(options: KeeperOptions, lease: KeeperData['lease'], deadline: SharedTime, logger: Logger) {
    this.mainThreadIsFree();
    const workerData: KeeperData = { ...options, lease, triedAt: this.#triedAt.buffer, deadline: deadline.buffer };
    // The build puts the worker's entry beside this module's chunk.
    this.#worker = new Worker(new URL('./lease-worker.js', import.meta.url), { workerData });
    this.#worker.on('error', (err) => logger.warn({ err }, 'The lease will not be renewed during a long cycle'));
  }

  /** Call it before each renewal on the main thread. The keeper acts only when these calls stop. */
  mainThreadIsFree(): void {
    this.#triedAt.advance(performance.now());
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }
}
