import type { Finding } from '../documents/finding.ts';
import { sourceOf } from '../documents/source.ts';
import { COMPONENT_RULES } from '../host/components/rules.ts';
import { ETCD_HINT, ETCD_QUESTION, releaseOfImage } from '../host/components/skew.ts';
import { HostFiles } from '../host/files.ts';
import { tryStaticPod } from '../host/static-pod.ts';
import { filesOf, type FileChange } from '../host/transaction/change.ts';
import { History } from '../host/transaction/history.ts';
import { planRollback } from '../host/transaction/rollback.ts';
import { formatRelease } from '../kube/release.ts';
import { fileFinding } from './file-finding.ts';
import { carryOutChange, recoverHost, type ChangeOptions, type ChangeResult } from './hosts/change-host.ts';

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
  const change = planRollback(history, id, options.force);
  const findings = filesOf(change).flatMap((file) => etcdWarning(history.host, file) ?? []);
  const precaution = findings.length > 0 ? ETCD_QUESTION : undefined;
  const result = await carryOutChange(history, change, { findings, precaution }, options);
  return { ...result, recovered: recovery?.recovered ?? null };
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
