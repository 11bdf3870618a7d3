import { HostFiles } from '../host/files.ts';
import { History } from '../host/transaction/history.ts';
import { planRollback } from '../host/transaction/rollback.ts';
import { carryOutChange, recoverHost, type ChangeOptions, type ChangeResult } from './change-host.ts';

export interface RollbackOptions extends ChangeOptions {
  /** Overwrites files that were edited after the change. The edited versions are kept among the backups. */
  force?: boolean;
}

/**
 * Restores the exact bytes from before change `id`, undoing the changes after it too.
 * Without an id it undoes an unfinished change if there is one, else the latest change in force.
 */
export async function rollback(id?: number, options: RollbackOptions = {}): Promise<ChangeResult> {
  const history = new History(new HostFiles(options.root));
  const recovery = await recoverHost(history, options);
  if (recovery && (id ?? recovery.recovered) === recovery.recovered) return recovery;
  const result = await carryOutChange(history, planRollback(history, id, options.force), {}, options);
  return { ...result, recovered: recovery?.recovered ?? null };
}
