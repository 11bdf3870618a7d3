import type { Command } from 'commander';
import { examples } from '../options.ts';
import { registerRunDescheduler } from './run-descheduler.ts';
import { registerRunExtender } from './run-extender.ts';
import { registerRunScheduler } from './run-scheduler.ts';

export function registerRun(program: Command): void {
  const run = program
    .command('run')
    .summary('run a scheduler, descheduler or extender against a cluster')
    .description("Run a daemon in place of upstream's, with upstream's flags. It changes the cluster.")
    .addHelpText('after', examples('stowage run descheduler --policy-config-file policy.yaml --dry-run'));
  registerRunScheduler(run);
  registerRunDescheduler(run);
  registerRunExtender(run);
}
