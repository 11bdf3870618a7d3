import fc from 'fast-check';
import { expect, it } from 'vitest';
import { JsonReader } from './json-reader.ts';
import { filterNodes } from './replies.ts';
import { readArgs, textMapOf } from './requests.ts';

const read = (text: string) => readArgs(Buffer.from(text));
const withItems = (items: string) => `{"Pod":{},"Nodes":{"items":[${items}]}}`;

function succeeds(work: () => unknown) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

it('takes just the texts that JSON.parse takes', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom('', ...'{}[]",:\\u0-.e \n\0té'.split('')));
  const agrees = fc.property(fc.json({ stringUnit: 'binary' }), edit, (json, [place, cut, added]) => {
    const at = place % json.length;
    const bytes = Buffer.from(json.slice(0, at) + added + json.slice(at + cut));
    const reader = new JsonReader(bytes);
    expect(succeeds(() => (reader.skip(), reader.end()))).toBe(succeeds(() => JSON.parse(bytes.toString())));
  });
  fc.assert(agrees, { seed: 1, numRuns: 3000 });
});

it('reads keys as Go does, and keeps each node as it was sent', () => {
  const node = '{ "Metadata": {"name": "a", "labels": null, "annotations": {"k": "\\u00e9"}}, "n": 9007199254740993 }';
  const { pod, nodes, hasNamesOnly } = read(
    `{"pod": null, "P\\u004fD": {"metadata": {"namespace": "n"}}, "nodes": {"items": [ ${node} ]}, "NodeNames": null}`,
  );
  expect([pod.namespace, hasNamesOnly]).toEqual(['n', false]);
  expect(nodes.map((each) => [each.name, textMapOf(each.annotations), String(each.json)])).toEqual([
    ['a', { k: 'é' }, node],
  ]);
});

it.each([
  [413, 'over the limit of 50,000 nodes', withItems(`${'{},'.repeat(50_000)}{}`)],
  [413, 'over the limit of 50,000 nodes', `{"Pod":{},"NodeNames":[${'"",'.repeat(50_000)}""]}`],
  [413, 'annotations is over the limit', withItems(`{"metadata":{"annotations":{"a":"${'x'.repeat(2 << 20)}"}}}`)],
  [400, 'nested more than 200 deep', withItems(`{"spec":${'['.repeat(100_000)}`)],
  [400, 'name must be a Kubernetes name', withItems(`{"metadata":{"name":"${'x'.repeat(254)}"}}`)],
  [400, 'not valid JSON, at byte 32', `${withItems('')} x`],
])('answers %i: %s', (status, message, body) => {
  expect(() => read(body)).toThrow(expect.objectContaining({ status, message: expect.stringContaining(message) }));
});

it('cuts a long reason short', async () => {
  const { failed } = await filterNodes([{ name: 'a', namespace: '' }], () => 'x'.repeat(1000));
  expect(failed).toEqual({ a: 'x'.repeat(100) });
});
