import type { Command } from 'commander';
import { registerAgent } from './commands/agent.ts';
import { registerApply } from './commands/apply.ts';
import { registerCapacity } from './commands/capacity.ts';
import { registerCertificate } from './commands/certificate.ts';
import { registerCheck } from './commands/check.ts';
import { registerCompletion } from './commands/completion.ts';
import { registerConfigureScheduler } from './commands/configure-scheduler.ts';
import { registerExplain } from './commands/explain.ts';
import { registerHistory } from './commands/history.ts';
import { registerMigrate } from './commands/migrate.ts';
import { registerPlan } from './commands/plan.ts';
import { registerRecord } from './commands/record.ts';
import { registerRender } from './commands/render.ts';
import { registerRollback } from './commands/rollback.ts';
import { registerRun } from './commands/run.ts';
import { registerSchema } from './commands/schema.ts';
import { registerSimulate } from './commands/simulate.ts';
import { registerSnapshot } from './commands/snapshot.ts';
import { registerTune } from './commands/tune.ts';

/** In the order of `--help`. A command's file declares its options, and loads its work with `import()` when run. */
export const COMMANDS: ((program: Command) => void)[] = [
  registerCheck,
  registerRender,
  registerMigrate,
  registerSnapshot,
  registerRecord,
  registerExplain,
  registerSimulate,
  registerCapacity,
  registerPlan,
  registerTune,
  registerApply,
  registerRollback,
  registerHistory,
  registerConfigureScheduler,
  registerRun,
  registerCertificate,
  registerSchema,
  registerCompletion,
  registerAgent,
];
