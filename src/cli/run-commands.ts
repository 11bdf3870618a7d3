import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { reportFailure } from './exit.ts';
import { installHeapControl } from './heap-control.ts';
import { examples } from './options.ts';

/** Runs the command that the process's arguments name, and sets the exit status. */
export async function runCommands(commands: readonly ((program: Command) => void)[]): Promise<void> {
  installHeapControl();
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    process.exit(error.code === 'EPIPE' ? undefined : reportFailure(error));
  });

  const program = new Command('stowage')
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', examples('stowage check .', 'stowage plan scheduler.yaml', 'stowage explain shop/web-1'))
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const register of commands) register(program);

  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = reportFailure(error);
  }
}
