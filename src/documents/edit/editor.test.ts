import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDocuments } from '../parse.ts';
import { valueAt } from '../values.ts';
import { Editor } from './editor.ts';
import { commentsIn } from './layout.ts';
import { writeDocument } from './write.ts';

const open = (text, options = {}) => new Editor({ file: 'f.yaml', text }, options);

describe('an edit', () => {
  // prettier-ignore
  it.each([
    ['keeps the quotes and comment of a scalar', "a:  'x'  # c\n", (e) => e.set(['a'], 'y'), "a:  'y'  # c\n"],
    ['creates parents', 'a: 1\n', (e) => e.set(['b', 'c', 0], 'x'), 'a: 1\nb:\n  c:\n  - x\n'],
    ['fills a key with no value', 'a: # c\nb: 1\n', (e) => e.set(['a', 'x'], 1), 'a: # c\n  x: 1\nb: 1\n'],
    ['follows the indentation', 'a:\n    l:\n      - 1\n', (e) => e.set(['b'], { m: [2] }), 'a:\n    l:\n      - 1\nb:\n    m:\n      - 2\n'],
    ['keeps a BOM, CRLF and a missing last newline', '\uFEFFa: 1\r\nb: 2', (e) => e.set(['c'], [1]), '\uFEFFa: 1\r\nb: 2\r\nc:\r\n- 1'],
    ['keeps sorted keys sorted', 's:\n  a: 1\n  c: 1\n  d: 1\n', (e) => e.set(['s', 'b'], 1), 's:\n  a: 1\n  b: 1\n  c: 1\n  d: 1\n'],
    ['leaves a comment with its item', 'l:\n# one\n- 1\n', (e) => e.insert(['l'], 0, 0), 'l:\n- 0\n# one\n- 1\n'],
    ['quotes like the neighbours in a flow list', 'l: ["a"]\n', (e) => e.append(['l'], 'b'), 'l: ["a", "b"]\n'],
    ['writes JSON in JSON', '{\n\t"a": 1\n}', (e) => e.set(['b'], ['x']), '{\n\t"a": 1,\n\t"b": [\n\t\t"x"\n\t]\n}'],
    ['keeps compact JSON compact', '{"a":1}', (e) => e.set(['b'], { c: 'd' }), '{"a":1,"b":{"c":"d"}}'],
    ['quotes what Go would not read as text', 'a: 1\n', (e) => e.set(['on'], ['no', '010', '1e3', '', 'a: b']), 'a: 1\n"on":\n- "no"\n- "010"\n- "1e3"\n- ""\n- "a: b"\n'],
    ['writes lines as a block scalar', 'a: x\n', (e) => e.set(['a'], 'p\n\nq\n'), 'a: |\n  p\n\n  q\n'],
    ['removes the first key of an item', '- a: 1\n  b: 2\n', (e) => e.remove([0, 'a']), '- b: 2\n'],
    ['removes both of a repeated key', 'a: 1\nb: 2\na: 3\n', (e) => e.remove(['a']), 'b: 2\n'],
    ['renames a key in place', 'a: 1 # c\nb: 2\n', (e) => e.rename(['a'], 'z'), 'z: 1 # c\nb: 2\n'],
    ['drops a tag that no longer fits', 'a: !!str 1\n', (e) => e.set(['a'], 2), 'a: 2\n'],
    ['leaves an anchor alone when its alias changes', 'a: &x [1]\nb: *x\n', (e) => e.append(['b'], 2), 'a: &x [1]\nb:\n- 1\n- 2\n'],
    ['leaves the value of an alias alone when its anchor changes', 'a: &x 1\nb: *x\n', (e) => e.set(['a'], 2), 'a: &x 2\nb: 1\n'],
    ['writes out a merge rather than repeat a key', 'a: &x {k: 1}\nb:\n  <<: *x\n', (e) => e.set(['b', 'k'], 2), 'a: &x {k: 1}\nb:\n  k: 2\n'],
    ['matches items by name', '- name: a # A\n- name: b # B\n', (e) => e.set([], [{ name: 'b', w: 1 }]), '- name: b # B\n  w: 1\n'],
    ['respells a key where it stands', 'url: a # c\nb: 1\n', (e) => e.set([], { b: 1, URL: 'a' }), 'URL: a # c\nb: 1\n'],
    ['starts a file that has only comments', '# c', (e) => e.set(['a'], 1), '# c\na: 1\n'],
  ])('%s', (_rule, before, edit, after) => {
    expect(edit(open(before)).text).toBe(after);
  });

  it('touches only the document asked for', () => {
    expect(open('a: 1\n---\na: 1\n---\nb: 1\n', { document: 1 }).set(['c'], 2).text).toBe(
      'a: 1\n---\na: 1\nc: 2\n---\nb: 1\n',
    );
  });

  it('keeps the comments of a removed value when asked', () => {
    expect(open('a: 1\nb: # x\n  c: 1 # y\n', { keepComments: true }).remove(['b']).text).toBe('a: 1\n# x\n# y\n');
  });

  it('is refused, with the text unchanged, when it would alter another value', () => {
    const editor = open('- |\n  no line end');
    expect(() => editor.append([], 1)).toThrow(/cannot edit the top of f.yaml/);
    expect(editor.text).toBe('- |\n  no line end');
  });

  it('is refused for a value of another kind, and for bad YAML', () => {
    expect(() => open('a: 1\n').append(['a'], 1)).toThrow('it is not a list');
    expect(() => open('a: 1\n').set(['a', 'b'], 1)).toThrow('it is not a mapping');
    expect(() => open('a: [\n')).toThrow(/f.yaml:2: invalid YAML/);
  });
});

