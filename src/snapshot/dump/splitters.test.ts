import fc from 'fast-check';
import { loadAll } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { JsonSplitter } from './json-splitter.ts';
import { DumpFault } from './splitter.ts';
import { YamlSplitter } from './yaml-splitter.ts';

/** The documents, with their items put back. */
function split(Splitter, chunks) {
  const documents = [];
  const items = [];
  const splitter = new Splitter({
    beginItems() {},
    item: (value) => items.push(value),
    document: (value) => documents.push(items.length > 0 ? { ...value, items: items.splice(0) } : value),
  });
  for (const chunk of chunks) splitter.push(chunk);
  splitter.end();
  return documents;
}

const byteByByte = (text) => Array.from(Buffer.from(text), (byte) => Buffer.of(byte));

const awkward = fc.string({
  unit: fc.constantFrom(...Array.from('"\\{}[],:#&*- \né😀a'), '"items":[', '---', 'items:'),
  maxLength: 4,
});
const key = fc.oneof(awkward, fc.constant('items'));
const { mapping } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    awkward,
    fc.nat(),
    fc.constant(null),
    tie('mapping'),
    fc.array(tie('mapping'), { maxLength: 2 }),
  ),
  mapping: fc.dictionary(key, tie('value'), { maxKeys: 2, noNullPrototype: true }),
}));
const list = fc
  .tuple(mapping, fc.array(mapping, { maxLength: 3 }), mapping)
  .map(([head, items, tail]) => ({ ...head, items, ...tail, kind: 'List' }));
const documents = fc.array(list, { minLength: 1, maxLength: 2 });

describe('JsonSplitter', () => {
  it('agrees with JSON.parse wherever the chunks are cut', () => {
    const property = fc.property(documents, fc.constantFrom('', ' ', '\t'), (written, indent) => {
      const text = written.map((each) => JSON.stringify(each, null, indent)).join(indent);
      const [bytes, expected] = [Buffer.from(text), JSON.stringify(written)];
      expect(JSON.stringify(split(JsonSplitter, byteByByte(text)))).toBe(expected);
      for (let at = 0; at <= bytes.length; at++) {
        if (JSON.stringify(split(JsonSplitter, [bytes.subarray(0, at), bytes.subarray(at)])) !== expected) return false;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('calls a document cut short, wherever it is cut', () => {
    const text = JSON.stringify(
      { a: [true, -1.5e-7], items: [{ b: 'x\\"\u0001', c: null }, { d: [] }], kind: 'List' },
      null,
      1,
    );
    for (let at = 1; at < text.length; at++)
      expect(() => split(JsonSplitter, [Buffer.from(text.slice(0, at))])).toThrow('cut short');
  });

  it('refuses whatever JSON.parse refuses, and misreads nothing', () => {
    const property = fc.property(
      list,
      fc.nat(),
      fc.constantFrom('', ...Array.from('",]}[{\\x\n')),
      (written, pick, replacement) => {
        const characters = Array.from(JSON.stringify(written));
        const text = characters.with(1 + (pick % (characters.length - 1)), replacement).join('');
        let read;
        try {
          read = split(JsonSplitter, [Buffer.from(text)]);
        } catch (error) {
          return error instanceof DumpFault;
        }
        expect(read).toEqual([JSON.parse(text)]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('YamlSplitter', () => {
  it('agrees with parsing the whole file, in any indentation and line ending', () => {
    const property = fc.property(
      documents,
      fc.boolean(),
      fc.constantFrom(2, 4),
      fc.constantFrom('\n', '\r\n', '\r'),
      (written, indentSeq, indent, ending) => {
        const text = written.map((each) => stringify(each, { indent, indentSeq, version: '1.1' })).join('---\n');
        expect(split(YamlSplitter, byteByByte(text.replaceAll('\n', ending)))).toEqual(loadAll(text));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('meets damage with a fault that has a line', () => {
    const property = fc.property(
      list,
      fc.nat(),
      fc.constantFrom('', ...Array.from('"-:&*[\t\n'), '\n ', '\n- '),
      (written, pick, replacement) => {
        const characters = Array.from(stringify(written));
        try {
          split(YamlSplitter, [Buffer.from(characters.with(pick % characters.length, replacement).join(''))]);
        } catch (error) {
          if (!(error instanceof DumpFault && error.line >= 1)) throw error;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
