import type { Command } from 'commander';
import { examples, outputOption } from '../options.ts';
import { printData, printText } from '../output.ts';
import { addScenarioOptions, runWithProgress, warnOf, type SimulationFlags } from '../simulation-options.ts';

interface Flags extends SimulationFlags {
  output: 'text' | 'json' | 'yaml';
  timings?: boolean;
}

export function registerSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .summary('show what happens to the cluster under these configs')
    .description(
      'Run the schedulers on a copy of the cluster, and show which pods are placed, evicted or left pending. The cluster is only read.',
    )
    .argument('[config...]', "the configs in force (default: upstream's defaults)");
  addScenarioOptions(command)
    .option('--timings', 'also report how long loading and deciding took')
    .addOption(outputOption('text', 'json', 'yaml'))
    .addHelpText(
      'after',
      examples(
        'stowage simulate --add training-job.yaml',
        'stowage simulate --drain node-7',
        'stowage simulate scheduler.yaml --snapshot cluster.json --replay -o json',
      ),
    )
    .action(run);
}

async function run(configs: string[], flags: Flags): Promise<void> {
  const { simulate } = await import('../../operations/simulate.ts');
  const result = await runWithProgress(flags, (options) => simulate(configs, { ...options, timings: flags.timings }));
  if (flags.output !== 'text') return printData(flags.output, result);
  const { formatSimulation } = await import('../../report/simulate.ts');
  await warnOf(result.findings);
  printText(formatSimulation(result));
}
