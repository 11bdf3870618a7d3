import type { Command } from 'commander';
import { addClusterOptions, type ClusterFlags } from '../cluster-options.ts';
import { addConfigOptions, addUpgradeOption, loadOptionsOf, type ConfigFlags } from '../config-options.ts';
import { EXIT } from '../exit.ts';
import { fails, printSarif, strictOption } from '../findings.ts';
import { addHostOptions, hostsOptionsOf, type HostFlags } from '../host-options.ts';
import { collect, examples, outputOption, time } from '../options.ts';
import { printData, printText } from '../output.ts';

interface Flags extends ConfigFlags, HostFlags, ClusterFlags {
  now?: Date;
  output: 'text' | 'json' | 'yaml' | 'sarif' | 'markdown';
  strict?: boolean;
  ignore?: string[];
}

export function registerCheck(program: Command): void {
  const command = program
    .command('check')
    .summary('find what is wrong with configs and workloads')
    .description(
      'Find what the real program would refuse (errors, exit status 1), and what it would accept ' +
        'without doing what was meant (warnings), in configs and the workloads beside them. Needs no cluster.',
    )
    .argument('[path...]', "files, folders, or '-' for standard input (default: the host's scheduler)");
  addHostOptions(addUpgradeOption(addClusterOptions(addConfigOptions(command), 'no cluster')))
    .option('--now <time>', "the time by which to judge the host's certificates (default: the present)", time)
    .addOption(strictOption())
    .option('--ignore <rule>', 'silence a rule by its id; repeatable', collect)
    .addOption(outputOption('text', 'json', 'yaml', 'sarif', 'markdown'))
    .addHelpText(
      'after',
      examples(
        'stowage check scheduler.yaml --kube-version 1.34',
        'stowage check . --strict --ignore kube-scheduler/no-effect',
        'helm template ./chart | stowage check - -o sarif',
        'stowage check policy.yaml scheduler.yaml --snapshot cluster.json',
        'sudo stowage check --root /',
        'stowage check --host cp1 --host cp2 --host cp3',
        'stowage check scheduler.yaml --plugin Coscheduling',
      ),
    )
    .action(run);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const { check } = await import('../../operations/check.ts');
  const report = await check(paths, { ...flags, ...loadOptionsOf(flags), ...hostsOptionsOf(flags) });
  const { findings, silenced, sources, configs, search, hosts } = report;
  if (fails(findings, flags.strict)) process.exitCode = EXIT.failed;

  if (flags.output === 'text') printText((await import('../../report/check.ts')).formatCheck(report));
  else if (flags.output === 'markdown') {
    const { findingsMarkdown } = await import('../../report/markdown/findings.ts');
    const { summaryLines } = await import('../../report/check.ts');
    printText(findingsMarkdown(findings, sources, summaryLines(report)));
  } else if (flags.output === 'sarif') await printSarif(findings, sources);
  else await printData(flags.output, { findings, files: [...sources.keys()], configs, silenced, search, hosts });
}
