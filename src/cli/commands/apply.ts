import type { Command } from 'commander';
import { addSchedulerOptions, addUpgradeOption, loadOptionsOf, type ConfigFlags } from '../config-options.ts';
import {
  addChangeOptions,
  addHostOptions,
  addPresetOptions,
  forceOption,
  presetRequestOf,
  type ChangeFlags,
  type HostFlags,
  type PresetFlags,
} from '../host-options.ts';
import { examples } from '../options.ts';

interface Flags extends HostFlags, PresetFlags, ChangeFlags, ConfigFlags {
  force?: boolean;
}

export function registerApply(program: Command): void {
  const command = program
    .command('apply')
    .summary('change control-plane hosts, each in one transaction')
    .description(
      'Check the change, show its diff and ask. Then back up, write, and wait until the new scheduler is healthy; ' +
        'if it is not, restore everything. Several hosts change one at a time, the leader last, and all go back if one fails. ' +
        'With no file and no preset, renew certificates that are due.',
    )
    .argument('[file...]', 'a KubeSchedulerConfiguration, an apimodel or both; or a plan that `plan --out` saved');
  addChangeOptions(addUpgradeOption(addSchedulerOptions(addPresetOptions(addHostOptions(command)))))
    .addOption(forceOption())
    .addHelpText(
      'after',
      examples(
        'sudo stowage apply scheduler.yaml',
        'stowage apply scheduler.yaml --host cp1 --host cp2 --host cp3',
        'sudo stowage apply --with topolvm --with tas --probe',
        'sudo stowage apply apimodel.json --upgrade --kube-version 1.34',
        'sudo stowage apply change.plan --yes',
      ),
    )
    .action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const [{ apply }, { runChange }] = await Promise.all([
    import('../../operations/apply.ts'),
    import('../host-change.ts'),
  ]);
  const { manifest, probe, force } = flags;
  const request = { ...loadOptionsOf(flags), ...presetRequestOf(flags), manifest, probe, force };
  await runChange(flags, (options) => apply(files, { ...request, ...options }));
}
