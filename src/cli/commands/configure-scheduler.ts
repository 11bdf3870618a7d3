import type { Command } from 'commander';
import type { LossRequest } from '../../host/scheduler/losses.ts';
import { addSchedulerOptions, loadOptionsOf, type ConfigFlags } from '../config-options.ts';
import {
  addChangeOptions,
  discardOption,
  probeOption,
  rootOption,
  type ChangeFlags,
  type HostFlags,
} from '../host-options.ts';
import { examples } from '../options.ts';

interface Flags extends HostFlags, ChangeFlags, ConfigFlags, LossRequest {
  file?: string;
  destination?: string;
  test?: boolean;
}

export function registerConfigureScheduler(program: Command): void {
  const command = program
    .command('configure-scheduler')
    .summary("do the job of Intel's configure-scheduler.sh, with its flags")
    .description(
      'Install a scheduler config for Telemetry Aware Scheduling, with a client certificate at the paths that it names, ' +
        'and set the node label in deploy/tas-deployment.yaml. It is one transaction, as apply is.',
    )
    .option(
      '-m, --manifest <path>',
      "the scheduler's manifest (default: /etc/kubernetes/manifests/kube-scheduler.yaml)",
    )
    .option('-f, --file <file>', 'the config (default: deploy/extender-configuration/scheduler-config.yaml)')
    .option('-d, --destination <path>', "the host's folder for the config (default: /etc/kubernetes)")
    .option('-t, --test', 'work on mock files: needs -m, -f and -d, writes nowhere else and asks nothing')
    .addOption(rootOption())
    .addOption(probeOption())
    .addOption(discardOption());
  addChangeOptions(addSchedulerOptions(command))
    .addHelpText(
      'after',
      examples(
        'sudo stowage configure-scheduler -f scheduler-config.yaml',
        'stowage configure-scheduler -t -m mock/kube-scheduler.yaml -f scheduler-config.yaml -d mock',
      ),
    )
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const [{ configureScheduler }, { runChange }] = await Promise.all([
    import('../../operations/configure-scheduler.ts'),
    import('../host-change.ts'),
  ]);
  const { test, probe, discard } = flags;
  // As in the script, an empty value means the default.
  const [manifest, file, destination] = [flags.manifest, flags.file, flags.destination].map(
    (value) => value || undefined,
  );
  const request = { ...loadOptionsOf(flags), manifest, file, destination, test, probe, discard };
  await runChange(test ? { ...flags, yes: true, wait: false } : flags, (options) =>
    configureScheduler({ ...request, ...options }),
  );
}
