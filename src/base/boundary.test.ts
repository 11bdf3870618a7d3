import { expect, it } from 'vitest';
import { lastThatWorks, smallestSize } from './boundary.ts';

it('finds the last count that works from any guess', async () => {
  for (let last = 0; last <= 9; last++)
    for (let guess = 0; guess <= 10; guess++)
      expect(await lastThatWorks(guess, 9, async (count) => count <= last)).toBe(last);
});

it.each([
  [1, 100, 1, [1]],
  [2, 1, undefined, [1]],
  [101, 100, undefined, [1, 100]],
  [3, 9, 3, [1, 9, 5, 3, 2]],
])('where %i of at most %i is enough, gives %s after trying %j', (enough, most, expected, sizes) => {
  const [search, tried] = [smallestSize(most), [] as number[]];
  let next = search.next();
  for (; !next.done; next = search.next(next.value >= enough)) tried.push(next.value);
  expect([next.value, tried]).toEqual([expected, sizes]);
});
