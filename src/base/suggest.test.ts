import { expect, test } from 'vitest';
import { choiceHint, closest } from './suggest.ts';

test.each([
  ['letter case costs nothing', 'MEMORY', 'memory'],
  ['a swap is one slip', 'cup', 'cpu'],
  ['a short word allows only one slip', 'gpus', undefined],
  ['the nearer of two wins', 'preScor', 'preScore'],
])('%s', (_, typed, meant) => expect(closest(typed, ['cpu', 'memory', 'preStore', 'preScore'])).toBe(meant));

test('a hint names the choice that was meant, else all of them', () => {
  const hints = ['allof', 'none'].map((typed) => choiceHint(typed, ['anyOf', 'allOf']));
  expect(hints).toEqual(['Did you mean allOf?', 'Use one of anyOf, allOf.']);
});
