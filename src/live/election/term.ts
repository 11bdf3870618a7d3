import { setMaxListeners } from 'node:events';
import { OperationError } from '../../base/errors.ts';
import type { ApiClient } from '../client/client.ts';
import { SharedTime } from './shared-time.ts';

export class NotLeaderError extends OperationError {
  override readonly name: string = 'NotLeaderError';

  constructor() {
    super('this replica is no longer the leader');
  }
}

/** The time from winning the lease until losing it or giving it up. */
export interface Term {
  /** Reads the clock, so it is right even after a long cycle has blocked all timers. Once false, it stays false. */
  isLeader(): boolean;
  /** Aborts when the term is lost or the daemon is stopping. While stopping, writes still go through. */
  readonly signal: AbortSignal;
  /** Checks `isLeader` as each write leaves, after any wait in the queue, and rejects with `NotLeaderError`. */
  readonly client: ApiClient;
}

export class RenewableTerm implements Term {
  readonly signal: AbortSignal;
  readonly client: ApiClient;
  /** Counts from the first `extend`. A LeaseKeeper moves it too. */
  readonly deadline = new SharedTime();
  readonly #ended = new AbortController();
  readonly #windDown = new AbortController();
  readonly #stopping: AbortSignal;
  readonly #onStop = (): void => this.#windDown.abort(this.#stopping.reason);
  #timer: NodeJS.Timeout | undefined;

  constructor(client: ApiClient, stopping: AbortSignal) {
    this.signal = this.#windDown.signal;
    setMaxListeners(0, this.signal, this.ended);
    this.#stopping = stopping;
    stopping.addEventListener('abort', this.#onStop);
    if (stopping.aborted) this.#onStop();
    const check = (): void => {
      if (!this.isLeader()) throw this.ended.reason;
    };
    this.client = client.guarded({ check, signal: this.ended });
  }

  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  isLeader(): boolean {
    if (this.#timer && performance.now() >= this.deadline.value) this.end();
    return !this.ended.aborted;
  }

  /** Moves the deadline, on the monotonic clock. A term that has lapsed stays over. */
  extend(deadline: number): void {
    if (!this.isLeader()) return;
    this.deadline.advance(deadline);
    clearTimeout(this.#timer);
    // By then another thread may have moved the deadline. If it has not, `extend` ends the term.
    this.#timer = setTimeout(() => this.extend(deadline), Math.max(0, this.deadline.value - performance.now()));
  }

  end(): void {
    if (this.ended.aborted) return;
    clearTimeout(this.#timer);
    this.#stopping.removeEventListener('abort', this.#onStop);
    this.#ended.abort(new NotLeaderError());
    this.#windDown.abort(this.ended.reason);
  }
}
