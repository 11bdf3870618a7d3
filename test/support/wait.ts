import { setTimeout as sleep } from 'node:timers/promises';

interface WaitOptions {
  timeoutMs?: number;
  intervalMs?: number;
}

/** Polls until `probe` gives something truthy, and returns that. A probe that throws (a failed `expect`) is tried again. */
export async function waitFor<T>(
  what: string,
  probe: () => T | Promise<T>,
  { timeoutMs = 120_000, intervalMs = 100 }: WaitOptions = {},
): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = performance.now() + timeoutMs;
  let last = '';
  do {
    try {
      const result = await probe();
      if (result) return result as NonNullable<Exclude<T, false>>;
      last = '';
    } catch (error) {
      last = `: ${(error as Error).message}`;
    }
    await sleep(intervalMs);
  } while (performance.now() < deadline);
  throw new Error(`Gave up waiting for ${what}${last}`);
}
