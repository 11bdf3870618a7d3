import type { Command } from 'commander';
import { warnOf } from '../findings.ts';
import { withInterruption } from '../interruption.ts';
import { examples, outputOption, seconds, wholeNumber } from '../options.ts';
import { printData, printText } from '../output.ts';
import { addScenarioOptions, runWithProgress, type SimulationFlags } from '../simulation-options.ts';

interface Flags extends SimulationFlags {
  output: 'text' | 'json' | 'yaml' | 'markdown';
  minimize?: string;
  maximize?: string;
  budget?: number;
  trials?: number;
  withFragmentation?: boolean;
  out?: string;
}

export function registerTune(program: Command): void {
  const command = program
    .command('tune')
    .summary('search for the config that does best on this cluster')
    .description(
      'Simulate variations of a kube-scheduler config, a Volcano conf or a descheduler policy, confirm the best on ' +
        'fresh seeds, and show the edit and what it makes worse. Ctrl-C ends the search early. The cluster is only read.',
    )
    .argument('[config...]', "the configs in force, of which the first is tuned (default: kube-scheduler's defaults)")
    .option(
      '--minimize <figure>',
      'a key of the summary, such as pending or nodesUsed; with --trace also wait.mean or wait.p95',
    )
    .option('--maximize <figure>', 'the same, such as requested.nvidia.com/gpu')
    .option('--budget <duration>', 'how long to take at most (default: 60s)', seconds)
    .option('--trials <n>', 'try this many configs instead, for the same result on any machine', wholeNumber(1, 1e5))
    .option('--with-fragmentation', 'also try the GPU score that only "stowage run scheduler" has')
    .option('--out <file>', 'write the tuned file');
  addScenarioOptions(command)
    .addOption(outputOption('text', 'json', 'yaml', 'markdown'))
    .addHelpText(
      'after',
      examples(
        'stowage tune --maximize requested.nvidia.com/gpu --replay --out scheduler.yaml',
        'stowage tune volcano.conf --trace jobs.csv --minimize wait.p95 --budget 10m',
        'stowage tune policy.yaml scheduler.yaml --snapshot cluster.json --minimize nodesUsed --trials 100',
      ),
    )
    .action(run);
}

async function run(configs: string[], flags: Flags): Promise<void> {
  const { tuneInDetail } = await import('../../operations/tune.ts');
  const budgetMs = flags.budget && 1000 * flags.budget;
  // Until the search begins there is nothing to keep.
  const { result, sources } = await withInterruption((signal, onSearch) =>
    runWithProgress(flags, (options) => tuneInDetail(configs, { ...options, budgetMs, signal, onSearch })),
  );

  if (flags.output === 'text') {
    await warnOf(result.findings, sources);
    printText((await import('../../report/tune.ts')).formatTuning(result, flags));
  } else if (flags.output === 'markdown') {
    printText((await import('../../report/markdown/tune.ts')).tuningMarkdown(result, flags, sources));
  } else await printData(flags.output, result);
}
