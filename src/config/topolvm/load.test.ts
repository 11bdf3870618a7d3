import { expect, it } from 'vitest';
import { parseDocuments } from '../../documents/parse.ts';
import { load } from './load.ts';

const loaded = (text: string) => load(parseDocuments({ file: 'f', text })[0]);

it('fills in the defaults, and takes keys in any case', () => {
  expect(loaded('Divisors: {ssd: 0.5}').config?.resolved).toMatchObject({
    listen: ':8000',
    'default-divisor': 1,
    divisors: { ssd: 0.5 },
  });
});

it.each([
  ['divisors: {ssd: 0}', 'error topolvm/invalid-divisor'],
  ['divisors: {ssd: "2"}', 'error topolvm/wrong-type'],
  ['listen: 9251', 'error topolvm/invalid-listen'],
  ['default-divisor: 0', 'warning topolvm/flat-scores'],
  ['defaultDivisor: 2', 'warning topolvm/unknown-field'],
])('judges %s as topolvm-scheduler would', (text, expected) => {
  expect(loaded(text).findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual([expected]);
});
