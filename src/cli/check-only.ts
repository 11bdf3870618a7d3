// The entry of dist/check.cjs: see check-bundle.ts.
import { registerCheck } from './commands/check.ts';
import { runCommands } from './run-commands.ts';

export function run(): Promise<void> {
  return runCommands([registerCheck]);
}
