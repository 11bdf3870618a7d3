// Command lines as Go's pflag reads them, for daemons that take upstream's flags and for manifests that hold them.
import { InputError } from '../base/errors.ts';
import { didYouMean } from '../base/suggest.ts';
import { tokenizeFlags, type ArgumentToken, type FlagToken } from './flag-tokens.ts';
import type { FlagSpec } from './flag-types.ts';

export { tokenizeFlags, type ArgumentToken, type FlagToken } from './flag-tokens.ts';
export { flag, type FlagSpec } from './flag-types.ts';

/** A program's flags, by their names without dashes. */
export type FlagTable = Readonly<Record<string, FlagSpec<unknown>>>;

export type FlagValues<Table extends FlagTable> = { [Name in keyof Table]: Table[Name]['default'] };

/** Something that the real program would exit on. */
export interface FlagProblem {
  kind: 'bad-syntax' | 'unknown-flag' | 'missing-value' | 'invalid-value';
  token: ArgumentToken;
  message: string;
  hint: string;
}

export interface ParsedFlags<Table extends FlagTable> {
  /** Every flag of the table, with its default unless it was given. */
  values: FlagValues<Table>;
  /** The last good use of each flag that was given. */
  given: Map<keyof Table & string, FlagToken>;
  positionals: string[];
  tokens: ArgumentToken[];
  /** Whether `-h` or `--help` is among them, and the table does not define it. */
  help: boolean;
  problems: FlagProblem[];
}

/** Reads a whole command line and gathers every problem, where pflag stops at the first. */
export function parseFlags<Table extends FlagTable>(args: readonly string[], table: Table): ParsedFlags<Table> {
  const tokens = tokenizeFlags(args, table);
  const values = Object.fromEntries(Object.entries(table).map(([name, spec]) => [name, spec.default]));
  const parsed: ParsedFlags<FlagTable> = {
    values,
    given: new Map(),
    positionals: [],
    tokens,
    help: false,
    problems: [],
  };
  for (const token of tokens) {
    if (token.kind === 'positional') parsed.positionals.push(token.text);
    else if (token.kind === 'malformed') {
      const message = `bad flag syntax: ${token.text}`;
      parsed.problems.push({ kind: 'bad-syntax', token, message, hint: 'Write a flag as --name=value.' });
    } else if (token.kind === 'flag') {
      if (token.known) assign(parsed, token, table[token.name]!);
      else if (token.spelling === '--help' || token.spelling === '-h') parsed.help = true;
      else parsed.problems.push(unknownFlag(token, args[token.index]!, table));
    }
  }
  return parsed as ParsedFlags<Table>;
}

/** For Stowage's own command line: the first problem is an `InputError`, and so is a second value for one flag. */
export function parseFlagsOrThrow<Table extends FlagTable>(args: readonly string[], table: Table): ParsedFlags<Table> {
  const parsed = parseFlags(args, table);
  const [problem] = parsed.problems;
  if (problem) throw new InputError(problem.message, { hint: problem.hint });
  refuseRepeats(parsed, table);
  return parsed;
}

/** Go would let the last value win. Lists and maps add up, so their flags may repeat. */
function refuseRepeats({ tokens, values, given }: ParsedFlags<FlagTable>, table: FlagTable): void {
  for (const token of tokens) {
    if (token.kind !== 'flag' || !token.known || typeof values[token.name] === 'object') continue;
    const [text = 'true', last = 'true'] = [token.value, given.get(token.name)?.value];
    if (Object.is(table[token.name]!.parse(text, undefined), values[token.name])) continue;
    throw new InputError(`--${token.name} takes one value, but was given "${text}" and "${last}"`, {
      hint: 'Give it once.',
    });
  }
}

function assign({ values, given, problems }: ParsedFlags<FlagTable>, token: FlagToken, spec: FlagSpec<unknown>): void {
  const text = token.value ?? (spec.isSwitch ? 'true' : undefined);
  const hint = `Give ${spec.expected}.`;
  if (text === undefined) {
    problems.push({ kind: 'missing-value', token, message: `flag needs an argument: ${token.spelling}`, hint });
    return;
  }
  const value = spec.parse(text, given.has(token.name) ? values[token.name] : undefined);
  if (value === undefined) {
    const message = `invalid argument ${JSON.stringify(text)} for ${token.spelling}`;
    problems.push({ kind: 'invalid-value', token, message, hint });
    return;
  }
  Object.assign(values, { [token.name]: value });
  given.set(token.name, token);
}

function unknownFlag(token: FlagToken, text: string, table: FlagTable): FlagProblem {
  const long = token.spelling.startsWith('--');
  const message = long ? `unknown flag: ${token.spelling}` : `unknown shorthand flag: '${token.name}' in ${text}`;
  const names = Object.keys(table).map((name) => `--${name}`);
  const hint = didYouMean(text.replace(/^-+/, '--').replace(/=.*/s, ''), names) ?? 'The help (--help) lists the flags.';
  return { kind: 'unknown-flag', token, message, hint };
}

/** The table as help text, in its own order. */
export function formatFlags(table: FlagTable, width = 100): string {
  const indent = ' '.repeat(8);
  const line = new RegExp(`\\S.{0,${width - indent.length - 1}}(?=\\s|$)|\\S+`, 'g');
  return Object.entries(table)
    .filter(([, spec]) => !spec.hidden)
    .flatMap(([name, { shorthand, isSwitch, type, usage, defaultText }]) => [
      `  ${shorthand ? `-${shorthand}, ` : ''}--${name}${isSwitch ? '' : ` ${type}`}`,
      ...(`${usage}${defaultText && ` (default ${defaultText})`}`.match(line) ?? []).map((words) => indent + words),
    ])
    .join('\n');
}
