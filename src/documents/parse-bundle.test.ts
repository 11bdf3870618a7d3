import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { spanAt } from './document.ts';
import { parseBundle } from './parse-bundle.ts';

const parse = (text) =>
  parseBundle({ file: 'a', text }, { isWanted: (part) => part.includes('wanted'), mayBeFlowYaml: () => true });
const items = [{ a: '"items": [{', b: '- x\n---\n' }, { a: 'wanted', items: [{}] }, { a: 3 }];
const list = { apiVersion: 'v1', items, kind: 'List' };

describe('a List gives only its wanted items, at their true places', () => {
  test.each([
    ['YAML', stringify(list, { indentSeq: false })],
    ['indented YAML with comments', stringify(list).replaceAll('\n  - a', '\n# next\n\n  - a')],
    ['CRLF and a BOM', `\uFEFF${stringify(list).replaceAll('\n', '\r\n')}`],
    ['JSON', JSON.stringify(list, null, 2)],
    ['JSON on one line', JSON.stringify(list)],
  ])('in %s', (_, text) => {
    const [document, ...rest] = parse(text);
    expect(rest).toEqual([]);
    expect(Object.entries(document.value.items)).toEqual([['1', items[1]]]);
    const { start, end } = spanAt(document, ['items', 1, 'a']);
    expect(text.slice(start, end)).toMatch(/^"?wanted"?$/);
  });
});

test('documents that are not wanted are not parsed, and a later one does not become the first', () => {
  const documents = parse('# head\n---\na: [\n---\nb: wanted\n# tail\n...\n---\nc: }\n--- {d: wanted}');
  expect(documents.map(({ value, fault }) => fault ?? value)).toEqual([null, { b: 'wanted' }, { d: 'wanted' }]);
});

test('an item may use an anchor of another', () => {
  expect(parse('items:\n- &x {a: 1}\n- wanted: *x\n')[0].value.items[1]).toEqual({ wanted: { a: 1 } });
});

test('a broken item hides no other', () => {
  const [sound, broken] = parse('items:\n- a: wanted: b\n- a: wanted\n');
  expect([sound.value.items[1], broken.fault.kind]).toEqual([{ a: 'wanted' }, 'syntax']);
});
