import { once, setMaxListeners } from 'node:events';
import { OperationError } from '../base/errors.ts';
import { STOP_SIGNALS } from '../base/signals.ts';
import type { Logger } from './logger.ts';
import { pause } from './time.ts';

/** Within the 30 s that a pod gets by default. */
const GRACE_MS = 25_000;

export interface Daemon {
  readonly logger: Logger;
  /** Aborts when the daemon must stop. Start no new work after that. */
  readonly signal: AbortSignal;
  /** Runs a task beside the main work, and until that has ended. If the task fails, so does the daemon. */
  background(task: (signal: AbortSignal) => Promise<void>): void;
  /** Registers a step of the shutdown. They run last to first, once the work and the tasks have ended. */
  defer(cleanUp: () => unknown): void;
  /** Resolves when `signal` aborts. */
  stopRequested(): Promise<void>;
}

export interface DaemonOptions {
  logger: Logger;
  /** Stops the daemon in place of SIGTERM and SIGINT, for a program that embeds it. */
  signal?: AbortSignal | undefined;
  graceMs?: number;
}

/** The daemon was asked to stop, and did not. What it left open may keep the process alive, so the caller must exit. */
export class ShutdownTimeoutError extends OperationError {
  override readonly name: string = 'ShutdownTimeoutError';
}

/** Runs `work` to its end, then shuts down in order. Rejects with the first failure. A second signal kills the process. */
export async function runDaemon(
  { logger, signal, graceMs = GRACE_MS }: DaemonOptions,
  work: (daemon: Daemon) => Promise<void>,
): Promise<void> {
  const lifecycle = new Lifecycle(logger);
  const finished = new AbortController();
  const stopListening = onStopRequest(signal, () => {
    logger.info('Shutting down');
    lifecycle.stop();
  });
  const overdue = async (): Promise<void> => {
    await lifecycle.stopRequested();
    await pause(graceMs, finished.signal);
    throw new ShutdownTimeoutError(`work was still under way ${graceMs / 1000} s after the request to stop`, {
      hint: 'The log above shows what the daemon was waiting for.',
    });
  };
  // Signal handlers alone do not keep a process alive.
  void pause(Infinity, finished.signal);
  try {
    await Promise.race([lifecycle.run(work), overdue()]);
  } finally {
    finished.abort();
    stopListening();
  }
}

function onStopRequest(signal: AbortSignal | undefined, stop: () => void): () => void {
  const remove = (): void => {
    signal?.removeEventListener('abort', handle);
    for (const name of STOP_SIGNALS) process.off(name, handle);
  };
  const handle = (): void => {
    remove();
    stop();
  };
  if (signal?.aborted) stop();
  else if (signal) signal.addEventListener('abort', handle);
  else for (const name of STOP_SIGNALS) process.on(name, handle);
  return remove;
}

class Lifecycle implements Daemon {
  readonly logger: Logger;
  readonly signal: AbortSignal;
  readonly #stop = new AbortController();
  readonly #workEnded = new AbortController();
  readonly #tasks: Promise<void>[] = [];
  readonly #cleanUps: (() => unknown)[] = [];
  readonly #failures: unknown[] = [];

  constructor(logger: Logger) {
    this.logger = logger;
    this.signal = this.#stop.signal;
    setMaxListeners(0, this.signal, this.#workEnded.signal);
  }

  background(task: (signal: AbortSignal) => Promise<void>): void {
    this.#tasks.push(this.#attempt(() => task(this.#workEnded.signal)));
  }

  defer(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp);
  }

  async stopRequested(): Promise<void> {
    if (!this.signal.aborted) await once(this.signal, 'abort');
  }

  stop(): void {
    this.#stop.abort();
  }

  async run(work: (daemon: Daemon) => Promise<void>): Promise<void> {
    await this.#attempt(() => work(this));
    this.stop();
    this.#workEnded.abort(this.signal.reason);
    await Promise.all(this.#tasks);
    for (const cleanUp of this.#cleanUps.toReversed()) await this.#attempt(cleanUp);
    if (this.#failures.length > 0) throw this.#failures[0];
  }

  async #attempt(step: () => unknown): Promise<void> {
    try {
      await step();
    } catch (error) {
      // Being cut short by the shutdown is no failure.
      if (this.signal.aborted && error === this.signal.reason) return;
      if (this.#failures.push(error) > 1) this.logger.error({ err: error }, 'A further failure during shutdown');
      this.stop();
    }
  }
}
