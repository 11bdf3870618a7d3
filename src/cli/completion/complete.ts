import type { Command, Option } from 'commander';
import { DAEMON_FLAGS } from '../daemon-command.ts';

export interface Candidate {
  word: string;
  description: string;
}

interface Flag extends Candidate {
  takesValue: boolean;
  /** Undefined for a path. */
  values(): Promise<Candidate[] | undefined>;
}

const PATH_PLACEHOLDER = /[<[](file|path|dir|config)/;

/** What the last of `words` could become, read from the commands themselves. Undefined when it is a path. */
export async function complete(program: Command, words: readonly string[]): Promise<Candidate[] | undefined> {
  const [typed = '', previous] = words.toReversed();
  const command = words
    .slice(0, -1)
    .reduce((parent, word) => parent.commands.find((each) => each.name() === word) ?? parent, program);
  const flags = await flagsOf(command);
  const [, prefix = '', name = previous] = /^((--[^=]+)=)/.exec(typed) ?? [];
  const flag = flags.find(({ word, takesValue }) => takesValue && word === name);

  let candidates: Candidate[] | undefined;
  if (flag) candidates = (await flag.values())?.map((each) => ({ ...each, word: prefix + each.word }));
  else if (typed.startsWith('-')) candidates = flags.filter(({ word }) => word.startsWith('--'));
  else candidates = operandsOf(command);
  return candidates?.filter(({ word }) => word.startsWith(typed));
}

function operandsOf(command: Command): Candidate[] | undefined {
  const [argument] = command.registeredArguments;
  if (argument?.argChoices) return plain(argument.argChoices);
  if (argument) return undefined;
  const subcommands = command.createHelp().visibleCommands(command);
  return subcommands.map((each) => ({ word: each.name(), description: each.summary() }));
}

async function flagsOf(command: Command): Promise<Flag[]> {
  const goFlags = Object.entries((await DAEMON_FLAGS.get(command)?.()) ?? {})
    .filter(([, { hidden }]) => !hidden)
    .map(([name, { usage, isSwitch, type }]): Flag => {
      const values = (): Promise<Candidate[] | undefined> => Promise.resolve(type === 'string' ? undefined : []);
      return { word: `--${name}`, description: usage, takesValue: !isSwitch, values };
    });
  const options = command.createHelp().visibleOptions(command);
  const own = options.flatMap((option) =>
    [option.long, option.short].flatMap((word): Flag[] =>
      word
        ? [{ word, description: option.description, takesValue: option.required, values: () => valuesOf(option) }]
        : [],
    ),
  );
  return [...own, ...goFlags];
}

async function valuesOf({ flags, argChoices }: Option): Promise<Candidate[] | undefined> {
  if (flags.endsWith('<rule>')) {
    const { allRules } = await import('../../operations/configs/rule-tables.ts');
    return [...(await allRules())].map(([word, { description }]) => ({ word, description }));
  }
  return PATH_PLACEHOLDER.test(flags) ? undefined : plain(argChoices ?? []);
}

function plain(words: readonly string[]): Candidate[] {
  return words.map((word) => ({ word, description: '' }));
}
