import { expect, test } from 'vitest';
import { resolvePlainScalar } from './scalars.ts';

test.each([
  ['on', true],
  ['N', false],
  ['oN', 'oN'],
  ['', null],
  ['~', null],
  ['010', 8],
  ['0o17', 15],
  ['-0x20', -32],
  ['0b11', 3],
  ['1_000', 1000],
  ['09', 9],
  ['1e2', 100],
  ['.5', 0.5],
  ['-.inf', -Infinity],
  ['9223372036854775807', 9223372036854775807n],
  ['18446744073709551616', 2 ** 64],
  ['1e999', '1e999'],
  ['1:30', '1:30'],
  ['e3', 'e3'],
  ['2024-01-15', '2024-01-15'],
  ['500m', '500m'],
])('the plain scalar %j is %s', (text, value) => {
  expect(resolvePlainScalar(text)).toBe(value);
});
