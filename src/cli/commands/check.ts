import type { Command } from 'commander';
import { plural, printable } from '../../base/text.ts';
import { hasErrors } from '../../documents/findings.ts';
import { addConfigOptions, addUpgradeOption, loadOptionsOf, type ConfigFlags } from '../config-options.ts';
import { EXIT } from '../exit.ts';
import { addHostOptions, type HostFlags } from '../host-options.ts';
import { examples, outputOption, time } from '../options.ts';
import { printData, printText } from '../output.ts';

interface Options extends ConfigFlags, HostFlags {
  now?: Date;
  output: 'text' | 'json' | 'yaml';
}

export function registerCheck(program: Command): void {
  const command = program
    .command('check')
    .summary('find what is wrong with configs')
    .description(
      'Find what the real program would refuse (errors, exit status 1), and what it would accept ' +
        'without doing what was meant (warnings). Needs no cluster.',
    )
    .argument('[path...]', "files, folders, or '-' for standard input (default: the host's scheduler)");
  addHostOptions(addUpgradeOption(addConfigOptions(command)))
    .option('--now <time>', "the time by which to judge the host's certificates (default: the present)", time)
    .addOption(outputOption('text', 'json', 'yaml'))
    .addHelpText(
      'after',
      examples(
        'stowage check scheduler.yaml --kube-version 1.34',
        'stowage check clusters/ -o json',
        'sudo stowage check --root /',
        'stowage check scheduler.yaml --plugin Coscheduling',
      ),
    )
    .action(run);
}

async function run(paths: string[], options: Options): Promise<void> {
  const { check } = await import('../../operations/check.ts');
  const { root, manifest, probe, now } = options;
  const { findings, sources } = await check(paths, { ...loadOptionsOf(options), root, manifest, probe, now });
  const files = [...sources.keys()];
  if (hasErrors(findings)) process.exitCode = EXIT.failed;
  if (options.output !== 'text') return printData(options.output, { findings, files });

  const { countFindings, formatFindings } = await import('../../report/findings.ts');
  const subject = files.length === 1 ? printable(files.join()) : plural(files.length, 'file');
  const summary = `Checked ${subject}: ${countFindings(findings)}.`;
  printText(findings.length > 0 ? `${formatFindings(findings, sources)}\n\n${summary}` : summary);
}
