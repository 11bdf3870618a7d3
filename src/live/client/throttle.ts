/** client-go's QPS and burst. */
export class TokenBucket {
  readonly #perMs: number;
  readonly #burst: number;
  #tokens: number;
  #at: number;

  constructor(perSecond: number, burst: number, now: number) {
    this.#perMs = perSecond / 1000;
    this.#tokens = this.#burst = Math.max(1, burst);
    this.#at = now;
  }

  /** Takes a token and gives 0, or takes nothing and gives the milliseconds until there is one. */
  take(now: number): number {
    this.#tokens = Math.min(this.#burst, this.#tokens + (now - this.#at) * this.#perMs);
    this.#at = now;
    if (this.#tokens < 1) return (1 - this.#tokens) / this.#perMs;
    this.#tokens--;
    return 0;
  }
}

export interface Limits {
  /** Requests a second; zero or less means no limit. */
  qps: number;
  burst: number;
  /** Requests under way at once, and so connections. */
  concurrency: number;
  /** While work is queued, freed places are refilled only this often. Requests that leave together cost both ends less. */
  refillMs?: number;
}

interface Waiter {
  signal: AbortSignal | undefined;
  admit: () => void;
}

/** Lets requests through in order, within the limits. */
export class Throttle {
  readonly #bucket: TokenBucket | undefined;
  readonly #waiting: Waiter[] = [];
  readonly #refillMs: number | undefined;
  #next = 0;
  #free: number;
  #timer: NodeJS.Timeout | undefined;

  constructor({ qps, burst, concurrency, refillMs }: Limits) {
    this.#bucket = qps > 0 && qps < Infinity ? new TokenBucket(qps, burst, performance.now()) : undefined;
    this.#free = concurrency;
    this.#refillMs = refillMs;
  }

  /** Work whose signal has aborted by its turn is rejected, and uses no token. */
  async run<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    await new Promise<void>((admit) => {
      this.#waiting.push({ signal, admit });
      this.#admit();
    });
    try {
      signal?.throwIfAborted();
      return await work();
    } finally {
      this.#free++;
      if (this.#refillMs && this.#next < this.#waiting.length)
        this.#timer ??= setTimeout(() => this.#wake(), this.#refillMs);
      else this.#admit();
    }
  }

  #admit(): void {
    while (this.#free > 0 && this.#next < this.#waiting.length && !this.#timer) {
      const { signal, admit } = this.#waiting[this.#next]!;
      const delay = signal?.aborted ? 0 : (this.#bucket?.take(performance.now()) ?? 0);
      if (delay > 0) {
        // Waking each second lets aborted work go even at a very low rate.
        this.#timer = setTimeout(() => this.#wake(), Math.min(Math.ceil(delay), 1000));
      } else {
        this.#free--;
        this.#next++;
        admit();
      }
    }
    // `shift` would copy a queue of many thousands for every request.
    if (this.#next * 2 > this.#waiting.length) {
      this.#waiting.splice(0, this.#next);
      this.#next = 0;
    }
  }

  #wake(): void {
    this.#timer = undefined;
    this.#admit();
  }
}
