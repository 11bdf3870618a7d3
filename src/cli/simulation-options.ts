import { Option, type Command } from 'commander';
import { ConfigError } from '../operations/configs/config-error.ts';
import type { ScenarioOptions } from '../operations/inputs/options.ts';
import { addClusterOptions, type ClusterFlags } from './cluster-options.ts';
import { addConfigOptions, loadOptionsOf, type ConfigFlags } from './config-options.ts';
import { warnOf } from './findings.ts';
import { collect, decimal, seconds, time, wholeNumber } from './options.ts';
import { printData, printText } from './output.ts';
import { ProgressLine } from './progress.ts';

export interface SimulationFlags extends ClusterFlags, ConfigFlags {
  output: string;
  add?: string[];
  namespace?: string;
  hpaMax?: boolean;
  fail?: string[];
  trace?: string;
  load?: number;
  deschedulingInterval?: number;
  extenderDown?: string[];
  callExtenders?: boolean;
  seed?: number;
  now?: Date;
  replay?: boolean;
  drain?: string[];
  rounds?: number;
  requireDestination?: boolean;
}

/** The options of `explain`, `simulate` and `plan`. */
export function addSimulationOptions(command: Command): Command {
  return addConfigOptions(addClusterOptions(command))
    .option(
      '--add <path>',
      "kubectl apply of a file, a folder or '-', and all that the controllers then do; repeatable",
      collect,
    )
    .option('-n, --namespace <name>', 'the namespace of names and added objects that give none')
    .option('--hpa-max', "scale the added workloads, or with none all, to their autoscalers' maxReplicas")
    .option(
      '--drain <nodes>',
      'kubectl drain of a node, or of those that a label selector matches; repeatable',
      collect,
    )
    .option(
      '--fail <nodes>',
      'a node, or those that a label selector matches, go down and stay down; repeatable',
      collect,
    )
    .option('--trace <file>', 'jobs that arrive and end over time: a CSV file, or what "stowage record" wrote')
    .option('--load <factor>', "the trace's jobs arrive this many times as fast (default: 1)", decimal)
    .option(
      '--descheduling-interval <duration>',
      "the time between the descheduler's cycles in a trace (default: 5m)",
      seconds,
    )
    .option('--extender-down <name>', 'take tas, topolvm, a urlPrefix or all to answer no call; repeatable', collect)
    .option('--call-extenders', 'send filter and prioritize calls to the extenders that are not modelled')
    .option('--require-destination', 'as "run descheduler" with this flag: evict only pods that would land elsewhere')
    .option(
      '--seed <n>',
      'breaks ties; the same inputs and seed give the same result (default: 1)',
      wholeNumber(0, 2 ** 31 - 1),
    )
    .option('--now <time>', "the time, such as 2026-01-31T12:00:00Z (default: the snapshot's, else the present)", time);
}

/** The further options of `simulate` and `plan`. */
export function addScenarioOptions(command: Command): Command {
  return addSimulationOptions(command)
    .option('--replay', 'empty the cluster of movable pods and place them afresh: the best case for a config')
    .option(
      '--rounds <n>',
      'stop after this many rounds of evict, replace and schedule (default: when settled, or 250 after a drain or a rollout last moved a pod)',
      wholeNumber(1, 10_000),
    );
}

export function maxWaitOption(): Option {
  return new Option(
    '--max-wait <limit>',
    "how long a trace's jobs may wait, as 2h, p95=30m or QUEUE:mean=10m; repeatable",
  ).argParser(collect);
}

/** Runs an operation on the flags with a progress line, and shows the findings of a config that stops it. */
export async function runWithProgress<Flags extends SimulationFlags, T>(
  flags: Flags,
  operation: (options: Flags & ScenarioOptions) => Promise<T>,
): Promise<T> {
  const progress = new ProgressLine();
  try {
    return await operation({
      ...flags,
      ...loadOptionsOf(flags),
      onProgress: (status: string) => progress.show(status),
    }).finally(() => progress.clear());
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    if (flags.output === 'json' || flags.output === 'yaml') await printData(flags.output, { findings: error.findings });
    else if (flags.output === 'markdown')
      printText((await import('../report/markdown/findings.ts')).findingsMarkdown(error.findings, error.sources));
    else await warnOf(error.findings, error.sources);
    throw error;
  }
}
