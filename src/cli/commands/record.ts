import type { Command } from 'commander';
import { STOP_SIGNALS } from '../../base/signals.ts';
import { plural } from '../../base/text.ts';
import type { RecordSummary } from '../../operations/record.ts';
import { addKubeconfigOptions } from '../cluster-options.ts';
import { examples, seconds } from '../options.ts';
import { printNotes } from '../output.ts';
import { ProgressLine } from '../progress.ts';

interface Flags {
  for?: number;
  kubeconfig?: string;
  context?: string;
}

export function registerRecord(program: Command): void {
  const command = program
    .command('record')
    .summary('save the jobs that come and go in the cluster')
    .description(
      "Watch the cluster, and write its pods' arrivals and run times and its nodes' changes, for --trace. It only " +
        'reads, and keeps no more of an object than a snapshot does.',
    )
    .argument('<file>', 'where to write it; an earlier recording there is continued')
    .option('--for <duration>', 'how long to record, as 90s, 12h or 7d (default: until interrupted)', seconds);
  addKubeconfigOptions(command)
    .addHelpText('after', examples('stowage snapshot cluster.json && stowage record week.jsonl --for 7d'))
    .action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { record } = await import('../../operations/record.ts');
  const stop = new AbortController();
  for (const name of STOP_SIGNALS) process.once(name, () => stop.abort());
  const progress = new ProgressLine();
  let hasBegun = false;
  const summary = await record(file, {
    ...flags,
    signal: stop.signal,
    log: process.stderr,
    onProgress: (sofar) => {
      if (!hasBegun) printNotes([`${sofar.isContinued ? 'Continuing the recording in' : 'Recording to'} ${file}.`]);
      hasBegun = true;
      progress.show(describe(sofar));
    },
  }).finally(() => progress.clear());
  printNotes([`Wrote ${describe(summary)} to ${file}.`]);
}

function describe({ submitted, ended, nodeChanges }: RecordSummary): string {
  return `${plural(submitted, 'pod arrival')}, ${plural(ended, 'end')} and ${plural(nodeChanges, 'node change')}`;
}
