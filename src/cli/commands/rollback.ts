import type { Command } from 'commander';
import { addChangeOptions, addHostsOptions, type ChangeFlags } from '../host-options.ts';
import { examples, wholeNumber } from '../options.ts';

export function registerRollback(program: Command): void {
  const command = program
    .command('rollback')
    .summary('undo a change to one host or several')
    .description(
      'Restore the exact bytes from before a change, undoing those after it too. It stops rather than overwrite a later edit.',
    )
    .argument(
      '[id]',
      'a change that `history` lists (default: an unfinished one, else the latest in force)',
      wholeNumber(1),
    );
  addHostsOptions(command).option(
    '--force',
    'overwrite later edits, keeping them among the backups; go ahead though the old files have errors',
  );
  addChangeOptions(command)
    .addHelpText('after', examples('sudo stowage rollback', 'sudo stowage rollback 3 --yes'))
    .action(run);
}

async function run(id: number | undefined, flags: ChangeFlags & { force?: boolean }): Promise<void> {
  const [{ rollback }, { runChange }] = await Promise.all([
    import('../../operations/rollback.ts'),
    import('../host-change.ts'),
  ]);
  await runChange(flags, (options) => rollback(id, { ...options, force: flags.force }));
}
