import type { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import path from 'node:path';
import { InputError } from '../base/errors.ts';
import { writeDocument } from '../documents/edit/write.ts';
import { textAt } from '../documents/values.ts';
import { expiryOf, issueCertificate, parseAuthority, parseCertificate } from '../host/certificates.ts';
import { HostFiles, readText } from '../host/files.ts';
import { isApiServerName } from '../host/scheduler/api-server-names.ts';
import { findClusterCa, trustedCertificates } from '../host/scheduler/cluster-ca.ts';
import { extendersOf } from '../host/scheduler/extenders.ts';
import { USE_OWN_NAME } from '../host/scheduler/presets/tas.ts';
import { findSchedulerManifest, readScheduler, SCHEDULER_MANIFEST } from '../host/scheduler/scheduler.ts';
import { hostPathOf } from '../host/static-pod.ts';
import { TAS_RESOURCE } from '../kube/objects/telemetry.ts';
import { isDnsSubdomain } from '../kube/validation.ts';

export interface TasCertificateOptions {
  /** The folder to treat as the host's `/`. Default: this machine. */
  root?: string;
  manifest?: string;
  /** The CA that signs, as paths on the host. Give both. Default: the cluster's. */
  caCert?: string;
  caKey?: string;
  /** Names and IP addresses, besides the one that the scheduler expects. */
  host?: readonly string[];
  days?: number;
}

export interface TasCertificate {
  /** PEM, under the keys of a TLS Secret. `ca.crt` has the signing CA, and the cluster's if only that lets the scheduler in. */
  files: Record<'tls.crt' | 'tls.key' | 'ca.crt', string>;
  hosts: string[];
  expires: Date;
}

/** What the host's scheduler requires of TAS's certificate. */
interface Expectation {
  name: string;
  /** The PEM of the CAs that it trusts, if it names any. */
  trusted: string | undefined;
  /** The certificate that it presents. */
  client: X509Certificate | undefined;
}

/** Issues a server certificate that the host's scheduler, as `--with tas` left it, will accept. Writes nothing. */
export async function issueTasCertificate(options: TasCertificateOptions): Promise<TasCertificate> {
  const view = new HostFiles(options.root);
  const manifest = options.manifest ?? findSchedulerManifest(view);
  const expected = manifest === undefined ? undefined : expectationOf(view, manifest);
  const hosts = [...new Set([...(expected ? [expected.name] : []), ...(options.host ?? [])])];
  checkHosts(hosts);
  const taken = hosts.find((host) => isApiServerName(view, manifest ?? SCHEDULER_MANIFEST, host));
  if (taken !== undefined) {
    throw new InputError(
      `${taken} is a name of the API server, and whoever held a certificate for it could pose as that`,
      {
        hint:
          taken === expected?.name
            ? `The scheduler expects that name of TAS. ${USE_OWN_NAME}`
            : 'Leave it out of --host.',
      },
    );
  }

  if ((options.caCert === undefined) !== (options.caKey === undefined))
    throw new InputError('a CA needs both its certificate and its key', { hint: 'Give --ca-cert and --ca-key.' });
  const cluster = findClusterCa(view, manifest ?? SCHEDULER_MANIFEST);
  const onHost = (file: string): string => path.resolve(options.root === undefined ? '' : '/', file);
  const [caCert, caKey] = [onHost(options.caCert ?? cluster.certificate), onHost(options.caKey ?? cluster.key)];
  const [certificateFile, keyFile] = [readText(view, caCert), readText(view, caKey)];
  const hint = "Name the CA that the scheduler's tlsConfig trusts, with --ca-cert and --ca-key.";
  if (!certificateFile || !keyFile)
    throw new InputError(`there is no ${view.nameOf(certificateFile ? caKey : caCert)}`, { hint });

  const authority = parseAuthority(certificateFile, keyFile);
  const trusted = expected?.trusted?.split(/(?=-----BEGIN CERTIFICATE-----)/).map((pem) => parseCertificate(pem));
  if (trusted && !trusted.some((ca) => ca?.publicKey.equals(authority.certificate.publicKey)))
    throw new InputError(`the scheduler does not trust ${view.nameOf(caCert)} for TAS`, { hint });

  const { certificate, key } = await issueCertificate(authority, {
    commonName: 'stowage:tas',
    usage: 'server',
    hosts,
    now: new Date(),
    days: options.days,
  });
  const signedClient = (file: string): boolean => {
    const ca = parseCertificate(view.read(file)?.bytes);
    return Boolean(ca && expected?.client?.verify(ca.publicKey));
  };
  const caFiles = !signedClient(caCert) && signedClient(cluster.certificate) ? [caCert, cluster.certificate] : [caCert];
  const authorities = caFiles.map((file) => trustedCertificates(view, file)).join('');
  const files = { 'tls.crt': certificate, 'tls.key': key, 'ca.crt': authorities };
  return { files, hosts, expires: expiryOf(parseCertificate(certificate)!) };
}

function expectationOf(view: HostFiles, manifest: string): Expectation | undefined {
  const scheduler = readScheduler(view, manifest);
  const config = scheduler.config?.document?.value;
  const extender = extendersOf(config).find(({ resources }) => resources.includes(TAS_RESOURCE));
  if (!extender?.url) return undefined;
  const caData = textAt(config, [...extender.at, 'tlsConfig', 'caData']);
  const [caFile, certFile] = [extender.caFile, extender.certFile].map((file) => hostPathOf(scheduler, file));
  return {
    name: extender.serverName,
    client: certFile === undefined ? undefined : parseCertificate(view.read(certFile)?.bytes),
    trusted: caFile ? trustedCertificates(view, caFile) : Buffer.from(caData, 'base64').toString() || undefined,
  };
}

function checkHosts(hosts: readonly string[]): void {
  if (hosts.length === 0) {
    throw new InputError('no scheduler on this host calls TAS, so the name for the certificate is not known', {
      hint: 'Run "stowage apply --with tas" first, or give the name with --host.',
    });
  }
  const bad = hosts.find((host) => host.includes('%') || !(isIP(host) || isDnsSubdomain(host.toLowerCase())));
  if (bad !== undefined)
    throw new InputError(`"${bad}" is not a DNS name or an IP address`, {
      hint: 'Give it without a scheme, a port or a wildcard.',
    });
}

/** The Secret that TAS's stock Deployment mounts. */
export function secretOf({ files }: TasCertificate, namespace: string): string {
  const data = Object.entries(files).map(([name, pem]) => [name, Buffer.from(pem).toString('base64')] as const);
  return writeDocument({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'extender-secret', namespace },
    type: 'kubernetes.io/tls',
    data: Object.fromEntries(data),
  });
}
