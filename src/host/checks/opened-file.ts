import path from 'node:path';
import { describeImage } from '../../config/kube-scheduler/image.ts';
import type { Path } from '../../documents/document.ts';
import type { Findings } from '../../documents/findings.ts';
import { isPartialCopy, isWithin, type FileAttributes, type HostView } from '../files.ts';
import type { RuleName } from '../scheduler/checks/rules.ts';
import { hostPathOf, resolveMount, type StaticPod } from '../static-pod.ts';

const [READ, SEARCH] = [0o4, 0o1];

/** A file that a container opens at start. */
export interface OpenedFile {
  /** What to call it, such as `kubeconfig`. */
  what: string;
  /** Its path in the container. */
  file: string;
  /** The field that names it. */
  at: Path;
}

/** Follows the file through the container's mounts to the host, where it must exist and be readable by the pod's user. */
export function checkOpenedFile(
  view: HostView,
  staticPod: StaticPod,
  { what, file, at }: OpenedFile,
  findings: Findings<RuleName>,
): void {
  const found = resolveMount(staticPod, file);
  if (found === undefined) {
    return findings.report('not-mounted', {
      path: at,
      message: `the ${what} ${file} is outside every mount of the scheduler's container`,
      hint: 'Mount it from a hostPath volume, or give a path that is mounted.',
      // A custom image may hold the file.
      severity: describeImage(staticPod.container.image ?? '').custom ? 'warning' : undefined,
    });
  }
  const { mount, hostPath } = found;
  if (hostPath === undefined) return;
  if (view.kindOf(hostPath) !== 'file') {
    const message = `the ${what} ${file}${hostPath === file ? '' : `, mounted from ${hostPath},`} is not on the host`;
    return findings.add('missing-file', at, message, 'Put it there, or correct the path.');
  }
  const user = userOf(staticPod);
  if (user === undefined) return;
  // The container enters at the mount, so the host's folders above that do not matter.
  const folders = foldersBetween(hostPathOf(staticPod, mount.mountPath) ?? hostPath, hostPath);
  const closed = folders.find((folder) => !permits(view.attributesOf(folder), user, SEARCH));
  if (closed === undefined && permits(view.attributesOf(hostPath), user, READ)) return;
  findings.report('unreadable-file', {
    path: at,
    message: `the pod runs as user ${user.uid}, who cannot ${closed ? `enter ${closed} to ` : ''}read the ${what} ${hostPath}`,
    hint: closed ? 'Give the folder mode 755.' : `Make user ${user.uid} its owner.`,
    // Copying files seldom keeps their owners.
    severity: isPartialCopy(view) ? 'warning' : undefined,
  });
}

interface User {
  uid: number;
  groups: number[];
}

/** Undefined for root, who reads everything. */
function userOf({ pod, container }: StaticPod): User | undefined {
  const [own, shared] = [container.securityContext, pod.spec.securityContext];
  const uid = own?.runAsUser ?? shared?.runAsUser;
  if (!uid) return undefined;
  const gid = own?.runAsGroup ?? shared?.runAsGroup ?? 0;
  return { uid, groups: [gid, shared?.fsGroup ?? gid, ...(shared?.supplementalGroups ?? [])] };
}

function foldersBetween(top: string, file: string): string[] {
  if (file === top || !isWithin(file, top)) return [];
  const folder = path.posix.dirname(file);
  return [...foldersBetween(top, folder), folder];
}

function permits(attributes: FileAttributes | undefined, user: User, access: number): boolean {
  if (attributes === undefined) return true;
  // What a change has yet to write will belong to whoever runs Stowage.
  const { mode, uid = process.getuid?.(), gid = process.getgid?.() ?? 0 } = attributes;
  if (uid === user.uid) return Boolean((mode >> 6) & access);
  return Boolean((user.groups.includes(gid) ? mode >> 3 : mode) & access);
}
