import type { Command } from 'commander';
import { registerCheck } from './commands/check.ts';
import { registerExplain } from './commands/explain.ts';
import { registerPlan } from './commands/plan.ts';
import { registerSimulate } from './commands/simulate.ts';
import { registerMigrate } from './commands/migrate.ts';
import { registerRender } from './commands/render.ts';
import { registerSnapshot } from './commands/snapshot.ts';

/** In the order of `--help`. A command's file declares its options, and loads its work with `import()` when run. */
export const COMMANDS: ((program: Command) => void)[] = [
  registerCheck,
  registerRender,
  registerMigrate,
  registerSnapshot,
  registerExplain,
  registerSimulate,
  registerPlan,
];
