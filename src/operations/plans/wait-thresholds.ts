import { InputError } from '../../base/errors.ts';
import type { TimelineEffects, WaitEffects } from '../../simulation/comparison/timelines.ts';
import { judgeWait, parseWaitLimit, scopeOf } from '../../simulation/trace/wait-limits.ts';
import type { ThresholdResult } from './thresholds.ts';

/** Finds what is wrong with the limits before anything is simulated. */
export function checkWaitLimits(limits: readonly string[], hasTrace: boolean): void {
  if (limits.length > 0 && !hasTrace)
    throw new InputError('--max-wait is for the jobs of --trace', { hint: 'Give a trace, or leave it out.' });
  for (const limit of limits) parseWaitLimit(limit);
}

/** Each judges the mean over the runs of the new setup. */
export function judgeWaits(effects: TimelineEffects, limits: readonly string[]): ThresholdResult[] {
  return limits.map(parseWaitLimit).map((limit) => {
    const { wait, neverStarted } = scopeOf<WaitEffects>(limit, effects);
    const verdict = judgeWait(limit, wait[limit.statistic].after, Math.ceil(neverStarted.after));
    return { name: 'max-wait', limit: limit.seconds, ...verdict };
  });
}
