import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, systemReason } from '../base/errors.ts';
import { hideSecrets } from '../base/secrets.ts';
import { reportFailure } from './exit.ts';
import { installHeapControl } from './heap-control.ts';
import { examples } from './options.ts';
import { refuseRepeatedOptions } from './repeated-options.ts';

/** Runs the command that the process's arguments name, and sets the exit status. */
export async function runCommands(commands: readonly ((program: Command) => void)[]): Promise<void> {
  installHeapControl();
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    const message = `cannot write to standard output: ${systemReason(error) ?? error.message}`;
    process.exit(reportFailure(new InputError(message, { hint: 'The output is incomplete. Send it elsewhere.' })));
  });
  // There is nowhere left to say so, and the exit status must still be the command's.
  process.stderr.on('error', () => {});

  const program = new Command('stowage')
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', examples('stowage check .', 'stowage plan scheduler.yaml', 'stowage explain shop/web-1'))
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ outputError: (text, write) => write(hideSecrets(text)) })
    .exitOverride();
  for (const register of commands) register(program);
  refuseRepeatedOptions(program);

  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = reportFailure(error);
  }
}
