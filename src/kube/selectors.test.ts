import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseSelector } from './selector-syntax.ts';
import { matchesNodeSelector, matchesRequirements, matchesSelector, requirementsOf } from './selectors.ts';

const matches = (text, labels) => matchesRequirements(parseSelector(text), labels);

describe('matching', () => {
  it('matches nothing with an absent selector and everything with an empty one', () => {
    expect([matchesSelector(undefined, {}), matchesSelector({}, undefined)]).toEqual([false, true]);
  });

  it('lets a missing label pass NotIn, but not In with an empty value', () => {
    expect([matches('a!=b', {}), matches('a=', {}), matches('a=', { a: '' })]).toEqual([true, false, true]);
  });

  it('compares only 64-bit integers with Gt and Lt', () => {
    const values = ['9007199254740993', '9007199254740992', '1e30', '9223372036854775808', ''];
    expect(values.filter((a) => matches('a>9007199254740992', { a }))).toEqual(['9007199254740993']);
  });

  it('finds no label on the prototype', () => {
    expect([matches('constructor', {}), matches('!toString', {})]).toEqual([false, true]);
  });

  it('needs one node term to hold whole, and an empty term never does', () => {
    const node = { name: 'n1', labels: { a: '1' } };
    const term = (name) => ({
      matchExpressions: parseSelector('a=1'),
      matchFields: [{ key: 'metadata.name', operator: 'In', values: [name] }],
    });
    const terms = [[], [{}], [term('n2')], [term('n2'), term('n1')]];
    expect(terms.map((nodeSelectorTerms) => matchesNodeSelector({ nodeSelectorTerms }, node))).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  it('gives one answer for a selector and for its requirements', () => {
    const labels = fc.dictionary(fc.constantFrom('a', 'b', 'constructor'), fc.constantFrom('', 'x'));
    const same = (matchLabels, given) =>
      matchesSelector({ matchLabels }, given) === matchesRequirements(requirementsOf({ matchLabels }), given);
    fc.assert(fc.property(labels, labels, same), { seed: 1 });
  });
});

describe('parseSelector', () => {
  it('reads every operator', () => {
    expect(parseSelector(' a in (b, c),!d,e,f==g,h != i,example.com/j notin(),k>1,in<2')).toEqual([
      { key: 'a', operator: 'In', values: ['b', 'c'] },
      { key: 'd', operator: 'DoesNotExist' },
      { key: 'e', operator: 'Exists' },
      { key: 'f', operator: 'In', values: ['g'] },
      { key: 'h', operator: 'NotIn', values: ['i'] },
      { key: 'example.com/j', operator: 'NotIn', values: [''] },
      { key: 'k', operator: 'Gt', values: ['1'] },
      { key: 'in', operator: 'Lt', values: ['2'] },
    ]);
  });

  it.each([
    'a,',
    ',a',
    'a b',
    '!a=b',
    'a in b',
    'a in (b',
    'a in (b c)',
    'a=(b)',
    'a>b',
    'a>=1',
    'a===b',
    '-a',
    'a=b/c',
    '!',
  ])('refuses %j', (text) => expect(parseSelector(text)).toBeUndefined());

  it('never throws, and what it reads can be matched', () => {
    const text = fc.string({
      unit: fc.constantFrom(...Array.from('a1=!(),<> \0é'), 'in', 'notin', '__proto__'),
      maxLength: 10,
    });
    const isSafe = (each) => typeof matchesRequirements(parseSelector(each) ?? [], { a: '1' }) === 'boolean';
    fc.assert(fc.property(text, isSafe), { seed: 1, numRuns: 3000 });
  });
});
