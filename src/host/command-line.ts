import path from 'node:path';
import type { Path } from '../documents/document.ts';
import { tokenizeFlags, type FlagSyntax } from '../kube/flag-tokens.ts';
import type { StaticPod } from './static-pod.ts';

/** An argument: a whole item of `command` or `args`, or the part of a shell script from `start` to `end`. */
export interface Word {
  text: string;
  path: Path;
  script?: { text: string; start: number; end: number };
}

export interface Flag {
  name: string;
  /** Absent for a bare switch. */
  value: string | undefined;
  /** One, or two when the value stands apart. */
  words: [Word, ...Word[]];
}

export interface CommandLine {
  /** The word that names the program; absent when the image's entrypoint does. */
  program: Word | undefined;
  /** What follows it. */
  words: Word[];
  flags: Flag[];
}

const SHELL = /^(ba|da|a|z)?sh$/;
/** A line continuation, a comment, a redirection, another operator, or a word with its quotes. */
const SHELL_TOKEN = /\\\r?\n|#.*|\d*[<>]+&?|[;&|()\n]|(?:[^\s;&|()<>'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\[^])*")+/g;
const OPERATOR = /^(#|\d*[<>]|[;&|()\n])/;

/** Finds a component's own arguments, behind `hyperkube`, a log runner or `sh -c`. */
export function commandLineOf(
  { container, at }: Pick<StaticPod, 'container' | 'at'>,
  component: string,
  syntax?: FlagSyntax,
): CommandLine {
  const items = (['command', 'args'] as const).flatMap((key) =>
    (container[key] ?? []).map((text, index): Word => ({ text, path: [...at, key, index] })),
  );
  const isProgram = ({ text }: Word): boolean =>
    [component, component.replace(/^kube-/, '')].includes(path.posix.basename(text)) && !/^-|=/.test(text);
  const script = scriptOf(items);
  const all = script ? commandIn(script, isProgram) : items;
  // After a flag without `=`, the word may be that flag's value.
  const named = all.find((word, index) => isProgram(word) && !/^--[^=]+$/.test(all[index - 1]?.text ?? ''));
  const usesEntrypoint = !script && !container.command?.length;
  const program = named ?? (usesEntrypoint ? undefined : (all[0] ?? script));
  const words = all.slice(program ? all.indexOf(program) + 1 : 0);
  const texts = words.map(({ text }) => text);
  const flags = tokenizeFlags(texts, syntax).flatMap((token): Flag[] => {
    if (token.kind !== 'flag') return [];
    const own = words.slice(token.index, (token.valueAt?.index ?? token.index) + 1) as Flag['words'];
    return [{ name: token.name, value: token.value, words: own }];
  });
  return { program, words, flags };
}

/** As in Go, the last one counts. */
export function flagNamed({ flags }: CommandLine, name: string): Flag | undefined {
  return flags.findLast((flag) => flag.name === name);
}

/** Go merges repeated --feature-gates. */
export function featureGatesOf({ flags }: CommandLine): string {
  return flags
    .filter(({ name }) => name === 'feature-gates')
    .map(({ value }) => value)
    .join(',');
}

/** The item that a shell is told to run. */
function scriptOf(items: readonly Word[]): Word | undefined {
  if (!SHELL.test(path.posix.basename(items[0]?.text ?? ''))) return undefined;
  const option = items.findIndex(({ text }) => /^-[a-z]*c[a-z]*$/.test(text));
  return option < 0 ? undefined : items[option + 1];
}

/** Of the commands that name the program, the one with most flags: `tee` may name its log after the program. */
function commandIn(script: Word, isProgram: (word: Word) => boolean): Word[] {
  const flagCount = (words: Word[]): number => words.filter(({ text }) => text.startsWith('--')).length;
  const commands = simpleCommands(script).filter((words) => words.some(isProgram));
  return commands.sort((a, b) => flagCount(b) - flagCount(a))[0] ?? [];
}

/** The unquoted words of a script, split at each operator and comment. */
function simpleCommands(script: Word): Word[][] {
  const commands: Word[][] = [[]];
  for (const { 0: token, index: start } of script.text.matchAll(SHELL_TOKEN)) {
    if (OPERATOR.test(token)) commands.push([]);
    else if (!/^\\\r?\n/.test(token)) {
      const text = token.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, '$1$2$3');
      commands
        .at(-1)
        ?.push({ text, path: script.path, script: { text: script.text, start, end: start + token.length } });
    }
  }
  return commands;
}
