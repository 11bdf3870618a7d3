import { expect, test } from 'vitest';
import { formatCount, printable } from './text.ts';

test('control and direction-changing characters cannot reach a terminal, and other text can', () => {
  expect(printable('設定\t\x1b[2J\n\x9b\u202E')).toBe('設定 \uFFFD[2J\uFFFD\uFFFD\uFFFD');
});

test('thousands are grouped, and fractions are not', () => {
  expect([999, -1234567, 1234.56789].map(formatCount)).toEqual(['999', '-1,234,567', '1,234.56789']);
});
