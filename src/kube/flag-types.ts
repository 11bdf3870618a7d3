import { formatDuration, parseDurationMs } from './duration.ts';

export interface FlagOptions {
  shorthand?: string;
  /** Accepted, but left out of the help. */
  hidden?: boolean;
}

/** One row of a program's flag table. */
export interface FlagSpec<T> extends FlagOptions {
  /** As pflag's help names it. */
  type: string;
  usage: string;
  default: T;
  /** The default as the help shows it; empty when it goes without saying. */
  defaultText: string;
  /** May stand alone, meaning true, and so never takes the next argument. */
  isSwitch?: boolean;
  /** Completes "Give …". */
  expected: string;
  /** Undefined for text that pflag refuses. `earlier` is what former uses gave, never the default. */
  parse(text: string, earlier: T | undefined): T | undefined;
}

export type FlagMaker<T> = (fallback: T, usage: string, options?: FlagOptions) => FlagSpec<T>;

/** Defines a type of flag. */
function flagType<T>(
  type: string,
  expected: string,
  parse: FlagSpec<T>['parse'],
  show: (value: T) => string = (value) => (value ? String(value) : ''),
): FlagMaker<T> {
  const shared = { type, expected, parse, isSwitch: type === 'bool' };
  return (fallback, usage, options) => ({
    ...shared,
    usage,
    default: fallback,
    defaultText: show(fallback),
    ...options,
  });
}

/** Go's `strconv.ParseBool`. */
export function parseGoBool(text: string): boolean | undefined {
  if (/^(1|t|T|true|TRUE|True)$/.test(text)) return true;
  return /^(0|f|F|false|FALSE|False)$/.test(text) ? false : undefined;
}

function integer(type: string, bits: number): FlagMaker<number> {
  const signed = !type.startsWith('u');
  const [least, most] = signed
    ? [-(2n ** BigInt(bits - 1)), 2n ** BigInt(bits - 1) - 1n]
    : [0n, 2n ** BigInt(bits) - 1n];
  return flagType(type, `a whole number from ${least} to ${most}`, (text) => {
    // Go reads the base from the prefix, and allows an underscore between digits.
    const [, sign, digits] =
      /^([-+]?)(0x(?:_?[\da-f])+|0b(?:_?[01])+|0o(?:_?[0-7])+|0(?:_?[0-7])*|[1-9](?:_?\d)*)$/i.exec(text) ?? [];
    if (digits === undefined || (sign && !signed)) return undefined;
    const value = BigInt(digits.replaceAll('_', '').replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1n : 1n);
    return value >= least && value <= most ? Number(value) : undefined;
  });
}

function float(type: string, round: (value: number) => number): FlagMaker<number> {
  return flagType(type, 'a number such as 50 or 0.5', (text) => {
    if (/^nan$/i.test(text)) return NaN;
    if (/^[-+]?inf(inity)?$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
    const plain = text.replace(/(?<=\d)_(?=\d)/g, '');
    return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain) && Number.isFinite(round(Number(plain)))
      ? Number(plain)
      : undefined;
  });
}

/** The first record of a CSV text, as Go's reader gives it. */
function csvRecord(text: string): string[] | undefined {
  if (text === '') return [];
  const rest = text.replaceAll('\r\n', '\n').replace(/\r$/, '').replace(/^\n+/, '');
  const fields: string[] = [];
  if (rest === '') return undefined;
  for (const [, quoted, bare, end] of rest.matchAll(/(?:"((?:[^"]|"")*)"|([^",\n]*))(,|\n|$)/gy)) {
    fields.push(quoted?.replaceAll('""', '"') ?? bare!);
    if (end !== ',') return fields;
  }
  return undefined;
}

type Switches = Readonly<Record<string, boolean>>;

/** Reads `A=true,B=false`. Undefined if it is malformed. */
export function parseSwitches(text: string, earlier?: Switches): Switches | undefined {
  const entries = Object.entries(earlier ?? {});
  for (const pair of text.split(',').filter(Boolean)) {
    const [name = '', ...rest] = pair.split('=');
    const value = parseGoBool(rest.join('=').trim());
    if (value === undefined) return undefined;
    entries.push([name.trim(), value]);
  }
  return Object.fromEntries(entries);
}

const showList = (items: readonly string[]): string => (items.length > 0 ? `[${items.join(',')}]` : '');

/** pflag's types. Each takes the default, the help text and options: `flag.int(5, 'log level', { shorthand: 'v' })`. */
export const flag = {
  string: flagType<string>(
    'string',
    'any text',
    (text) => text,
    (text) => (text ? `"${text}"` : ''),
  ),
  bool: flagType('bool', 'true or false', parseGoBool),
  int: integer('int', 64),
  int32: integer('int32', 32),
  uint: integer('uint', 64),
  uint32: integer('uint32', 32),
  float32: float('float32', Math.fround),
  float64: float('float', (value) => value),
  /** In milliseconds. */
  duration: flagType('duration', 'a duration with its unit, such as 500ms, 30s or 1h30m', parseDurationMs, (ms) =>
    ms ? formatDuration(BigInt(Math.round(ms * 1e6))) : '',
  ),
  /** Splits at commas. The first use replaces the default, and later ones append. */
  stringSlice: flagType<readonly string[]>(
    'strings',
    'a list with commas between its items, and quotes only around a whole item',
    (text, earlier = []) => {
      const items = csvRecord(text);
      return items && [...earlier, ...items];
    },
    showList,
  ),
  /** Never splits. The first use replaces the default, and later ones append. */
  stringArray: flagType<readonly string[]>(
    'stringArray',
    'any text',
    (text, earlier = []) => [...earlier, text],
    showList,
  ),
  /** The type of `--feature-gates`. */
  mapStringBool: flagType<Switches>('mapStringBool', 'pairs such as A=true,B=false', parseSwitches, (pairs) =>
    Object.entries(pairs)
      .map((pair) => pair.join('='))
      .join(','),
  ),
};
