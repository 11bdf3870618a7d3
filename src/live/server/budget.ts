import { unlessAborted } from '../time.ts';

/** For the bodies of all requests but one, which may be as large as the server's limit. */
const SHARED_BYTES = 64 << 20;
/** An answer under way holds memory of its own, beside the body. */
const ANSWERS_AT_ONCE = 4;

/** One request's part of the budget. Each wait ends when there is room, or rejects when the client has gone. */
export interface Share {
  /** Waits until the body may be `bytes` long. */
  grow(bytes: number): Promise<void>;
  takeTurn(): Promise<void>;
  release(): void;
}

/**
 * Bounds the memory of a server's requests, however many come at once. Bytes count as they arrive, so a client that
 * only announces a large body holds up nobody.
 */
export class RequestBudget {
  readonly #waiting = new Set<() => void>();
  #sharedBytes = 0;
  #answers = 0;
  /** The request that is outside the shared bytes. It never waits for room, so some request always goes on. */
  #unbounded: Share | undefined;

  share(gone: AbortSignal): Share {
    let held = 0;
    let hasTurn = false;
    const hold = (bytes: number): void => {
      this.#sharedBytes += bytes - held;
      held = bytes;
    };
    const share: Share = {
      grow: (bytes) =>
        this.#until(gone, () => {
          const fits = this.#sharedBytes - held + bytes <= SHARED_BYTES;
          if (!fits) this.#unbounded ??= share;
          if (this.#unbounded === share) hold(0);
          else if (fits) hold(bytes);
          return fits || this.#unbounded === share;
        }),
      takeTurn: () =>
        this.#until(gone, () => {
          hasTurn = this.#answers < ANSWERS_AT_ONCE;
          if (hasTurn) this.#answers++;
          return hasTurn;
        }),
      release: () => {
        hold(0);
        if (hasTurn) this.#answers--;
        if (this.#unbounded === share) this.#unbounded = undefined;
        for (const retry of this.#waiting) retry();
      },
    };
    return share;
  }

  async #until(gone: AbortSignal, tryToTake: () => boolean): Promise<void> {
    if (tryToTake()) return;
    let retry = (): void => {};
    const taken = new Promise<void>((resolve) => {
      retry = () => {
        if (!tryToTake()) return;
        this.#waiting.delete(retry);
        resolve();
      };
    });
    this.#waiting.add(retry);
    await unlessAborted(taken, gone).finally(() => this.#waiting.delete(retry));
  }
}
