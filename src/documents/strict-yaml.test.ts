// Each value is what kubectl 1.34 reads.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { spanAt } from './document.ts';
import { parseDocuments } from './parse.ts';
import { toStrictYaml } from './strict-yaml.ts';

test.each([
  ['a:\n  - b: [\n    1,\n  ]', { a: [{ b: [1] }] }],
  ['a:\r\n  b: &x {\r\nc: d\r\n}\r\n', { a: { b: { c: 'd' } } }],
  ['a:\n  "b": "c\nd\\\ne"', { a: { b: 'c de' } }],
  [`a:\n  b: [it's, # ]\n  ']''',\n  ]`, { a: { b: ["it's", "]'"] } }],
  ['a: "b"#c\nd: [e,#f\n]', { a: 'b', d: ['e'] }],
  ['a: [cat, -]', { a: ['cat', '-'] }],
  ['a: |\n  b: [\n  ]\nc: d\n  [e "\nf: [\n]', { a: 'b: [\n]\n', c: 'd [e "', f: [] }],
])('%j is read as Go reads it', (text, value) => expect(parse(toStrictYaml(text).text)).toEqual(value));

test('places stay true after any number of such lines', () => {
  const text = `a:\n${'  - b: [\n  ]\n'.repeat(2000)}z: end`;
  const [document] = parseDocuments({ file: 'a', text });
  expect(spanAt(document, ['z'])).toMatchObject({ start: text.length - 3, end: text.length });
});
