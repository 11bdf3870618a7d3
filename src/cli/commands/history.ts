import type { Command } from 'commander';
import { rootOption } from '../host-options.ts';
import { examples, outputOption } from '../options.ts';
import { printData, printText } from '../output.ts';

export function registerHistory(program: Command): void {
  program
    .command('history')
    .summary('list the changes to a host')
    .description('List what apply, rollback and configure-scheduler have done to a host, oldest first.')
    .addOption(rootOption())
    .addOption(outputOption('text', 'json', 'yaml'))
    .addHelpText('after', examples('stowage history', 'stowage history --root /host -o json'))
    .action(run);
}

async function run({ root, output }: { root?: string; output: 'text' | 'json' | 'yaml' }): Promise<void> {
  const { history } = await import('../../operations/history.ts');
  const changes = history({ root });
  if (output !== 'text') return printData(output, { changes });
  const { formatHistory } = await import('../../report/host.ts');
  printText(formatHistory(changes));
}
