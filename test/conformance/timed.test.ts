import { describe, expect, it } from 'vitest';
import { differences, digestOf, NO_DIFFERENCES, readAnswers, TIMED_CASES } from './support/timed-cases.ts';

describe.each(Object.entries(TIMED_CASES))('the trace %s', (name, timed) => {
  it.skipIf(!timed)('starts its jobs in the order and at the times that vc-scheduler 1.15.1 did', () => {
    const { digest, runs } = readAnswers()[name];
    expect(digestOf(timed)).toBe(digest);
    expect(runs.map((starts) => differences(timed, starts))).toEqual(runs.map(() => NO_DIFFERENCES));
  });
});
