/** What the tokenizer must know of a program's flags, by their names without dashes. */
export type FlagSyntax = Readonly<Record<string, { readonly isSwitch?: boolean; readonly shorthand?: string }>>;

export interface FlagToken {
  kind: 'flag';
  /** The long name, with `-` for `_`; the letter itself for an unknown shorthand. */
  name: string;
  /** The name as it was typed, such as `--leader_elect` or `-v`. */
  spelling: string;
  known: boolean;
  /** Its place among the arguments. The letters of a group such as `-ab` share one. */
  index: number;
  /** Absent for a bare switch, and when the arguments end too soon. */
  value?: string;
  /** The value is `args[index].slice(offset)`: the rest of the flag's own argument, or all of the next. */
  valueAt?: { index: number; offset: number };
}

export type ArgumentToken =
  FlagToken | { kind: 'positional' | 'terminator' | 'malformed'; text: string; index: number };

/**
 * Splits a command line as Go's pflag does, in order, and never fails.
 * A flag that `syntax` lacks takes the next argument as its value unless that starts with a dash.
 */
export function tokenizeFlags(args: readonly string[], syntax: FlagSyntax = {}): ArgumentToken[] {
  const tokens: ArgumentToken[] = [];
  let terminated = false;
  for (let index = 0; index < args.length; index++) {
    const text = args[index]!;
    if (terminated || text === '-' || !text.startsWith('-')) tokens.push({ kind: 'positional', text, index });
    else if (text === '--') {
      terminated = true;
      tokens.push({ kind: 'terminator', text, index });
    } else if (/^--[-=]/.test(text)) tokens.push({ kind: 'malformed', text, index });
    else {
      const flags = text.startsWith('--') ? [longFlag(args, index, syntax)] : shortFlags(args, index, syntax);
      for (const flag of flags) tokens.push(flag);
      index = flags.at(-1)?.valueAt?.index ?? index;
    }
  }
  return tokens;
}

function longFlag(args: readonly string[], index: number, syntax: FlagSyntax): FlagToken {
  const text = args[index]!;
  const equals = text.indexOf('=');
  const spelling = equals < 0 ? text : text.slice(0, equals);
  const name = spelling.slice(2).replaceAll('_', '-');
  const flag: FlagToken = { kind: 'flag', name, spelling, known: Object.hasOwn(syntax, name), index };
  if (equals >= 0) return withValue(flag, args, index, equals + 1);
  return flag.known && syntax[name]?.isSwitch ? flag : withNextArgument(flag, args);
}

function shortFlags(args: readonly string[], index: number, syntax: FlagSyntax): FlagToken[] {
  const text = args[index]!;
  const flags: FlagToken[] = [];
  for (let at = 1; at < text.length; at++) {
    const letter = text[at]!;
    const name = Object.keys(syntax).find((candidate) => syntax[candidate]?.shorthand === letter);
    const flag: FlagToken = { kind: 'flag', name: name ?? letter, spelling: `-${letter}`, known: !!name, index };
    const rest = text.length - at - 1;
    if (rest > 1 && text[at + 1] === '=') return [...flags, withValue(flag, args, index, at + 2)];
    if (name && syntax[name]?.isSwitch) flags.push(flag);
    else return [...flags, rest > 0 ? withValue(flag, args, index, at + 1) : withNextArgument(flag, args)];
  }
  return flags;
}

function withNextArgument(flag: FlagToken, args: readonly string[]): FlagToken {
  const next = args[flag.index + 1];
  if (next === undefined || (!flag.known && next.startsWith('-'))) return flag;
  return withValue(flag, args, flag.index + 1, 0);
}

function withValue(flag: FlagToken, args: readonly string[], index: number, offset: number): FlagToken {
  return { ...flag, value: args[index]!.slice(offset), valueAt: { index, offset } };
}
