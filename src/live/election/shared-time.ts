/** The monotonic clock of the process, less this thread's `performance.now()`. */
const OFFSET_MS = Number(process.hrtime.bigint()) / 1e6 - performance.now();

/** A moment that several threads read and move forward. Each gives and gets it in its own `performance.now()`. */
export class SharedTime {
  readonly buffer: SharedArrayBuffer;
  readonly #cell: BigInt64Array;

  constructor(buffer = new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.#cell = new BigInt64Array(buffer);
  }

  get value(): number {
    return Number(Atomics.load(this.#cell, 0)) - OFFSET_MS;
  }

  /** An earlier time is ignored. */
  advance(time: number): void {
    const next = BigInt(Math.floor(time + OFFSET_MS));
    for (let seen = Atomics.load(this.#cell, 0); seen < next;)
      seen = Atomics.compareExchange(this.#cell, 0, seen, next);
  }
}
