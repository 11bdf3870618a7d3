import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ReplicaReader } from './json-replicas.ts';

/** Each text's value, and whether it was read as a replica of the one before. */
function readAll(texts: string[]) {
  const reader = new ReplicaReader();
  return texts.map((text) => {
    const bytes = Buffer.from(` ${text},`);
    const isReplica = reader.read(bytes, 1, bytes.length);
    if (isReplica) expect(reader.length).toBe(bytes.length - 2);
    else reader.remember(JSON.parse(text), bytes, 1, bytes.length - 1);
    return { isReplica, value: reader.value as any };
  });
}

it('reads pods that differ in strings of any length, and shares the rest', () => {
  const pods = [
    ['web-1', 'a'],
    ['web-10', 'a'],
    ['w"é\n\\', 'node-2'],
    ['', 'b'],
  ].map(([name, nodeName]) => ({ metadata: { name }, spec: { containers: [{ name: 'main' }], nodeName } }));
  const read = readAll(pods.map((pod) => JSON.stringify(pod, null, 2)));
  expect(read).toEqual(pods.map((value, index) => ({ value, isReplica: index > 0 })));
  expect(read[3]!.value.spec.containers).toBe(read[0]!.value.spec.containers);
});

it.each([
  ['a key', '{"a":"x"}', '{"b":"x"}'],
  ['a key before a space', '{"a" :"x"}', '{"b" :"x"}'],
  ['a number', '{"a":1,",":"x"}', '{"a":2,",":"x"}'],
  ['the value of a key that is repeated', '{"a":"x","a":"x"}', '{"a":"y","a":"x"}'],
  ['a string beside one that looks like a marker', '{"a":"x","b":"\\u00000","a":1}', '{"a":"y","b":"\\u00000","a":1}'],
  ['the number of items', '{"a":["x"]}', '{"a":["x","y"]}'],
])('leaves an item that differs in %s to the parser', (_, ...texts) => {
  expect(readAll(texts)[1]).toEqual({ isReplica: false, value: JSON.parse(texts[1]) });
});

it.each(['{"a":"\\q"}', '{"a":"x\ny"}', '{"a":"x\\"}', '{"a":"x"'])('does not read %j', (text) => {
  expect(() => readAll(['{"a":"x"}', '{"a":"y"}', text])).toThrow(SyntaxError);
});

it('agrees with JSON.parse on any run of items', () => {
  const string = fc
    .string({ unit: fc.constantFrom(...Array.from('ab"\\,:}] é\0')), maxLength: 2 })
    .map((text) => JSON.stringify(text));
  const values = fc.oneof({ weight: 12, arbitrary: string }, fc.constantFrom('1', '[]', '"__proto__"'));
  const edits = fc.array(fc.array(fc.tuple(fc.nat(6), values), { maxLength: 2 }), { minLength: 8, maxLength: 8 });
  let replicas = 0;
  const property = fc.property(edits, (all) => {
    const parts = ['""', '""', '""', '"k"', '""', '""', '""'];
    const texts = all.map((changes) => {
      for (const [at, value] of changes) if (at !== 3 || value.startsWith('"')) parts[at] = value;
      const [a, b, c, key, d, e, f] = parts;
      return `{"a":${a},"__proto__":[${b}, {"2":${c},"1":${f}}],${key}:{"d":${d}},"b":${e}}`;
    });
    const read = readAll(texts);
    expect(read.map(({ value }) => JSON.stringify(value))).toEqual(
      texts.map((text) => JSON.stringify(JSON.parse(text))),
    );
    replicas += read.filter(({ isReplica }) => isReplica).length;
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(replicas).toBeGreaterThan(3000);
});
