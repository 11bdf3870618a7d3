import type { Command } from 'commander';
import { examples } from '../options.ts';
import { registerRunDescheduler } from './run-descheduler.ts';
import { registerRunExtender } from './run-extender.ts';
import { registerRunScheduler } from './run-scheduler.ts';

/** In the order of `--help`. Each adds its subcommand with `addDaemon`. */
const DAEMONS: ((run: Command) => void)[] = [registerRunScheduler, registerRunDescheduler, registerRunExtender];

export function registerRun(program: Command): void {
  const run = program
    .command('run')
    .summary('run a scheduler, descheduler or extender against a cluster')
    .description("Run a daemon in place of upstream's, with upstream's flags. It changes the cluster.")
    .addHelpText('after', examples('stowage run descheduler --policy-config-file policy.yaml --dry-run'));
  for (const register of DAEMONS) register(run);
}
