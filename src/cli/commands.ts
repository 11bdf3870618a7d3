import type { Command } from 'commander';
import { registerSnapshot } from './commands/snapshot.ts';

/** In the order of `--help`. A command's file declares its options, and loads its work with `import()` when run. */
export const COMMANDS: ((program: Command) => void)[] = [registerSnapshot];
