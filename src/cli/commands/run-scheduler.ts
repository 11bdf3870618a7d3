import type { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addDaemon } from '../daemon-command.ts';
import { printText } from '../output.ts';

export function registerRunScheduler(run: Command): void {
  addDaemon(run, {
    name: 'scheduler',
    summary: 'schedule gangs and queues, in place of vc-scheduler',
    description:
      "Schedule pods by a Volcano conf, on Volcano's PodGroups and Queues. It takes vc-scheduler's flags, and binds " +
      'and evicts pods unless --dry-run is given.',
    examples: [
      'stowage run scheduler --scheduler-conf volcano-scheduler.conf --dry-run',
      'stowage run scheduler --scheduler-conf volcano-scheduler.conf --enable-healthz --enable-metrics',
      'stowage run scheduler --schedule-ungrouped-pods --leader-elect=false',
    ],
    // `runScheduler` judges them, since Volcano's own Deployment passes a literal `2>&1`.
    ignoresPositionals: true,
    flags: async () => (await import('../../live/scheduler/flags.ts')).SCHEDULER_FLAGS,
    async run({ values }, args) {
      if (values.version) return printText(manifest.version);
      // V8 would let the heap grow to four times what is alive, and a pod's memory limit has to cover the peak.
      (await import('node:v8')).setFlagsFromString('--heap-growing-percent=100');
      await (await import('../../operations/run-scheduler.ts')).runScheduler(args);
    },
  });
}
