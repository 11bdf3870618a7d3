// The entry of dist/standalone.cjs, which is the script of the single executable. It loads no file of Stowage's.
import { guardSignals } from '../base/signals.ts';

guardSignals({ isDaemon: process.argv[2] === 'run' });

void Promise.all([import('./run-commands.ts'), import('./commands.ts')]).then(([{ runCommands }, { COMMANDS }]) =>
  runCommands(COMMANDS),
);
