// A full heap ends the process in a crash that nothing can catch, so work that grows with its input stops short of that.
import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { sumOf } from './collections.ts';
import { InputError } from './errors.ts';
import { formatCount } from './text.ts';

const MIB = 2 ** 20;
/** Past this share V8 spends most of its time collecting, and soon gives up. */
const FULL = 0.8;
/** What is in use includes garbage. Collecting it waits for a little more, so that it is not done at every look. */
const SUSPECT = 0.85;
const CALLS_BETWEEN_LOOKS = 64;
const LIMIT_MIB = limitInMib();

let calls = 0;

/** Call it for each object that is kept. Throws once the heap is nearly full. */
export function checkHeap(): void {
  if (++calls % CALLS_BETWEEN_LOOKS !== 0 || shareInUse() <= SUSPECT) return;
  collectGarbage();
  if (shareInUse() > FULL) throw heapTooSmall();
}

export function heapTooSmall(): InputError {
  return new InputError(`the cluster does not fit in Node's heap of ${formatCount(LIMIT_MIB)} MiB`, {
    hint: `Give it more, as with NODE_OPTIONS=--max-old-space-size=${4 * LIMIT_MIB}.`,
  });
}

function shareInUse(): number {
  const oldSpaces = getHeapSpaceStatistics().filter(({ space_name: name }) => !name.startsWith('new_'));
  return sumOf(oldSpaces, (space) => space.space_used_size) / (LIMIT_MIB * MIB);
}

/** Node shows `gc` only to contexts that are made after the flag is set. */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/** V8's own figure includes the young generation, which keeps nothing for long and dwarfs a heap that was made small. */
function limitInMib(): number {
  const flags = [process.env['NODE_OPTIONS'], ...process.execArgv].join(' ');
  const given = [...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
  return Number(given) || Math.round(getHeapStatistics().heap_size_limit / MIB);
}
