import { isDeepStrictEqual } from 'node:util';
import type { Command, Option } from 'commander';

/** Commander lets the last value of an option win. This makes a second, different one a usage error in every command. */
export function refuseRepeatedOptions(command: Command): void {
  for (const option of command.options) if (option.required) watch(command, option);
  for (const subcommand of command.commands) refuseRepeatedOptions(subcommand);
}

function watch(command: Command, option: Option): void {
  const event = `option:${option.name()}`;
  let [first, before]: [string | undefined, object] = [undefined, {}];
  // One option may set several values, so all are compared.
  (command as Command & NodeJS.EventEmitter).prependListener(event, () => (before = { ...command.opts() }));
  command.on(event, (text: string) => {
    const isRepeatable = Array.isArray(command.getOptionValue(option.attributeName()));
    if (first !== undefined && !isRepeatable && !isDeepStrictEqual(before, { ...command.opts() }))
      command.error(`error: option '${option.flags}' takes one value, but was given '${first}' and '${text}'`);
    first ??= text;
  });
}
