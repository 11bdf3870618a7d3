import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDuration, parseDuration } from './duration.ts';

test.each([
  ['1.5h', '1h30m0s'],
  ['90s', '1m30s'],
  ['10s', '10s'],
  ['0', '0s'],
  ['+.5s', '500ms'],
  ['-1500us', '-1.5ms'],
  ['1.s1ns', '1.000000001s'],
])('%s is written back as %s', (text, written) => {
  expect(formatDuration(parseDuration(text))).toBe(written);
});

test.each(['', '5', '1d', 's', '.s', '1s ', '1h30', '1..5s', '2562048h'])('%j is not a duration', (text) => {
  expect(parseDuration(text)).toBeUndefined();
});

test('any text is refused, or is a duration that Go can hold', () => {
  const unit = fc.constantFrom(...Array.from('019.+- hmsnuµ'), 'ms', '9223372036854775807');
  const property = fc.property(fc.string({ unit, maxLength: 7 }), (text) => {
    const duration = parseDuration(text);
    if (duration === undefined) return true;
    return BigInt.asIntN(64, duration) === duration && parseDuration(formatDuration(duration)) === duration;
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('a written duration reads back exactly', () => {
  const durations = fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n });
  fc.assert(
    fc.property(durations, (duration) => parseDuration(formatDuration(duration)) === duration),
    { seed: 1 },
  );
});
