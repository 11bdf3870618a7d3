import { describe, expect, it } from 'vitest';
import { ASSUMED_NOISE, figureOf } from '../../simulation/comparison/figure.ts';
import { certainRise } from '../../simulation/comparison/losses.ts';
import { NO_EFFECTS } from './pod-effects.ts';
import { judgeThresholds, type Thresholds } from './thresholds.ts';

/** For each figure, its value in each run before and after, such as '10 14 → 15 19'. */
type Runs = Partial<Record<'pending' | 'evicted' | 'looping', string>>;

function effectsOf({ pending = '0 → 0', evicted = '0 → 0', looping = '0 → 0' }: Runs): any {
  const sides = (text: string) => text.split(' → ').map((side) => side.split(' ').map(Number)) as [number[], number[]];
  const figure = (text: string) => figureOf(...sides(text), ASSUMED_NOISE.none);
  const [before, after] = sides(pending).map((side) => side.map((pods) => new Map([['web', pods]])));
  const atLeast = { morePending: certainRise(before!, after!, true), evicted: Math.min(...sides(evicted)[1]) };
  return { pending: figure(pending), evicted: figure(evicted), looping: figure(looping), atLeast };
}

function judge(thresholds: Thresholds, now: Runs, replayed: Runs = {}) {
  const effects = { effects: effectsOf(now), replayed: { effects: effectsOf(replayed) } as any };
  return judgeThresholds({ ...NO_EFFECTS, ...effects, pods: { pending: 1, movable: 1 } }, thresholds);
}

describe('judgeThresholds', () => {
  it.each<[string, Thresholds, Runs, boolean]>([
    ['one more pending pod fails a limit of none', { maxMorePending: 0 }, { pending: '7 → 8' }, false],
    ['a rise at the limit passes', { maxMorePending: 3 }, { pending: '7 → 10' }, true],
    ['pods that were pending anyway do not count', { maxMorePending: 0 }, { pending: '70 → 60' }, true],
    ['a rise within the noise passes', { maxMorePending: 0 }, { pending: '10 14 12 → 13 17 15' }, true],
    ['a rise in every run fails', { maxMorePending: 0 }, { pending: '10 14 12 → 15 19 17' }, false],
    ["the baseline's noise excuses no eviction", { maxEvictions: 5 }, { evicted: '0 9 30 → 6 6 6' }, false],
    ['a rise far past the noise fails', { maxMorePending: 5 }, { pending: '10 14 12 → 45 49 47' }, false],
    [
      'a real rise that only noise takes past the limit passes',
      { maxMorePending: 34 },
      { pending: '10 14 12 → 45 49 47' },
      true,
    ],
    ["evictions count in all, the baseline's too", { maxEvictions: 5 }, { evicted: '6 → 6' }, false],
    ['evictions at the limit pass', { maxEvictions: 6 }, { evicted: '0 → 6' }, true],
    ['evictions that only noise takes past the limit pass', { maxEvictions: 5 }, { evicted: '0 0 0 → 4 6 8' }, true],
    ['a loop in any run fails', { failOnLoop: true }, { looping: '0 0 0 → 0 0 1' }, false],
    ['a loop that the baseline has too fails', { failOnLoop: true }, { looping: '1 → 1' }, false],
    ['a loop that the change ends passes', { failOnLoop: true }, { looping: '1 → 0' }, true],
  ])('%s', (_, thresholds, runs, passed) => {
    expect(judge(thresholds, runs)).toMatchObject([{ passed }]);
  });

  it('judges nothing unless asked', () => {
    expect(judge({ failOnLoop: false }, { looping: '0 → 1' })).toEqual([]);
  });

  it('also holds once pods are replaced, and says so', () => {
    expect(judge({ maxMorePending: 1 }, {}, { pending: '0 → 2' })[0]!.message).toBe(
      '2 more pods pending once pods are replaced, over the limit of 1 (--max-more-pending)',
    );
  });

  it('says when only the noise lets a figure pass', () => {
    expect(judge({ maxEvictions: 5 }, { evicted: '0 0 0 → 4 6 8' })[0]!.message).toBe(
      'about 6 pods evicted, within the noise of the limit of 5 (--max-evictions)',
    );
  });
});
