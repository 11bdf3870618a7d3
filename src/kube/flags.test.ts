import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flag, formatFlags, parseFlags, parseFlagsOrThrow, tokenizeFlags } from './flags.ts';

const TABLE = {
  'leader-elect': flag.bool(true, 'elect a leader'),
  quiet: flag.bool(false, 'say less', { shorthand: 'q', hidden: true }),
  v: flag.int32(0, 'log level', { shorthand: 'v' }),
  master: flag.string('', 'address of the API server'),
  period: flag.duration(1000, 'pause between cycles'),
  workers: flag.uint32(20, 'threads'),
  qps: flag.float32(50, 'requests a second'),
  names: flag.stringArray(['volcano'], 'scheduler names'),
  selector: flag.stringSlice(['a'], 'node labels'),
  gates: flag.mapStringBool({}, 'feature gates'),
};

describe('parseFlags', () => {
  it.each([
    ['defaults stand', [], { 'leader-elect': true, period: 1000, names: ['volcano'] }],
    ['a switch never takes the next word', ['--leader-elect', 'false'], { 'leader-elect': true }],
    ["a switch takes Go's spellings", ['--leader-elect=F', '--quiet=1'], { 'leader-elect': false, quiet: true }],
    ['an underscore reads as a dash', ['--leader_elect=false'], { 'leader-elect': false }],
    ['-v=3', ['-v=3'], { v: 3 }],
    ['-v 3', ['-v', '3'], { v: 3 }],
    ['-v3', ['-v3'], { v: 3 }],
    ['shorthands group', ['-qv4'], { quiet: true, v: 4 }],
    ['a value may look like a flag', ['--master', '--quiet'], { master: '--quiet', quiet: false }],
    ['a value may hold =', ['--master=a=b'], { master: 'a=b' }],
    ['flags go on after a positional word', ['2>&1', '-v=2'], { v: 2 }],
    ['flags end at --', ['--', '-v=2'], { v: 0 }],
    ['the last use wins', ['-v=1', '--v=2'], { v: 2 }],
    ['an integer has a base', ['-v=-0x10', '--workers=010'], { v: -16, workers: 8 }],
    ['numbers allow underscores and exponents', ['-v=1_000', '--qps=1.5e2'], { v: 1000, qps: 150 }],
    ['a duration may be negative', ['--period=-1.5s'], { period: -1500 }],
    ['zero needs no unit', ['--period=0'], { period: 0 }],
    ['an array replaces, appends and never splits', ['--names=a,b', '--names=c'], { names: ['a,b', 'c'] }],
    ['a slice is CSV', ['--selector=x,"y,""z"', '--selector=w,'], { selector: ['x', 'y,"z', 'w', ''] }],
    ['an empty slice clears the default', ['--selector='], { selector: [] }],
    ['gates merge', ['--gates=A=true, B=false,', '--gates=A=f'], { gates: { A: false, B: false } }],
  ])('%s', (_, args, values) => {
    expect(parseFlags(args, TABLE)).toMatchObject({ values, problems: [] });
  });

  it.each([
    ['--leader-elect=no', 'invalid-value'],
    ['--leader-elect=', 'invalid-value'],
    ['--period=5', 'invalid-value'],
    ['--period=1d', 'invalid-value'],
    ['--workers=-1', 'invalid-value'],
    ['--workers=08', 'invalid-value'],
    ['-v=2147483648', 'invalid-value'],
    ['-v=', 'invalid-value'],
    ['--qps=1e39', 'invalid-value'],
    ['--selector=a"b', 'invalid-value'],
    ['--selector="a', 'invalid-value'],
    ['--gates=A', 'invalid-value'],
    ['--leader', 'unknown-flag'],
    ['-master=x', 'unknown-flag'],
    ['--constructor', 'unknown-flag'],
    ['---v', 'bad-syntax'],
    ['--=1', 'bad-syntax'],
    ['--master', 'missing-value'],
  ])('refuses %s as %s', (arg, kind) => {
    expect(parseFlags([arg], TABLE).problems.map((problem) => problem.kind)).toEqual([kind]);
  });

  it('suggests the flag that was meant', () => {
    const refusal = { name: 'InputError', hint: expect.stringContaining('--leader-elect') };
    expect(() => parseFlagsOrThrow(['-leader-elect=true'], TABLE)).toThrow(expect.objectContaining(refusal));
  });

  it('takes -h and --help as a wish for help, except as a value', () => {
    const helps = [['-h'], ['--help'], ['--master', '--help']].map((args) => parseFlags(args, TABLE).help);
    expect(helps).toEqual([true, true, false]);
  });
});

describe('tokenizeFlags', () => {
  it('keeps spelling and place, and guesses whether an unknown flag has a value', () => {
    expect(tokenizeFlags(['run', '--my_config', 'a.yaml', '--other', '-v=2'])).toMatchObject([
      { kind: 'positional', index: 0 },
      { name: 'my-config', spelling: '--my_config', value: 'a.yaml', valueAt: { index: 2, offset: 0 } },
      { name: 'other', index: 3 },
      { name: 'v', value: '2', valueAt: { index: 4, offset: 3 } },
    ]);
  });

  const piece = fc.constantFrom('-', '--', '=', ',', '"', 'q', '1', 's', '_', '\n', '__proto__', ...Object.keys(TABLE));
  const commandLine = fc.array(
    fc.string({ unit: fc.oneof({ arbitrary: piece, weight: 9 }, fc.string()), maxLength: 4 }),
  );

  it('accounts for every argument, and an edit at a value changes that value alone', () => {
    const property = fc.property(commandLine, (args) => {
      const { tokens } = parseFlags(args, TABLE);
      const places = tokens.flatMap((token) => [token.index, token.valueAt?.index ?? token.index]);
      expect([...new Set(places)]).toEqual([...args.keys()]);
      for (const token of tokens.filter((candidate) => candidate.known && candidate.valueAt)) {
        const { index, offset } = token.valueAt;
        expect(args[index].slice(offset)).toBe(token.value);
        const edited = tokenizeFlags(args.with(index, `${args[index].slice(0, offset)}new`), TABLE);
        expect(edited).toEqual(tokens.map((other) => (other === token ? { ...token, value: 'new' } : other)));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it('reads back any list that is written as quoted CSV', () => {
    const property = fc.property(fc.array(fc.string(), { minLength: 1 }), (items) => {
      const text = items.map((item) => `"${item.replaceAll('"', '""')}"`).join(',');
      expect(parseFlags(['--selector', text], TABLE).values.selector).toEqual(items);
    });
    fc.assert(property, { seed: 1 });
  });
});

it('writes help from the table', () => {
  const { quiet, v, period } = TABLE;
  expect(formatFlags({ quiet, v, period }, 30).split('\n')).toEqual([
    '  -v, --v int32',
    '        log level',
    '  --period duration',
    '        pause between cycles',
    '        (default 1s)',
  ]);
});
