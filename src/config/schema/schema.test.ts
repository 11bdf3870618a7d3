import { expect, test } from 'vitest';
import { parseDocuments } from '../../documents/parse.ts';
import { list, map, only, struct } from './collections.ts';
import { base64, boolean, duration, float32, int32, string } from './scalars.ts';
import { decode } from './schema.ts';

const SCHEMA = struct({
  name: string,
  count: int32,
  ratio: float32,
  wait: duration,
  data: base64,
  sizes: list(int32),
  labels: map(string),
  fresh: only({ since: 30 }, boolean),
});

const read = (text, dialect = {}) => decode(SCHEMA, parseDocuments({ file: 'f', text })[0], dialect);

test.each([
  ['count: 8.0', { count: 8 }],
  ['count: null', {}],
  ['ratio: 16777217', { ratio: 16777216 }],
  ['ratio: 0.1', { ratio: 0.1 }],
  ['wait: 90s', { wait: '1m30s' }],
  ['data: "YW\\nJj"', { data: 'YWJj' }],
  ['sizes: [1, null]', { sizes: [1, 0] }],
  ['labels: {a: null}', { labels: { a: '' } }],
])('%s decodes as in Go', (text, value) => {
  expect(read(text)).toEqual({ value, faults: [] });
});

test.each(['count: 8.5', '{"count": 8.0}', 'count: 2147483648', 'name: no', 'wait: null', 'wait: 5', 'data: YQ'])(
  '%s is of the wrong type',
  (text) => expect(read(text)).toMatchObject({ value: {}, faults: [{ kind: 'wrong-type' }] }),
);

test('every fault is gathered with its path and next step, and the rest is kept', () => {
  const { value, faults } = read('nmae: a\ncount: "1"\nsizes: [x, 2]\nfresh: true', { release: 29 });
  expect(value).toEqual({ sizes: [0, 2] });
  expect(faults.map(({ path, hint }) => [path.join('.'), hint])).toEqual([
    ['nmae', 'Did you mean name?'],
    ['count', 'Remove the quotes.'],
    ['sizes.0', expect.stringContaining('digits')],
    ['fresh', 'Remove it: it exists from 1.30, and this is 1.29.'],
  ]);
});

test('letter case matters unless the dialect ignores it', () => {
  expect(read('NAME: a').faults).toMatchObject([{ kind: 'unknown-field' }]);
  expect(read('NAME: a', { ignoreCase: true })).toEqual({ value: { name: 'a' }, faults: [] });
});

test("the JSON Schema has the release's fields and no others", () => {
  expect(SCHEMA.jsonSchema({ release: 29 }).properties).not.toHaveProperty('fresh');
  expect(SCHEMA.jsonSchema({ release: 30 })).toMatchObject({
    additionalProperties: false,
    properties: { fresh: { type: 'boolean' }, sizes: { items: { type: 'integer', maximum: 2147483647 } } },
  });
});
