import type { Command } from 'commander';
import { sumOf } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { formatCount, plural } from '../../base/text.ts';
import type { SnapshotSummary } from '../../operations/snapshot.ts';
import { addKubeconfigOptions } from '../cluster-options.ts';
import { examples, outputOption } from '../options.ts';
import { printNotes } from '../output.ts';
import { ProgressLine } from '../progress.ts';

interface Flags {
  output: 'json' | 'yaml';
  gzip?: boolean;
  kubeconfig?: string;
  context?: string;
}

export function registerSnapshot(program: Command): void {
  const command = program
    .command('snapshot')
    .summary("save the cluster's scheduling state")
    .description(
      "Save the cluster's scheduling state as a v1 List, for --snapshot. It only reads, and keeps only what " +
        'scheduling looks at: never Secrets, env values, or commands.',
    )
    .argument(
      '[file]',
      "where to write it; a name ending in .yaml or .gz sets the format (default: '-', standard output)",
    )
    .addOption(outputOption('json', 'yaml'))
    .option('--gzip', 'compress it');
  addKubeconfigOptions(command)
    .addHelpText(
      'after',
      examples('stowage snapshot cluster.json.gz', 'stowage snapshot --context staging -o yaml > staging.yaml'),
    )
    .action(run);
}

async function run(file: string = '-', { output, gzip, kubeconfig, context }: Flags, command: Command): Promise<void> {
  const toTerminal = file === '-' && process.stdout.isTTY;
  if (gzip && toTerminal) {
    throw new InputError('compressed data is not written to a terminal', {
      hint: 'Name a file, or redirect the output.',
    });
  }
  const namedYaml = command.getOptionValueSource('output') === 'default' && /\.ya?ml(\.gz)?$/i.test(file);
  const { writeSnapshot } = await import('../../operations/snapshot.ts');
  const progress = new ProgressLine();
  const summary = await writeSnapshot(file === '-' ? process.stdout : file, {
    kubeconfig,
    context,
    format: namedYaml ? 'yaml' : output,
    gzip: gzip ?? /\.gz$/i.test(file),
    onProgress: ({ kind, read, total }) => {
      if (!toTerminal)
        progress.show(`Reading ${kind} objects: ${formatCount(read)}${total ? ` of ${formatCount(total)}` : ''}`);
    },
  }).finally(() => progress.clear());
  printNotes(describe(summary, file));
}

function describe({ counts, unlisted, serverVersion }: SnapshotSummary, file: string): string[] {
  const { Node: nodes = 0, Pod: pods = 0, ...rest } = counts;
  const others = plural(sumOf(Object.values(rest), Number), 'other object');
  const from = serverVersion ? ` from Kubernetes ${serverVersion}` : '';
  return [
    ...unlisted.map(({ kind, cost }) => `warning: could not list ${kind} objects: ${cost}`),
    `Wrote ${plural(nodes, 'node')}, ${plural(pods, 'pod')} and ${others}${from}${file === '-' ? '' : ` to ${file}`}.`,
  ];
}
