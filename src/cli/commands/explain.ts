import type { Command } from 'commander';
import { warnOf } from '../findings.ts';
import { examples, outputOption } from '../options.ts';
import { printData, printText } from '../output.ts';
import { addSimulationOptions, runWithProgress, type SimulationFlags } from '../simulation-options.ts';

interface Flags extends SimulationFlags {
  output: 'text' | 'json' | 'yaml';
}

export function registerExplain(program: Command): void {
  const command = program
    .command('explain')
    .summary('say why a pod or a gang goes where it goes, or nowhere')
    .description(
      "Show each node's verdict and each plugin's score for one pod and, if it fits nowhere, the smallest change that would let it.",
    )
    .argument('<pod>', 'NAMESPACE/NAME of a pod, a PodGroup or a Volcano Job')
    .argument('[config...]', "the configs in force (default: upstream's defaults)");
  addSimulationOptions(command)
    .addOption(outputOption('text', 'json', 'yaml'))
    .addHelpText(
      'after',
      examples(
        'stowage explain ml/train-0',
        'stowage explain shop/web-5d4f scheduler.yaml --snapshot cluster.json',
        'stowage explain ml/train volcano-scheduler.conf',
      ),
    )
    .action(run);
}

async function run(pod: string, configs: string[], flags: Flags): Promise<void> {
  const { explainInDetail } = await import('../../operations/explain.ts');
  const { explanation, sources } = await runWithProgress(flags, (options) => explainInDetail(pod, configs, options));
  if (flags.output !== 'text') return printData(flags.output, explanation);
  const { formatExplanation } = await import('../../report/explain.ts');
  await warnOf(explanation.findings, sources);
  printText(formatExplanation(explanation));
}
