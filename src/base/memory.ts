// V8 aborts the process when its heap is full, and nothing can catch that. So work that grows with its input stops early.
import { getHeapSpaceStatistics, getHeapStatistics } from 'node:v8';
import { sumOf } from './collections.ts';
import { InputError } from './errors.ts';
import { formatCount } from './text.ts';

const MIB = 2 ** 20;
/** With more than this share of the heap in live objects, V8 spends most of its time collecting, and soon aborts. */
const MAX_LIVE_SHARE = 0.8;
/** What is in use includes garbage, so a collection is forced only at a higher share. */
const COLLECT_AT_SHARE = 0.85;
/** V8 collects before garbage takes up half of what is free. So with this share in use, `MAX_LIVE_SHARE` is live. */
const MAX_USED_SHARE = 0.9;
/** From here V8 may give up before the next measurement. */
const NEAR_SHARE = 0.5;
const OBJECT_BYTES = 16 * 1024;
/** For a record that is worked out from an object, such as a row of a result. */
export const ENTRY_BYTES = 1024;
const BYTES_BETWEEN_MEASUREMENTS = MIB;

/** What only the owner of the process may find out or do. It makes `checkHeap` exact. */
export interface HeapControl {
  /** The size of the old generation, if it was set. V8's own figure adds the young one, which dwarfs a small heap. */
  limitMib: number | undefined;
  collectGarbage(): void;
  /** Stops V8 from aborting after four collections in a row that leave `MAX_LIVE_SHARE` of the heap in use. */
  keepCollecting(): void;
}

/** Unlike other faults of input, it is no reason to pass over an object or to try again. */
export class HeapError extends InputError {}

let control: HeapControl | undefined;
let unmeasuredBytes = 0;
let isNear = false;

export function setHeapControl(given: HeapControl): void {
  control = given;
}

/**
 * Throws if the heap has no room for `bytes` more. Call it for each object that is kept, and before each large
 * allocation. `subject` is what the message says does not fit.
 */
export function checkHeap(bytes = OBJECT_BYTES, subject?: string): void {
  if ((unmeasuredBytes += bytes) < BYTES_BETWEEN_MEASUREMENTS) return;
  unmeasuredBytes = 0;
  const shareInUse = (): number => (usedBytes() + bytes) / (limitMib() * MIB);
  const share = shareInUse();
  if (share > NEAR_SHARE && !isNear) control?.keepCollecting();
  isNear ||= share > NEAR_SHARE;
  if (share <= (control ? COLLECT_AT_SHARE : MAX_USED_SHARE)) return;
  control?.collectGarbage();
  if (shareInUse() > MAX_LIVE_SHARE) throw heapTooSmall(subject, bytes);
}

export function heapTooSmall(subject = 'the cluster', neededBytes = 0): HeapError {
  const enough = Math.max(4 * limitMib(), 2 ** Math.ceil(Math.log2((2 * neededBytes) / MIB)));
  return new HeapError(`${subject} does not fit in Node's heap of ${formatCount(limitMib())} MiB`, {
    hint: `Give it more, as with NODE_OPTIONS=--max-old-space-size=${enough}.`,
  });
}

function usedBytes(): number {
  // A large object is made in the young generation, but counts against the old one's limit as soon as it survives.
  const spaces = getHeapSpaceStatistics().filter(({ space_name: name }) => name !== 'new_space');
  return sumOf(spaces, (space) => space.space_used_size);
}

function limitMib(): number {
  return control?.limitMib ?? Math.round(getHeapStatistics().heap_size_limit / MIB);
}
