import type { DefaultedModel } from '../../config/aks-engine/cluster.ts';
import type { ComponentName } from '../../config/aks-engine/names.ts';
import { PROFILE } from '../../config/aks-engine/schema.ts';
import { releaseOf } from '../../config/aks-engine/versions.ts';
import { taggedRelease } from '../../kube/image.ts';
import { formatRelease, type Release } from '../../kube/release.ts';
import type { Notes } from './rules.ts';

/** The oldest release that aks-engine knows. An older tag is a custom build's own version. */
const OLDEST_RELEASE = 6;

export interface ImageChange {
  name: ComponentName;
  from: string;
  to: string;
}

export function releaseOfImage(image: string): Release | undefined {
  return taggedRelease(image, OLDEST_RELEASE);
}

export const ETCD_QUESTION = 'The minor release changes. Do you have a backup of etcd?';
export const ETCD_HINT = 'Take a backup first, with `etcdctl snapshot save`. --yes says that you have one.';

/** Judges how far Kubernetes' own components move. Says whether the minor release changes, or may. */
export function checkSkew(
  changes: readonly ImageChange[],
  cluster: DefaultedModel,
  force: boolean,
  notes: Notes,
): boolean {
  const moves = changes
    .filter(({ from, to }) => from !== to)
    .map(({ name, from, to }) => ({
      name,
      from: releaseOfImage(from),
      to: releaseOfImage(to) ?? releaseOf(cluster.version),
    }))
    .filter(({ name, from, to }) => from !== to && (from !== undefined || name === 'kube-apiserver'));
  const describe = ({ name, from, to }: (typeof moves)[number]): string =>
    `${name} moves from ${from === undefined ? 'a release that its image does not show' : formatRelease(from)} to ${formatRelease(to)}`;

  const jump = moves.find(({ from, to }) => from !== undefined && Math.abs(to - from) > 1);
  if (jump) {
    notes.report('version-jump', {
      path: PROFILE,
      message: `${describe(jump)}, and Kubernetes supports one minor release at a time`,
      hint: force
        ? 'It goes ahead because of --force.'
        : 'Go through each with --upgrade --kube-version, or give --force.',
      severity: force ? 'warning' : undefined,
    });
  }
  checkAhead(changes, force, notes);
  const [first] = moves;
  if (first === undefined) return false;
  const message = `${describe(first)}; restoring the files would not undo what another release has written to etcd`;
  notes.add('etcd-backup', PROFILE, message, ETCD_HINT);
  return true;
}

/** An API server that is given as `data`, or has a custom image, stays behind when the others move. */
function checkAhead(changes: readonly ImageChange[], force: boolean, notes: Notes): void {
  const server = releaseOfImage(changes.find(({ name }) => name === 'kube-apiserver')?.to ?? '');
  for (const { name, from, to } of changes) {
    const release = releaseOfImage(to);
    if (server === undefined || release === undefined || release <= server) continue;
    const message = `${name} would run ${formatRelease(release)} beside an API server of ${formatRelease(server)}, and no component may be the newer`;
    notes.report('ahead-of-apiserver', {
      path: PROFILE,
      message,
      hint: "Update kube-apiserver's data or custom image as well, or give --force.",
      severity: force || releaseOfImage(from) === release ? 'warning' : undefined,
    });
  }
}
