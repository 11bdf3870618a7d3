import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import { plural } from '../../base/text.ts';
import { formatSeconds, parseSeconds } from '../../kube/duration.ts';
import type { Waits } from './timeline.ts';

const STATISTICS: readonly (keyof Waits)[] = ['mean', 'p50', 'p95', 'max'];

/** How long the jobs of a trace may wait. A job that never starts breaks any limit. */
export interface WaitLimit {
  /** Without one, it is for all jobs together. */
  queue: string | undefined;
  statistic: keyof Waits;
  seconds: number;
}

/** `[QUEUE:][STATISTIC=]DURATION`, such as `research:p95=30m`. The default statistic is `max`. */
export function parseWaitLimit(text: string): WaitLimit {
  const [, queue, name = 'max', duration = ''] = /^(?:([^:=]+):)?(?:(\w+)=)?(.*)$/s.exec(text.toLowerCase())!;
  const statistic = STATISTICS.find((each) => each === name);
  const seconds = parseSeconds(duration);
  if (statistic && seconds !== undefined && seconds >= 0) return { queue, statistic, seconds };
  throw new InputError(`"${text}" is no limit on a wait`, {
    hint: `Give 2h, p95=30m or QUEUE:mean=10m. The statistics are ${STATISTICS.join(', ')}.`,
  });
}

/** The jobs that a limit is for. */
export function scopeOf<T>({ queue }: WaitLimit, all: T & { queues: readonly (T & { name: string })[] }): T {
  const scope = queue === undefined ? all : all.queues.find(({ name }) => name === queue);
  if (scope) return scope;
  const names = all.queues.map(({ name }) => name);
  throw new InputError(`no job of the trace is in the queue ${queue}`, {
    hint: didYouMean(queue!, names) ?? `Its queues are ${names.slice(0, 10).join(', ')}.`,
  });
}

/** `measured` is the limit's statistic, in seconds. */
export function judgeWait(
  { queue, statistic, seconds }: WaitLimit,
  measured: number,
  neverStarted: number,
): { passed: boolean; message: string } {
  const scope = queue === undefined ? '' : ` in queue ${queue}`;
  const passed = neverStarted === 0 && measured <= seconds;
  const found =
    neverStarted > 0
      ? `${plural(neverStarted, 'job')}${scope} that never ${neverStarted === 1 ? 'starts' : 'start'}`
      : `a ${statistic} wait of ${formatSeconds(measured)}${scope}`;
  return {
    passed,
    message: `${found}, ${passed ? 'within' : 'over'} the limit of ${formatSeconds(seconds)} (--max-wait)`,
  };
}
