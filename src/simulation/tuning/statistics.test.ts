import { expect, it } from 'vitest';
import { Random } from '../../base/random.ts';
import { isSurelyHigher } from './statistics.ts';

it('takes a lone pair, or pairs that all differ alike, as exact', () => {
  expect(isSurelyHigher([3], [2])).toBe(true);
  expect(isSurelyHigher([3, 9], [2, 8])).toBe(true);
  expect(isSurelyHigher([2], [2])).toBe(false);
  expect(isSurelyHigher([0.1 + 0.2], [0.3])).toBe(false);
});

it.each([5, 14, 32])('mistakes noise for a rise about once in a hundred, with %i pairs', (pairs) => {
  const random = new Random(pairs);
  const runs = () => Array.from({ length: pairs }, () => random.below(100) + random.below(100) + random.below(100));
  const mistakes = Array.from({ length: 10_000 }, () => isSurelyHigher(runs(), runs())).filter(Boolean).length;
  expect(mistakes).toBeGreaterThan(60);
  expect(mistakes).toBeLessThan(150);
});
