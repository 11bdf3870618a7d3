import { InputError } from '../../base/errors.ts';
import { plural } from '../../base/text.ts';
import { formatSeconds } from '../../kube/duration.ts';
import type { TimelineEffects, WaitEffects } from '../../simulation/comparison/timelines.ts';
import { parseWaitLimit, scopeOf } from '../../simulation/trace/wait-limits.ts';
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
    const { queue, statistic, seconds } = limit;
    const { wait, neverStarted } = scopeOf<WaitEffects>(limit, effects);
    const [measured, unstarted] = [wait[statistic].after, Math.ceil(neverStarted.after)];
    const scope = queue === undefined ? '' : ` in queue ${queue}`;
    const passed = unstarted === 0 && measured <= seconds;
    const found =
      unstarted > 0
        ? `${plural(unstarted, 'job')}${scope} that never ${unstarted === 1 ? 'starts' : 'start'}`
        : `a ${statistic} wait of ${formatSeconds(measured)}${scope}`;
    const message = `${found}, ${passed ? 'within' : 'over'} the limit of ${formatSeconds(seconds)} (--max-wait)`;
    return { name: 'max-wait', limit: seconds, passed, message };
  });
}
