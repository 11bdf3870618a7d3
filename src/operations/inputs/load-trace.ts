import { InputError } from '../../base/errors.ts';
import { readSourceWithin, type Source } from '../../documents/source.ts';
import { isRecording, TRACE_LIMITS, withLoad, type Trace } from '../../snapshot/trace/trace.ts';
import type { ScenarioRequest } from './options.ts';

const LOADS = { least: 0.01, most: 1000 };

/** The trace of `--trace`, at the rate of `--load`. */
export async function loadTrace({ trace: path, load }: ScenarioRequest): Promise<Trace | undefined> {
  if (path === undefined) {
    if (load === undefined) return undefined;
    throw new InputError('--load is for the jobs of --trace', { hint: 'Give a trace, or leave it out.' });
  }
  if (load !== undefined && !(load >= LOADS.least && load <= LOADS.most)) {
    throw new InputError(`--load must be from ${LOADS.least} to ${LOADS.most}`, {
      hint: 'With 1.5, the jobs arrive one and a half times as fast.',
    });
  }
  const source = await readTraceSource(path);
  const read = isRecording(source.text)
    ? (await import('../../snapshot/trace/recording.ts')).readRecording
    : (await import('../../snapshot/trace/csv.ts')).readCsvTrace;
  return withLoad(read(source), load ?? 1);
}

export function readTraceSource(path: string): Promise<Source> {
  return readSourceWithin(path, {
    bytes: TRACE_LIMITS.bytes,
    what: 'a trace',
    hint: 'Simulate a shorter period at a time.',
  });
}
