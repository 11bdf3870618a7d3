import type { Command } from 'commander';
import type { CapacityOptions, Question } from '../../operations/capacity.ts';
import { EXIT } from '../exit.ts';
import { warnOf } from '../findings.ts';
import { collectOften } from '../heap-control.ts';
import { htmlOption, startPage } from '../html-report.ts';
import { withInterruption } from '../interruption.ts';
import { collect, examples, outputOption, wholeNumber } from '../options.ts';
import { printData, printNotes, printText } from '../output.ts';
import { addSimulationOptions, maxWaitOption, runWithProgress, type SimulationFlags } from '../simulation-options.ts';

interface Flags extends SimulationFlags {
  output: 'text' | 'json' | 'yaml' | 'markdown';
  html?: string;
  out?: string;
  file?: string;
}

const CONFIGS = ['[config...]', "the configs in force (default: upstream's defaults)"] as const;
const SURVIVE = [
  '--survive <label>',
  'keep room for the loss of any one "node", or any one value of this label',
] as const;

export function registerCapacity(program: Command): void {
  const capacity = program
    .command('capacity')
    .summary('show what fits, what the cluster survives, and which nodes to add or remove')
    .description('Answer a question about capacity by simulating the cluster. It is only read. Exit status 1 means no.')
    .addHelpText('after', examples('stowage capacity fit web.yaml', 'stowage capacity survive --each zone'));
  const add = (name: Question, summary: string, own: (command: Command) => Command, ...shown: string[]): Command =>
    addSimulationOptions(
      own(capacity.command(name).summary(summary).description(`Show ${summary}.`)).argument(...CONFIGS),
    )
      .option(
        '--runs <n>',
        'on how many seeds the answer must hold (default: 5, and down to 2 by size)',
        wholeNumber(1, 100),
      )
      .option('--allow-unmodelled', 'let the answer pass although something not modelled touches its pods')
      .addOption(outputOption('text', 'json', 'yaml', 'markdown'))
      .addOption(htmlOption())
      .addHelpText('after', examples(...shown.map((each) => `stowage capacity ${name} ${each}`)))
      .action((configs: string[], flags: Flags) => run(name, configs, flags));

  add(
    'fit',
    'how many more copies of a pod, a workload or a folder fit',
    (command) =>
      command
        .argument('<file>', "one copy: a file, a folder or '-'")
        .option('--max <n>', 'stop counting at this many', wholeNumber(1))
        .option('--out <file>', 'write the copies, for "simulate --add"'),
    'web.yaml -n shop',
    'training-job.yaml volcano.conf',
  ).action((file: string, configs: string[], flags: Flags) => run('fit', configs, { ...flags, file }));
  add(
    'survive',
    'what the loss of any one node, zone or rack would do',
    (command) => command.option('--each <label>', '"node", "zone" or the key of any label of the nodes', 'node'),
    '--each node',
    '--each topology.kubernetes.io/zone --add release/',
  );
  add(
    'grow',
    'the fewest nodes to add so that no pod is pending',
    (command) =>
      command
        .requiredOption('--like <node>', 'a node of the cluster, or a file of Node objects; repeatable', collect)
        .option('--zone <name>', 'add nodes only in this zone; repeatable (default: any of the cluster)', collect)
        .option(...SURVIVE)
        .addOption(maxWaitOption())
        .option('--out <file>', 'write the new nodes, for "simulate --add"'),
    '--like node-7 --add release/ --survive zone',
    '--like machines.yaml --add manifests/',
  );
  add(
    'shrink',
    'which nodes can go, and why the others must stay',
    (command) => command.option(...SURVIVE).addOption(maxWaitOption()),
    '--survive node',
  );
  add(
    'upgrade',
    'in which batches all nodes can be drained and come back',
    (command) =>
      command
        .option('--max-unavailable <n>', 'how many nodes may be out at once, or a share such as 10% (default: 1)')
        .option('--surge <n>', 'how many more may be drained, each after a new node has joined (default: 0)'),
    '--max-unavailable 2',
    '--max-unavailable 0 --surge 10%',
  );
}

async function run(question: Question, configs: string[], flags: Flags): Promise<void> {
  const { capacityInDetail } = await import('../../operations/capacity.ts');
  const page = await startPage(flags.html);
  const details = await withInterruption((signal, listen) => {
    const onLoaded = (): void => {
      collectOften();
      listen();
    };
    return runWithProgress(flags, (options) =>
      capacityInDetail(question, configs, { ...options, signal, onLoaded } as CapacityOptions),
    ).catch((error: unknown) => (error === signal.reason ? undefined : Promise.reject(error)));
  });
  if (!details) return printNotes(['Stopped before there was an answer.']);

  const { result, sources } = details;
  if (!result.passed) process.exitCode = EXIT.failed;
  if (flags.output === 'text') {
    await warnOf(result.findings, sources);
    printText((await import('../../report/capacity/text.ts')).formatCapacity(result, flags.out));
  } else if (flags.output === 'markdown') {
    printText((await import('../../report/markdown/capacity.ts')).capacityMarkdown(result, flags.out, sources));
  } else await printData(flags.output, result);
  await page?.writeText((await import('../../report/html/capacity-page.tsx')).renderCapacityPage(result, flags.out));
}
