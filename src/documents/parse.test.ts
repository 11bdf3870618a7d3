import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestSpan, spanAt } from './document.ts';
import { parseDocuments } from './parse.ts';
import { positionAt, sourceOf } from './source.ts';

const parse = (content) => parseDocuments(sourceOf('f', Buffer.from(content)));
const placeOf = (document, offset) => Object.values(positionAt(document.source, offset)).join(':');
const TEXT = 'a:\n  - b: no\n    c: "010"\n';

test.each([
  ['LF', TEXT],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['a BOM', `\uFEFF${TEXT}`],
  ['UTF-16LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['JSON', '{"a":\n[{"b": false,\n"c":   "010"}]}'],
  ['brackets that go on at column 1', 'a: [{\nb: no,\nc:     "010"\n}]\n'],
])('%s gives the same values and places', (_, content) => {
  const [document] = parse(content);
  expect(document.value).toEqual({ a: [{ b: false, c: '010' }] });
  expect(placeOf(document, spanAt(document, ['a', 0, 'c']).start)).toBe('3:8');
});

test('a path that is not written leads to its nearest ancestor', () => {
  const [document] = parse(TEXT);
  expect(spanAt(document, ['a', 0, 'x'])).toBeUndefined();
  expect(nearestSpan(document, ['a', 0, 'x', 1])).toBe(spanAt(document, ['a', 0]));
});

test('a merged value is placed at its anchor, and overriding it is a duplicate', () => {
  const [document] = parse('base: &b {x: 1, z: 2}\nuse:\n  <<: *b\n  z: 3\n');
  expect(document.value.use).toEqual({ x: 1, z: 3 });
  expect(placeOf(document, spanAt(document, ['use', 'x']).start)).toBe('1:14');
  expect(document.duplicates).toMatchObject([{ path: ['use', 'z'], merged: true }]);
});

test('keys are resolved too, and __proto__ is only a key', () => {
  expect(Object.keys(parse('on: 1\n0x10: 2\n__proto__: {a: 1}\n')[0].value)).toEqual(['16', 'true', '__proto__']);
});

test('a fault in one document leaves the others readable', () => {
  expect(parse('a: 1\n---\nb: *x\n---\nc: 3\n').map(({ value }) => value)).toEqual([{ a: 1 }, null, { c: 3 }]);
});

test('an excerpt reports places in the outer file', () => {
  const source = { file: 'f', text: 'data: |\n  a: 1\n' };
  const [document] = parseDocuments(source, { text: 'a: 1\n', toSource: (offset) => offset + 10 });
  expect(placeOf(document, spanAt(document, ['a']).start)).toBe('2:6');
});

const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join('\n');

test.each([
  ['an unclosed bracket', 'a: [1\nb: 2\n', 'syntax', /Flow sequence/],
  ['a tab on a blank line', 'a: "1"\n\t\nb: 2\n', 'syntax', /tab/],
  ['a trailing comma in JSON', '{"a": 1,}', 'syntax', /invalid JSON/],
  ['an alias to itself', 'a: &a [*a]\n', 'syntax', /no anchor/],
  ['Latin-1', Buffer.from('a: caf\xe9\n', 'latin1'), 'syntax', /not UTF-8/],
  ['a control character', 'a: \x1b[2J\n', 'syntax', /control character/],
  ['deep nesting', `a: ${'['.repeat(101)}${']'.repeat(101)}`, 'limit', /nested/],
  ['very deep nesting', `a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'limit', /nested/],
  ['an alias bomb', `k0: &a0 x\n${bomb}\n`, 'limit', /aliases expand/],
])('%s is a fault', (_, content, kind, message) => {
  expect(parse(content)[0].fault).toMatchObject({ kind, message: expect.stringMatching(message) });
});

test.each([
  ['a:\u00A01\nb: 2\n', '1:1', /no-break space/],
  ['```yaml\na: 1\n```\n', '1:1', /Markdown/],
  ['a:\n\tb: 1\n', '2:1', /not tabs/],
  ['{% if a %}\nb: 1\n', '1:2', /template/],
  ['{\n  "parallelism": NaN,\n  "kind": "KubeSchedulerConfiguration"\n}', '2:18', /strict JSON/],
])('the fault in %j is placed and its cause named', (content, place, hint) => {
  const [document] = parse(content);
  expect(document.fault.hint).toMatch(hint);
  expect(placeOf(document, document.fault.offset)).toBe(place);
});

test('no text makes it throw', () => {
  const pieces = fc.constantFrom(...'a|: |\n|  |- |[|]|{|}|"|&x |*x|<<|? |,|#|\t|---|!!int |>|%'.split('|'));
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 16 }), (parts) => parse(parts.join('')).length > 0),
    { seed: 1, numRuns: 2000 },
  );
});
