import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { setHeapControl } from '../base/memory.ts';

/** The command owns its process, so it may read Node's flags and force a collection. The library does neither. */
export function installHeapControl(): void {
  const flags = [process.env['NODE_OPTIONS'], ...process.execArgv].join(' ');
  const limit = [...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
  setHeapControl({ limitMib: Number(limit) || undefined, collectGarbage, keepCollecting });
}

/** For many simulations of one loaded cluster, on several threads. They make much garbage. */
export function collectOften(): void {
  // By default V8 lets each heap grow to several times what is live.
  setFlagsFromString('--heap-growing-percent=20');
  // The first run's objects last. V8 would conclude that those of later runs do too, and make them in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/** Not at the start, since a changed flag makes V8 reject the code cache of every module that loads later. */
function keepCollecting(): void {
  setFlagsFromString('--no-detect-ineffective-gcs-near-heap-limit');
}

/** Node shows `gc` only to contexts that are made after the flag is set. */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}
