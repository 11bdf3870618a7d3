import type { Command } from 'commander';
import { warnOf } from '../findings.ts';
import { htmlOption, startPage } from '../html-report.ts';
import { collect, examples, outputOption, wholeNumber } from '../options.ts';
import { printData, printText } from '../output.ts';
import { addScenarioOptions, runWithProgress, type SimulationFlags } from '../simulation-options.ts';

interface Flags extends SimulationFlags {
  output: 'text' | 'json' | 'yaml' | 'markdown';
  html?: string;
  timings?: boolean;
  save?: string;
  drainBatch?: string[];
  surge?: number;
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
    .option(
      '--drain-batch <nodes>',
      'drain these nodes, as a,b,c, and bring them back; repeat it for each batch in turn',
      collect,
    )
    .option('--surge <n>', 'new nodes replace the first n of each batch, and join before it is drained', wholeNumber(0))
    .option('--save <file>', 'write the end state as a snapshot; a name ending in .yaml or .gz sets the format')
    .option('--timings', 'also report how long loading and deciding took')
    .addOption(outputOption('text', 'json', 'yaml', 'markdown'))
    .addOption(htmlOption())
    .addHelpText(
      'after',
      examples(
        'stowage simulate --add manifests/ -n shop',
        'stowage simulate --fail topology.kubernetes.io/zone=eu-west-1a',
        'stowage simulate --drain node-7 --html drain.html',
        'stowage simulate volcano.conf --trace jobs.csv --load 1.2',
        'stowage simulate scheduler.yaml --snapshot cluster.json --replay -o json',
      ),
    )
    .action(run);
}

async function run(configs: string[], flags: Flags): Promise<void> {
  const { simulateInDetail } = await import('../../operations/simulate.ts');
  const page = await startPage(flags.html);
  const details = await runWithProgress(flags, (options) =>
    simulateInDetail(configs, { ...options, withNodeUsage: page !== undefined }),
  );
  const { result, sources } = details;
  if (flags.output === 'text') {
    await warnOf(result.findings, sources);
    printText((await import('../../report/simulate.ts')).formatSimulation(result));
  } else if (flags.output === 'markdown') {
    printText((await import('../../report/markdown/simulate.ts')).simulationMarkdown(result, sources));
  } else await printData(flags.output, result);
  await page?.write({ ...details, configs });
}
