import path from 'node:path';
import type { Path } from '../document.ts';
import { mountOf } from './places.ts';
import type { WrapperResult } from './wrapper.ts';

const KUBEADM_CERTIFICATES = '/etc/kubernetes/pki';

/** A warning for each host path of the scheduler's that is the cluster CA's key, or a folder above it. */
export function caKeyProblems(
  hostPaths: readonly { hostPath: string; at: Path }[],
  certificatesDir = '',
): NonNullable<WrapperResult['problems']> {
  const key = path.posix.join(certificatesDir || KUBEADM_CERTIFICATES, 'ca.key');
  return hostPaths
    .filter(({ hostPath }) => mountOf(key, [{ inside: hostPath }]) !== undefined)
    .map(({ at }) => ({
      rule: 'ca-key-mounted',
      path: at,
      message: `this volume gives the scheduler the cluster CA's key (${key}), with which any identity can be issued`,
      hint: 'Mount only the files that it needs. An extender needs a client certificate of its own, not the CA.',
    }));
}
