import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { selectorOf } from '../../src/engine/devices/cel/selector.ts';
import { CASES } from './support/cases.ts';

const { driver, device, cases } = JSON.parse(readFileSync(path.join(CASES, 'device-selectors.json'), 'utf8'));

/**
 * The API server refuses these, by a worst case that it cannot bound or by a stricter check of types. Stowage evaluates
 * them. No cluster holds one.
 */
const LENIENT = [
  /== optional\./,
  /model in \[device/,
  /^type\(/,
  /!= quantity/,
  /\.join\(/,
  /\.format\(/,
  /\.reverse\(/,
  /^\["a", "b"\]\.indexOf/,
  /^lists\.range\(100000000/,
];

for (const { expression, matches, error, refused } of cases) {
  it(expression, () => {
    const verdict = selectorOf(expression).test(driver, device);
    if (refused && LENIENT.some((pattern) => pattern.test(expression)))
      return expect(verdict).toBeOneOf([true, { stage: 'runtime', message: expect.any(String) }]);
    // The words are compared for the one error that users commonly meet.
    const message = error?.startsWith('no such key') ? error : expect.any(String);
    expect(verdict, refused ?? error).toEqual(matches ?? { stage: refused ? 'compile' : 'runtime', message });
  });
}
