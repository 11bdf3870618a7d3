import { expect, it } from 'vitest';
import { certainRise } from './losses.ts';

/** From the pending pods of each workload in each run. */
function runsOf(workloads: Record<string, number[]>) {
  const entries = Object.entries(workloads);
  return entries[0]![1].map((_, run) => new Map(entries.map(([name, pods]) => [name, pods[run]!])));
}

it.each<[string, Record<string, number[]>, Record<string, number[]>, number]>([
  ['a loss beside a noisy backlog', { batch: [90, 140, 110] }, { batch: [80, 120, 95], db: [2, 2, 2] }, 2],
  ['nothing in a noisy backlog alone', { batch: [90, 140, 110] }, { batch: [100, 150, 120] }, 0],
  ['a loss that falls on another workload in each run', { a: [0, 0, 0] }, { a: [1, 0, 0], b: [0, 1, 1] }, 1],
  ['a loss less a certain gain', { batch: [2, 2, 2] }, { db: [3, 3, 3] }, 1],
  ['nothing where more pods gain, though others in each run', { a: [5, 0, 0], b: [0, 5, 5] }, { db: [1, 1, 1] }, 0],
  ['a loss in full, where one run cannot show that a gain is certain', { batch: [400] }, { batch: [380], db: [3] }, 3],
])('finds %s', (_, before, after, rise) => {
  const [was, is] = [runsOf(before), runsOf(after)];
  expect(certainRise(was, is, was.length >= 3)).toBe(rise);
});
