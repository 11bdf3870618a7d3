import { OperationError } from '../base/errors.ts';
import { askEach, withHosts } from './hosts/connection.ts';
import type { ChangeOptions, ChangeResult } from './hosts/proposal.ts';
import { changeHosts } from './hosts/rollout/coordinator.ts';
import { recoverHosts } from './hosts/rollout/recovery.ts';
import { rollbackTargets } from './hosts/rollout/rollback-targets.ts';

export interface RollbackOptions extends ChangeOptions {
  /** Goes ahead though the old files have errors, and overwrites later edits, which it keeps among the backups. */
  force?: boolean;
}

/**
 * Restores the exact bytes from before change `id`, undoing the changes after it too.
 * Without an id it undoes an unfinished change if there is one, else the latest change in force.
 * Throws a `ConfigError` when a pod would not start with the old files.
 */
export async function rollback(id?: number, options: RollbackOptions = {}): Promise<ChangeResult> {
  return withHosts(options, async (hosts) => {
    const { result, ids, unhealthy } = await recoverHosts(hosts, options);
    if (result && (id ?? result.recovered) === result.recovered) return requireHealthy(result, unhealthy);
    const targets = hosts.length > 1 && rollbackTargets(await askEach(hosts, (host) => host.call('state')), id);
    const prepared = await askEach(hosts, async (host, index) => {
      if (!targets) return host.call('prepareRollback', id, options.force);
      return targets[index] === undefined ? undefined : host.call('prepareRollback', targets[index], options.force);
    });
    return changeHosts(hosts, prepared, ids, options);
  });
}

function requireHealthy(result: ChangeResult, unhealthy: readonly string[]): ChangeResult {
  if (unhealthy.length === 0) return result;
  throw new OperationError(`every file is as it was before change ${result.recovered}, yet ${unhealthy.join('\n')}`, {
    hint: '`journalctl -u kubelet` may say why.',
  });
}
