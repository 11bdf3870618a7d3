import { describe, expect, it } from 'vitest';
import { blocksOf, step } from './layout.ts';

// 0 1 2   and then   5 6
// 3 4
const blocks = blocksOf(
  [0, 1, 2, 3, 4, 5, 6],
  { title: '', groups: ['a', 'empty', 'b'], groupOf: [0, 0, 0, 0, 0, 2, 2] },
  3,
);

describe('step', () => {
  it.each([
    ['starts at the first node', undefined, 'ArrowUp', 0],
    ['stays at the very start', 0, 'ArrowLeft', 0],
    ['stays at the very end', 6, 'ArrowDown', 6],
    ['goes down a column', 1, 'ArrowDown', 4],
    ['goes down to the end of a short row', 2, 'ArrowDown', 4],
    ['goes on to the next group', 4, 'ArrowRight', 5],
    ['goes back to the last group', 6, 'ArrowUp', 4],
    ['leaves other keys alone', 1, 'Tab', undefined],
  ])('%s', (_, from, key, to) => {
    expect(step(blocks, from, key)).toBe(to);
  });
});
