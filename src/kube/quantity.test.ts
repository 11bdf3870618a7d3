import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exactQuantity, formatAmount, nanosOf, parseQuantity, schedulerAmount } from './quantity.ts';

const UNIT = 10n ** 9n;

describe('parseQuantity', () => {
  it.each([
    ['100m', UNIT / 10n],
    ['1.5Gi', 1536n * 2n ** 20n * UNIT],
    ['1G', 10n ** 9n * UNIT],
    ['1e3', 1000n * UNIT],
    ['1E', 10n ** 18n * UNIT],
    ['+.5', UNIT / 2n],
    ['5.', 5n * UNIT],
    ['9007199254740993', 9007199254740993n * UNIT],
  ])('reads %s exactly', (text, nanos) => expect(parseQuantity(text)).toBe(nanos));

  it('rounds away from zero below a billionth', () => {
    expect(['0.1n', '-1.1n', '1e-900'].map(parseQuantity)).toEqual([1n, -2n, 1n]);
  });

  it('caps binary amounts at 64 bits', () => expect(parseQuantity('16Ei')).toBe((2n ** 63n - 1n) * UNIT));

  it.each([
    '',
    '1K',
    '1GB',
    '1 Gi',
    '1gi',
    '1e',
    '1e1.5',
    '1.2.3',
    '0x10',
    '1,5',
    '1\n',
    '1e999999999',
    '9'.repeat(5000),
  ])('refuses %#: text that is no quantity, or is past the limits', (text) =>
    expect(parseQuantity(text)).toBeUndefined(),
  );

  it('never throws', () => {
    const text = fc.string({ unit: fc.constantFrom(...Array.from('0019.+-eEiKMGmnuk ')), maxLength: 8 });
    fc.assert(
      fc.property(text, (each) => ['bigint', 'undefined'].includes(typeof parseQuantity(each))),
      { seed: 1, numRuns: 3000 },
    );
  });

  it('reads back what exactQuantity writes', () => {
    const nanos = fc.tuple(fc.bigInt(), fc.constantFrom(1n, 10n ** 6n, UNIT)).map(([a, b]) => a * b);
    fc.assert(
      fc.property(nanos, (each) => parseQuantity(exactQuantity(each)) === each),
      { seed: 1 },
    );
  });
});

it('counts an absent quantity as zero, and throws on one that was never validated', () => {
  expect(nanosOf(undefined)).toBe(0n);
  expect(() => nanosOf('1GB')).toThrow(RangeError);
});

it('rounds scheduler amounts up, to millicores or whole units', () => {
  expect(schedulerAmount('cpu', nanosOf('1100u'))).toBe(2n);
  expect(schedulerAmount('memory', nanosOf('1001m'))).toBe(2n);
});

it.each([
  ['cpu', 250, '250m'],
  ['cpu', 1500, '1.5'],
  ['cpu', 0, '0'],
  ['memory', 7.25 * 2 ** 30, '7.25Gi'],
  ['memory', 512, '512'],
  ['hugepages-2Mi', 2 ** 21, '2Mi'],
  ['nvidia.com/gpu', 2048, '2048'],
])('shows %s %d as %s', (resource, amount, text) => expect(formatAmount(resource, amount)).toBe(text));
