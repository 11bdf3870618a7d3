#!/usr/bin/env node
import { guardSignals } from '../base/signals.ts';
import { runCheckBundle } from './check-bundle.ts';

guardSignals({ isDaemon: process.argv[2] === 'run' });

if (process.argv[2] === 'check') await runCheckBundle(new URL('./', import.meta.url));
else {
  const [{ runCommands }, { COMMANDS }] = await Promise.all([import('./run-commands.ts'), import('./commands.ts')]);
  await runCommands(COMMANDS);
}
