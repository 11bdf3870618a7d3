import type { Command } from 'commander';
import { addHostsOptions, hostsOptionsOf, type HostsFlags } from '../host-options.ts';
import { examples, outputOption } from '../options.ts';
import { printData, printText } from '../output.ts';

export function registerHistory(program: Command): void {
  const command = program
    .command('history')
    .summary('list the changes to one host or several')
    .description('List what apply, rollback and configure-scheduler have done to a host, oldest first.');
  addHostsOptions(command)
    .addOption(outputOption('text', 'json', 'yaml'))
    .addHelpText('after', examples('stowage history', 'stowage history --root /host -o json'))
    .action(run);
}

async function run(flags: HostsFlags & { output: 'text' | 'json' | 'yaml' }): Promise<void> {
  const { historyOfHosts } = await import('../../operations/history.ts');
  const hosts = await historyOfHosts(hostsOptionsOf(flags));
  const { changes } = hosts[0]!;
  if (flags.output !== 'text') return printData(flags.output, hosts.length > 1 ? { changes, hosts } : { changes });
  const { formatHistories } = await import('../../report/host.ts');
  printText(formatHistories(hosts));
}
