import type { Command } from 'commander';
import { OperationError } from '../../base/errors.ts';
import { HIDDEN } from '../../base/secrets.ts';
import { addClusterOptions, type ClusterFlags } from '../cluster-options.ts';
import { addConfigOptions, addUpgradeOption, loadOptionsOf, type ConfigFlags } from '../config-options.ts';
import { warnOf } from '../findings.ts';
import { examples, outputOption } from '../options.ts';
import { printData, printNotes } from '../output.ts';

interface Flags extends ConfigFlags, ClusterFlags {
  output: 'text' | 'json' | 'yaml';
}

export function registerRender(program: Command): void {
  const command = program
    .command('render')
    .summary('print a config with every default filled in')
    .description('Print the config that the real program would run, in its own shape. Findings go to standard error.')
    .argument('<file>', "the config, or '-' for standard input");
  addUpgradeOption(addClusterOptions(addConfigOptions(command), 'no cluster'))
    .addOption(outputOption('yaml', 'json', 'text'))
    .addHelpText('after', examples('stowage render scheduler.yaml --kube-version 1.34'))
    .action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { render } = await import('../../operations/render.ts');
  const { effective, findings, sources } = await render(file, { ...flags, ...loadOptionsOf(flags) });
  await warnOf(findings, sources);
  if (effective === undefined) {
    throw new OperationError('there is nothing to render, since the config has errors', { hint: 'Fix those above.' });
  }
  if (JSON.stringify(effective).includes(HIDDEN))
    printNotes([`Secrets are shown as ${HIDDEN}, so this is not a config to install.`]);
  await printData(flags.output === 'json' ? 'json' : 'yaml', effective);
}
