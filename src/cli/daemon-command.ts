import type { Command } from 'commander';
import { InputError } from '../base/errors.ts';
import type { FlagTable, ParsedFlags } from '../kube/flags.ts';
import { reportFailure } from './exit.ts';
import { examples } from './options.ts';
import { printText } from './output.ts';

export interface DaemonCommand<Table extends FlagTable> {
  name: string;
  /** One line for the parent's help. */
  summary: string;
  description: string;
  examples: string[];
  /** For a program that uses Go's own flag package, to which `-port` is as good as `--port`. */
  takesOneDash?: boolean;
  /** For a program whose stock manifest has a stray word among its arguments. */
  ignoresPositionals?: boolean;
  /** Imported on demand, like the work itself. */
  flags(): Promise<Table>;
  run(flags: ParsedFlags<Table>, args: readonly string[]): Promise<void>;
}

/** For completion, since commander does not know these flags. */
export const DAEMON_FLAGS = new WeakMap<Command, () => Promise<FlagTable>>();

/** Adds a subcommand whose flags are read as Go reads them, and not by commander. */
export function addDaemon<Table extends FlagTable>(parent: Command, daemon: DaemonCommand<Table>): void {
  const command = parent.command(daemon.name).summary(daemon.summary).description(daemon.description);
  command.helpOption(false).allowUnknownOption().allowExcessArguments().usage('[flags]');
  DAEMON_FLAGS.set(command, () => daemon.flags());
  command.action(async () => {
    const [{ formatFlags, parseFlagsOrThrow }, table] = await Promise.all([import('../kube/flags.ts'), daemon.flags()]);
    const lacksDash = (arg: string): boolean =>
      daemon.takesOneDash === true && Object.hasOwn(table, /^-([^=]+)/.exec(arg)?.[1]?.replaceAll('_', '-') ?? '');
    const args = command.args.map((arg) => (lacksDash(arg) ? `-${arg}` : arg));
    const flags = parseFlagsOrThrow(args, table);
    if (flags.help)
      return printText(`${command.helpInformation()}\nFlags:\n${formatFlags(table)}\n${examples(...daemon.examples)}`);
    if (flags.positionals.length > 0 && !daemon.ignoresPositionals) {
      throw new InputError(`unexpected argument "${flags.positionals[0]}"`, {
        hint: 'Give only flags. A switch takes its value after "=", as in --leader-elect=false.',
      });
    }
    try {
      await daemon.run(flags, command.args);
    } catch (error) {
      // What the daemon left open would keep the process alive.
      if (error instanceof Error && error.name === 'ShutdownTimeoutError') process.exit(reportFailure(error));
      throw error;
    }
  });
}
