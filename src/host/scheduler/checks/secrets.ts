import path from 'node:path';
import type { Findings } from '../../../documents/findings.ts';
import { expiryOf, parseCertificate, parsePrivateKey } from '../../certificates.ts';
import { isWithin, type HostView } from '../../files.ts';
import { hostPathOf } from '../../static-pod.ts';
import { isDue, isOurs } from '../client-certificate.ts';
import { findClusterCa, holdsSameKey } from '../cluster-ca.ts';
import { extendersOf, type Extender } from '../extenders.ts';
import type { Context, RuleName } from './rules.ts';

export function checkSecrets(context: Context): void {
  const { view, scheduler, inManifest, inConfig } = context;
  const caKey = findClusterCa(view, scheduler.manifest).key;
  for (const [index, mount] of (scheduler.container.volumeMounts ?? []).entries()) {
    const mounted = hostPathOf(scheduler, mount.mountPath);
    const exposed = mounted === undefined ? undefined : exposedKey(view, mounted, caKey);
    if (exposed === undefined) continue;
    const message = `the volume ${mount.name} gives the scheduler the cluster CA's key (${exposed}), with which any identity can be issued`;
    const hint =
      'Mount only the files that it needs. For TAS, `stowage apply --with tas` issues a certificate of its own.';
    inManifest.add('ca-key-mounted', [...scheduler.at, 'volumeMounts', index], message, hint);
  }
  if (inConfig) for (const extender of extendersOf(inConfig.document.value)) checkPair(extender, inConfig, context);
}

/** The key itself anywhere under a mounted path, or a copy of it named like a key directly there. */
function exposedKey(view: HostView, mounted: string, key: string): string | undefined {
  if (view.kindOf(key) && isWithin(view.resolve(key), view.resolve(mounted))) return key;
  const files = [mounted, ...view.list(mounted).map((name) => path.posix.join(mounted, name))];
  return files.find((file) => /\.(key|pem)$/.test(file) && holdsSameKey(view, file, key));
}

function checkPair(
  { at, certFile, keyFile }: Extender,
  findings: Findings<RuleName>,
  { view, scheduler, now }: Context,
): void {
  const [certState, keyState] = [certFile, keyFile].map((file) => {
    const hostPath = hostPathOf(scheduler, file);
    return hostPath ? view.read(hostPath) : undefined;
  });
  if (certState === undefined || keyState === undefined) return;
  const certAt = [...at, 'tlsConfig', 'certFile'];
  const keyAt = [...at, 'tlsConfig', 'keyFile'];
  const [certificate, key] = [parseCertificate(certState.bytes), parsePrivateKey(keyState.bytes)];
  if (keyState.mode & 0o077) {
    findings.add('key-mode', keyAt, `the key ${keyFile} has mode ${keyState.mode.toString(8)}`, 'Give it mode 600.');
  }
  if (!certificate || !key || !certificate.checkPrivateKey(key)) {
    const message = `${certFile} and ${keyFile} are not a PEM certificate and its key`;
    findings.add('key-pair', certAt, message, 'Replace them. For TAS, `stowage apply --with tas` issues a pair.');
  } else if (isDue(certificate, now)) {
    const expiry = expiryOf(certificate);
    const message = `the client certificate ${certFile} ${expiry <= now ? 'expired' : 'expires'} on ${expiry.toISOString().slice(0, 10)}`;
    const hint = isOurs(certificate)
      ? '`stowage apply` renews it. If you named its CA, name that again: --with tas --tas-ca-cert FILE --tas-ca-key FILE.'
      : 'Renew it, and restart the scheduler.';
    findings.add('certificate-expiry', certAt, message, hint);
  }
}
