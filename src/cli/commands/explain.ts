import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import type { Explanation, InDetail, PendingExplanation } from '../../operations/explain.ts';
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
      "Show each node's verdict and each plugin's score for one pod. If it fits nowhere, show why, and the changes that place it. Without a name, explain all that is pending. With --trace, say why a job waits, or the one that waits longest.",
    )
    .argument(
      '[name]',
      'NAMESPACE/NAME of a pod, a PodGroup or a Volcano Job, or KIND/NAME of a workload, or a job of the trace',
    )
    .argument('[config...]', "the configs in force (default: upstream's defaults)");
  addSimulationOptions(command)
    .addOption(outputOption('text', 'json', 'yaml'))
    .addHelpText(
      'after',
      examples(
        'stowage explain',
        'stowage explain ml/train-0',
        'stowage explain deploy/web -n shop',
        'stowage explain shop/web-5d4f scheduler.yaml --snapshot cluster.json',
        'stowage explain ml/train volcano-scheduler.conf',
        'stowage explain job-17 volcano.conf --trace jobs.csv',
      ),
    )
    .action(run);
}

async function run(name: string | undefined, configs: string[], flags: Flags): Promise<void> {
  const { explainInDetail, explainPendingInDetail } = await import('../../operations/explain.ts');
  const isConfig = name !== undefined && (name === '-' || (existsSync(name) && !statSync(name).isDirectory()));
  if (flags.trace !== undefined)
    return runForJob(isConfig ? undefined : name, isConfig ? [name, ...configs] : configs, flags);
  const { explanation, sources } = await runWithProgress(
    flags,
    (options): Promise<InDetail<Explanation | PendingExplanation>> =>
      name === undefined || isConfig
        ? explainPendingInDetail(isConfig ? [name, ...configs] : configs, options)
        : explainInDetail(name, configs, options),
  );
  if (flags.output !== 'text') return printData(flags.output, explanation);
  const { formatExplanation, formatPending } = await import('../../report/explain.ts');
  await warnOf(explanation.findings, sources);
  printText('pod' in explanation ? formatExplanation(explanation) : formatPending(explanation.causes));
}

async function runForJob(name: string | undefined, configs: string[], flags: Flags): Promise<void> {
  const { explainJobInDetail } = await import('../../operations/explain.ts');
  const { explanation, sources } = await runWithProgress(flags, (options) =>
    explainJobInDetail(name, configs, options),
  );
  if (flags.output !== 'text') return printData(flags.output, explanation);
  await warnOf(explanation.findings, sources);
  printText((await import('../../report/explain-job.ts')).formatJobExplanation(explanation));
}
