import { OperationError } from '../base/errors.ts';
import type { Finding } from '../documents/finding.ts';
import { sourceOf } from '../documents/source.ts';
import { COMPONENT_RULES } from '../host/components/rules.ts';
import { ETCD_HINT, ETCD_QUESTION, releaseOfImage } from '../host/components/skew.ts';
import { Draft } from '../host/draft.ts';
import { HostFiles } from '../host/files.ts';
import { tryStaticPod } from '../host/static-pod.ts';
import { filesOf, type Change, type FileChange } from '../host/transaction/change.ts';
import { History } from '../host/transaction/history.ts';
import { planRollback } from '../host/transaction/rollback.ts';
import { formatRelease } from '../kube/release.ts';
import { ConfigError } from './configs/config-error.ts';
import { fileFinding } from './configs/file-finding.ts';
import {
  carryOutChange,
  recoverHost,
  type ChangeOptions,
  type ChangeResult,
  type Recovery,
} from './hosts/change-host.ts';
import { restartErrors } from './hosts/restart-faults.ts';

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
  const history = new History(new HostFiles(options.root));
  const recovery = await recoverHost(history, options);
  if (recovery && (id ?? recovery.recovered) === recovery.recovered) return requireHealthy(recovery);
  const change = planRollback(history, id, options.force);
  const errors = await errorsAfter(history.host, change);
  if (errors.length > 0 && !options.force) throw new ConfigError({ findings: errors, sources: new Map() }, 'changed');
  const warnings = filesOf(change).flatMap((file) => etcdWarning(history.host, file) ?? []);
  const precaution = warnings.length > 0 ? ETCD_QUESTION : undefined;
  const findings = [...errors.map((error): Finding => ({ ...error, severity: 'warning' })), ...warnings];
  const result = await carryOutChange(history, change, { findings, precaution }, options);
  return { ...result, recovered: recovery?.recovered ?? null };
}

/** Why the pods that the rollback restarts would not come back. */
async function errorsAfter(host: HostFiles, change: Change): Promise<Finding[]> {
  const draft = new Draft(host);
  for (const { path, after } of filesOf(change)) {
    if (after) draft.write(path, after.bytes, { mode: after.mode, uid: after.uid, gid: after.gid });
    else draft.remove(path);
  }
  const manifests = change.stages.flatMap(({ gate, files }) => gate ?? files.map(({ path }) => path));
  const errors = (await Promise.all(manifests.map((manifest) => restartErrors(draft, manifest)))).flat();
  const why = 'The pod would not come back as it was after this rollback; --force goes ahead anyway.';
  return errors.map((error) => ({ ...error, hint: `${error.hint} ${why}` }));
}

function requireHealthy({ unhealthy, ...result }: Recovery): ChangeResult {
  if (unhealthy.length === 0) return result;
  throw new OperationError(`every file is as it was before change ${result.recovered}, yet ${unhealthy.join('\n')}`, {
    hint: '`journalctl -u kubelet` may say why.',
  });
}

/** Warns when the file is the API server's manifest, and goes back to another minor release. */
function etcdWarning(host: HostFiles, { path, before, after }: FileChange): Finding | undefined {
  const [from, to] = [before, after].map((state) => {
    const container = tryStaticPod(() => state && sourceOf(path, state.bytes))?.container;
    return container?.name === 'kube-apiserver' ? releaseOfImage(container.image ?? '') : undefined;
  });
  if (from === undefined || to === undefined || from === to) return undefined;
  const message = `kube-apiserver goes back to ${formatRelease(to)}, which does not undo what ${formatRelease(from)} has written to etcd`;
  return fileFinding(COMPONENT_RULES, 'etcd-backup', host.nameOf(path), message, ETCD_HINT);
}
