import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, it } from 'vitest';
import { KubectlYamlReader } from './kubectl-yaml.ts';
import { parseAnyYaml, parseYaml } from './yaml-syntax.ts';

function outcomeOf(parse: typeof parseYaml, lines: string[]) {
  try {
    return parse(lines, (index) => index + 1);
  } catch (error: any) {
    return `${error.line}: ${error.message}`;
  }
}

it('reads what kubectl writes, and hands over only the scalars that take a parser', () => {
  const asked: string[][] = [];
  const reader = new KubectlYamlReader((lines) => (asked.push(lines), 'parsed'));
  const text = `- kind: Pod
  metadata:
    annotations:
      applied: |
        {"a":1}

        more
    managedFields:
    - k:{"name":"a"}:
        .: {}
  spec:
    args:
    - --port=80
    - "no"
    - no
    mode: 0644
    empty:
    ports: []`;
  expect(reader.read(text.split('\n'))).toEqual([
    {
      kind: 'Pod',
      metadata: { annotations: { applied: 'parsed' }, managedFields: [{ 'k:{"name":"a"}': { '.': {} } }] },
      spec: { args: ['--port=80', 'no', false], mode: 420, empty: null, ports: [] },
    },
  ]);
  expect(asked).toEqual([['value: |', '  {"a":1}', '', '  more']]);
});

const PIECES = [
  ...Array.from('ab1.-:#&*!|>"\'[]{},?%@\\ \té\u0007'),
  ': ',
  ' #',
  '- ',
  'on',
  '0x1',
  '<<',
  '__proto__',
  '|-',
  '|+',
  '|2',
];
const word = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 3 });

it('agrees with the full parser on any lines', () => {
  const part = fc.oneof({ weight: 3, arbitrary: fc.constantFrom('a', 'b', 'kind', '1', '') }, word);
  const line = fc
    .tuple(
      fc.constantFrom('', '', '  ', '  ', '    ', ' '),
      fc.constantFrom('', '', '- '),
      part,
      fc.constantFrom(': ', ': ', ':', ''),
      part,
    )
    .map((parts) => parts.join(''));
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), (lines) => {
    expect(outcomeOf(parseYaml, lines)).toEqual(outcomeOf(parseAnyYaml, lines));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

it('agrees with it on written objects, whole or with a line damaged', () => {
  const text = fc.string({ unit: fc.constantFrom(...PIECES, '\n', 'a long word '), maxLength: 6 });
  const { mapping } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, text, fc.nat(), tie('mapping'), fc.array(tie('value'), { maxLength: 2 })),
    mapping: fc.dictionary(fc.constantFrom('a', 'b', 'c d'), tie('value'), { minKeys: 1, noNullPrototype: true }),
  }));
  const property = fc.property(
    mapping,
    fc.boolean(),
    fc.nat(),
    fc.nat(6),
    word,
    (value, seqNoIndent, row, column, piece) => {
      const whole = dump(value, { seqNoIndent, lineWidth: 20 }).split('\n').slice(0, -1);
      const damaged = whole.map((each, at) =>
        at === row % whole.length ? each.slice(0, column) + piece + each.slice(column + 1) : each,
      );
      for (const lines of [whole, damaged]) expect(outcomeOf(parseYaml, lines)).toEqual(outcomeOf(parseAnyYaml, lines));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