describe('any edit of any style', () => {
  const PLAIN = `# top
kind: Pod   # aligned
spec:
  containers:
  - command:
    - run
    # above
    - --a=1  # beside
    env: []
    script: |
      one
      # text

  # between
  - {name: b, args: ["x", 'y'], limits: {}}
  ports: [
    1, # first
    2
  ]
status: {} # last
`;
  const STYLES = [
    PLAIN,
    `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`,
    `---\n${PLAIN}...\n---\nother: 1`,
    'a:\n    b:\n        -   c: 1\n            d:\n                - - 1\n                  - 2\n    e: >-\n        x\n        y\nf: "g"',
    JSON.stringify({ a: { b: [1, { c: [] }], d: {} }, e: 'f' }, null, 4),
    JSON.stringify({ a: { b: [1, { c: [] }], d: {} }, e: 'f' }),
  ];
  const SHARED = 'a: &a\n  k: &k [1, 2]\n  m:\nb: *a\nc:\n  <<: *a\n  own: *k\nd: [*k, p: 1]\n';
  const word = fc.oneof(
    fc.constantFrom(
      'a',
      'name',
      'no',
      '~',
      '0x1f',
      '- x',
      'a #b',
      'l1\nl2\n',
      'l1\n l2',
      '<<',
      '\u0085',
      '1:30',
      '---',
    ),
    fc.string({ maxLength: 5 }),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(word, fc.integer(), fc.boolean(), fc.constant(null)),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.array(fc.tuple(word, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
    ),
  }));
  const pathsOf = (node, path = []) => [
    path,
    ...Object.entries(typeof node === 'object' ? (node ?? {}) : {}).flatMap(([key, child]) =>
      pathsOf(child, [...path, Array.isArray(node) ? Number(key) : key]),
    ),
  ];
  const pick = (items, choice) => items[choice % items.length];
  const read = (text) => parseDocuments({ file: 'f', text })[0].value;
  const runs = { seed: 7, numRuns: 150 };

  it('gives the value asked for, and loses no comment', () => {
    const property = fc.property(fc.constantFrom(...STYLES, SHARED), fc.nat(), value, (text, choice, next) => {
      const editor = open(text, { keepComments: true });
      const path = pick(pathsOf(editor.get()).slice(1), choice);
      const edited = editor.set(path, next).text;
      expect(valueAt(read(edited), path)).toEqual(next);
      expect(commentsIn(edited).sort()).toEqual(commentsIn(text).sort());
      expect(() => editor.remove(path)).not.toThrow();
    });
    fc.assert(property, runs);
  });

  it('is undone to the byte by removing what it added', () => {
    const property = fc.property(fc.constantFrom(...STYLES), fc.nat(), fc.nat(), value, (text, choice, at, next) => {
      const editor = open(text);
      const collections = pathsOf(editor.get()).filter((path) => typeof editor.get(path) === 'object');
      const path = pick(collections, choice);
      const owner = editor.get(path);
      const step = Array.isArray(owner) ? at % (owner.length + 1) : pick(['added', 'zz'], at);
      if (Array.isArray(owner)) editor.insert(path, step, next);
      else editor.set([...path, step], next);
      expect(editor.remove([...path, step]).text).toBe(text);
    });
    fc.assert(property, runs);
  });

  it('writes a new file that reads back as its value', () => {
    fc.assert(
      fc.property(value, (next) => {
        expect(read(writeDocument({ next }))).toEqual({ next });
      }),
      runs,
    );
  });
});

it.each([
  ['a block list', (i) => `  # above ${i}\n  - id: ${i} # beside\n    old: [a]\n`],
  ['one with CRLF and flow items', (i) => `- {id: ${i}, old: [a]}\r\n\r\n`],
  ['one whose items share an anchor', (i) => `- id: ${i}\n  old: ${i ? '*a' : '&a [a]'}\n`],
])('edits many items of %s at once as it does one by one', (_, itemOf) => {
  const indexes = Array.from({ length: 8 }, (__, i) => i);
  const source = { file: 'a.yaml', text: `list:\n${indexes.map(itemOf).join('')}rest: 1\n` };
  const items = indexes.map((id) => ({ id, old: ['a', 'b'], added: { id } }));
  const inTurn = indexes.reduce((editor, i) => editor.set(['list', i], items[i]), new Editor(source));
  expect(new Editor(source).set(['list'], items).text).toBe(inTurn.text);
});
