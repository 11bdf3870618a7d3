import { Option, type Command } from 'commander';
import { PROGRAMS } from '../config/programs.ts';
import type { LoadOptions } from '../operations/configs/load-configs.ts';
import { collect, deschedulerVersionOption, featureGatesOption, kubeVersionOption, release } from './options.ts';

/** What `addConfigOptions` parses. */
export interface ConfigFlags extends Pick<
  LoadOptions,
  'kind' | 'kubeVersion' | 'kubePatch' | 'upgrade' | 'volcanoVersion' | 'deschedulerVersion' | 'image' | 'featureGates'
> {
  plugin?: string[];
}

/** The options that say which program will read a config. */
export function addConfigOptions(command: Command): Command {
  const kinds = PROGRAMS.map(({ kind }) => kind);
  command
    .addOption(new Option('--kind <program>', 'judge the whole file as this program would read it').choices(kinds))
    .option(
      '--volcano-version <version>',
      'Volcano release (default: from the image tag, else the newest known)',
      release,
    )
    .addOption(deschedulerVersionOption())
    .addOption(featureGatesOption());
  return addSchedulerOptions(command);
}

/** Those of them that bear on kube-scheduler. */
export function addSchedulerOptions(command: Command): Command {
  return command
    .addOption(kubeVersionOption())
    .option('--image <reference>', "the program's image: its tag gives the release, and a custom one allows any plugin")
    .option('--plugin <name>', 'an out-of-tree plugin that the program was built with; repeatable', collect);
}

/** For the commands that take an apimodel. Its images name a whole version, so the patch of --kube-version counts. */
export function addUpgradeOption(command: Command): Command {
  return command
    .option('--upgrade', 'read an apimodel as an upgrade does, to --kube-version if that is given')
    .on('option:kube-version', (text: string) =>
      command.setOptionValue('kubePatch', /^v?1\.\d+\.(.+)/.exec(text)?.[1]),
    );
}

export function loadOptionsOf(flags: ConfigFlags): LoadOptions {
  const { kind, kubeVersion, kubePatch, upgrade, volcanoVersion, deschedulerVersion, image, plugin } = flags;
  return {
    kind,
    kubeVersion,
    kubePatch,
    upgrade,
    volcanoVersion,
    deschedulerVersion,
    image,
    plugins: plugin,
    featureGates: flags.featureGates,
  };
}
