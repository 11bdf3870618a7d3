import { setTimeout } from 'node:timers/promises';

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Waits, but no longer than until `signal` aborts. Never rejects. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  let left = Math.max(0, ms);
  do {
    await setTimeout(Math.min(left, MAX_TIMER_MS), undefined, { signal }).catch(() => {});
    left -= MAX_TIMER_MS;
  } while (left > 0 && !signal?.aborted);
}

/** Settles as `work` does, or rejects with the signal's reason if that aborts first. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.finally(() => signal.removeEventListener('abort', abort)).then(resolve, reject);
  });
}

/** Delays that double up to a limit, with jitter so that clients which failed together do not return together. */
export function backoffMs(failures: number, firstMs = 250, maxMs = 15_000): number {
  return Math.min(firstMs * 2 ** failures, maxMs) * (0.5 + Math.random() / 2);
}

/** The present as a MicroTime, for which the API insists on six decimals. */
export function microTime(): string {
  return new Date().toISOString().replace('Z', '000Z');
}
