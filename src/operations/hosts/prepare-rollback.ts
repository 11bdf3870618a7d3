import type { Finding } from '../../documents/finding.ts';
import { sourceOf } from '../../documents/source.ts';
import { COMPONENT_RULES } from '../../host/components/rules.ts';
import { ETCD_HINT, ETCD_QUESTION, releaseOfImage } from '../../host/components/skew.ts';
import { Draft } from '../../host/draft.ts';
import type { HostFiles } from '../../host/files.ts';
import { tryStaticPod } from '../../host/static-pod.ts';
import { filesOf, type Change, type FileChange } from '../../host/transaction/change.ts';
import type { History } from '../../host/transaction/history.ts';
import { planRollback } from '../../host/transaction/rollback.ts';
import { formatRelease } from '../../kube/release.ts';
import { fileFinding } from '../configs/file-finding.ts';
import { proposalOf, refusal, type PreparedChange } from './proposal.ts';
import { restartErrors } from './restart-faults.ts';

/** Works out what takes one host back to before change `id` (default: the latest). */
export async function prepareRollback(
  history: History,
  id: number | undefined,
  force = false,
): Promise<PreparedChange> {
  const change = planRollback(history, id, force);
  const errors = await errorsAfter(history.host, change);
  if (errors.length > 0 && !force) return refusal({ findings: errors, sources: new Map() });
  const warnings = filesOf(change).flatMap((file) => etcdWarning(history.host, file) ?? []);
  const precaution = warnings.length > 0 ? ETCD_QUESTION : undefined;
  const findings = [...errors.map((error): Finding => ({ ...error, severity: 'warning' })), ...warnings];
  return { change, proposal: proposalOf(change, { findings, precaution }) };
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
