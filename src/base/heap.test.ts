import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from './heap.ts';

const drain = (heap, count) => Array.from({ length: count }, () => heap.pop());

test('items come out least first, and then nothing does', () => {
  const property = fc.property(fc.array(fc.nat(20)), (items) => {
    const heap = new Heap((a, b) => a - b, items);
    expect(drain(heap, items.length + 1)).toEqual([...items.toSorted((a, b) => a - b), undefined]);
  });
  fc.assert(property, { seed: 1 });
});

test("equal items come out as from Go's heap, which moves the last to the top", () => {
  expect(drain(new Heap(() => 0, ['a', 'b', 'c', 'd']), 4)).toEqual(['a', 'd', 'c', 'b']);
});
