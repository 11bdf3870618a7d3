import type { Command } from 'commander';
import { addSchedulerOptions, loadOptionsOf, type ConfigFlags } from '../config-options.ts';
import {
  addChangeOptions,
  addHostOptions,
  addPresetOptions,
  presetRequestOf,
  type ChangeFlags,
  type HostFlags,
  type PresetFlags,
} from '../host-options.ts';
import { examples } from '../options.ts';

interface Flags extends HostFlags, PresetFlags, ChangeFlags, ConfigFlags {}

export function registerApply(program: Command): void {
  const command = program
    .command('apply')
    .summary("change a control-plane host's scheduler in one transaction")
    .description(
      'Check the change, show its diff and ask. Then back up, write, and wait until the new scheduler is healthy; ' +
        'if it is not, restore everything. With no file and no preset, renew certificates that are due.',
    )
    .argument('[file...]', 'a KubeSchedulerConfiguration, or a plan that `plan --out` saved');
  addChangeOptions(addSchedulerOptions(addPresetOptions(addHostOptions(command))))
    .addHelpText(
      'after',
      examples(
        'sudo stowage apply scheduler.yaml',
        'sudo stowage apply --with topolvm --with tas --probe',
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
  const request = { ...loadOptionsOf(flags), ...presetRequestOf(flags), manifest: flags.manifest, probe: flags.probe };
  await runChange(flags, (options) => apply(files, { ...request, ...options }));
}
