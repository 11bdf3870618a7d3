import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Throttle } from './throttle.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function startTimes(limits, signals, workMs = 0) {
  const throttle = new Throttle(limits);
  const began = performance.now();
  const work = async () => {
    const at = performance.now() - began;
    if (workMs) await new Promise((resolve) => setTimeout(resolve, workMs));
    return at;
  };
  const all = Promise.all(signals.map((signal) => throttle.run(work, signal).catch(() => 'dropped')));
  await vi.runAllTimersAsync();
  return all;
}

it('lets a burst through, then keeps to the rate', async () => {
  expect(await startTimes({ qps: 4, burst: 3, concurrency: 9 }, Array(6).fill())).toEqual([0, 0, 0, 250, 500, 750]);
});

it('keeps to the concurrency, in order', async () => {
  expect(await startTimes({ qps: 0, burst: 0, concurrency: 2 }, Array(5).fill(), 10)).toEqual([0, 0, 10, 10, 20]);
});

it('refills freed places together', async () => {
  const throttle = new Throttle({ qps: 0, burst: 0, concurrency: 3, refillMs: 10 });
  const began = performance.now();
  const start = (workMs) =>
    throttle.run(async () => {
      const at = performance.now() - began;
      await new Promise((resolve) => setTimeout(resolve, workMs));
      return at;
    });
  // The third takes long, and holds up nothing.
  const all = Promise.all([2, 5, 1000, 1, 1, 1].map(start));
  await vi.runAllTimersAsync();
  expect(await all).toEqual([0, 0, 0, 12, 12, 23]);
});

it('spends no token on work that was cancelled', async () => {
  const signals = [undefined, AbortSignal.abort(), undefined];
  expect(await startTimes({ qps: 4, burst: 1, concurrency: 9 }, signals)).toEqual([0, 'dropped', 250]);
});
