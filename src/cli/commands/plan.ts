import type { Command } from 'commander';
import type { GateOptions } from '../../operations/plans/gate.ts';
import type { Plan } from '../../operations/plan.ts';
import { addUpgradeOption } from '../config-options.ts';
import { EXIT } from '../exit.ts';
import { fails, printSarif } from '../findings.ts';
import {
  addHostOptions,
  addPresetOptions,
  forceOption,
  hostsOptionsOf,
  presetRequestOf,
  type HostFlags,
  type PresetFlags,
} from '../host-options.ts';
import { htmlOption, startPage } from '../html-report.ts';
import { collect, examples, outputOption, wholeNumber } from '../options.ts';
import { printData, printNotes, printText } from '../output.ts';
import { addScenarioOptions, maxWaitOption, runWithProgress, type SimulationFlags } from '../simulation-options.ts';

interface Flags extends SimulationFlags, HostFlags, PresetFlags, GateOptions {
  output: 'text' | 'json' | 'yaml' | 'sarif' | 'markdown';
  html?: string;
  baseline?: string[];
  runs?: number;
  exitCode?: boolean;
  force?: boolean;
  out?: string;
  kubeadmOut?: string;
}

export function registerPlan(program: Command): void {
  const command = program
    .command('plan')
    .summary('check configs, and show what they would do to the cluster')
    .description(
      'Check the configs, and compare their effect on pods with that of the baseline: on the pods pending now, ' +
        'and once the running ones have all been replaced. On a control-plane host, also show the changes to its files. Nothing is changed.',
    )
    .argument('[config...]', 'the proposed configs')
    .option(
      '--baseline <file>',
      "a config in force now; repeatable (default: the host's, else upstream's defaults)",
      collect,
    );
  addPresetOptions(addHostOptions(addUpgradeOption(addScenarioOptions(command))))
    .addOption(forceOption())
    .option('--out <file>', "save the host's changes, for `stowage apply FILE`")
    .option('--kubeadm-out <dir>', 'write the ClusterConfiguration fragment and patch that survive `kubeadm upgrade`')
    .option(
      '--runs <n>',
      'runs a side, to tell an effect from the noise of ties (default: 1 to 9, by size)',
      wholeNumber(1, 100),
    )
    .option('--exit-code', 'exit with status 3 if anything would change')
    .option(
      '--strict',
      'fail on a warning, a stuck rollout, a refused pod, a drain that cannot finish, a run that does not settle, or something not modelled',
    )
    .option('--max-more-pending <n>', 'fail if more than this many further pods would be pending', wholeNumber(0))
    .option('--max-evictions <n>', 'fail if more than this many pods would be evicted', wholeNumber(0))
    .addOption(maxWaitOption())
    .option('--fail-on-loop', 'fail if a workload would be evicted without end')
    .option(
      '--allow-unmodelled',
      'let --strict and the thresholds pass although something not modelled touches their pods',
    )
    .addOption(outputOption('text', 'json', 'yaml', 'sarif', 'markdown'))
    .addOption(htmlOption())
    .addHelpText(
      'after',
      examples(
        'stowage plan pack-gpus.yaml',
        'stowage plan new.yaml --baseline current.yaml --snapshot cluster.json',
        'stowage plan --drain node-7 --html plan.html',
        'stowage plan new.yaml --snapshot cluster.json --max-more-pending 0 --fail-on-loop -o markdown',
        'stowage plan new.conf --baseline current.conf --trace jobs.csv --max-wait p95=30m',
        'stowage plan apimodel.json --upgrade --kube-version 1.34',
        'sudo stowage plan --with topolvm --out change.plan',
      ),
    )
    .action(run);
}

async function run(configs: string[], given: Flags): Promise<void> {
  const flags = { ...given, ...hostsOptionsOf(given) };
  const { planInDetail, wouldChange } = await import('../../operations/plan.ts');
  const page = await startPage(flags.html, flags);
  const details = await runWithProgress(flags, (options) =>
    planInDetail(configs, { ...options, ...presetRequestOf(flags), withNodeUsage: page !== undefined }),
  );
  const { plan, sources } = details;
  if (fails(plan.findings) || plan.gate?.passed === false) process.exitCode = EXIT.failed;
  else if (flags.exitCode && wouldChange(plan)) process.exitCode = EXIT.wouldChange;

  await print(flags.output, plan, sources);
  await page?.write({ ...details, configs });
}

async function print(format: Flags['output'], plan: Plan, sources: ReadonlyMap<string, string>): Promise<void> {
  switch (format) {
    case 'text':
      return printText((await import('../../report/plan.ts')).formatPlan(plan, sources));
    case 'markdown':
      return printText((await import('../../report/markdown/plan.ts')).planMarkdown(plan, sources));
    case 'sarif': {
      const { gateVerdicts } = await import('../../report/verdicts.ts');
      printNotes(gateVerdicts(plan).map(({ label, text }) => `${label} ${text}`));
      return printSarif(
        plan.findings,
        sources,
        plan.gate?.failures.map(({ message }) => message),
      );
    }
    default:
      return printData(format, plan);
  }
}
