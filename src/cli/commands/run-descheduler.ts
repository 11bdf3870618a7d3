import type { Command } from 'commander';
import { printable } from '../../base/text.ts';
import type { ProposedEviction } from '../../engine/descheduler/pod-evictor.ts';
import { ConfigError } from '../../operations/configs/config-error.ts';
import { addDaemon } from '../daemon-command.ts';
import { warnOf } from '../findings.ts';
import { printText } from '../output.ts';

export function registerRunDescheduler(run: Command): void {
  addDaemon(run, {
    name: 'descheduler',
    summary: 'evict pods by a DeschedulerPolicy',
    description: "Evict pods by a DeschedulerPolicy, once or at an interval, with the flags of upstream's descheduler.",
    examples: [
      'stowage run descheduler --policy-config-file policy.yaml --dry-run',
      'stowage run descheduler --policy-config-file policy.yaml --descheduling-interval 5m --leader-elect',
      'stowage run descheduler --policy-config-file policy.yaml --require-destination --scheduler-config scheduler.yaml',
    ],
    flags: async () => (await import('../../live/descheduler/flags.ts')).DESCHEDULER_FLAGS,
    async run({ values }) {
      const { runDescheduler } = await import('../../operations/run-descheduler.ts');
      try {
        await runDescheduler(values, printEviction);
      } catch (error) {
        if (error instanceof ConfigError) await warnOf(error.findings, error.sources);
        throw error;
      }
    },
  });
}

function printEviction({ pod, node, step, reason }: ProposedEviction): void {
  printText(printable(`${step.name} would evict ${pod.key} from ${node.name}: ${reason}`));
}
