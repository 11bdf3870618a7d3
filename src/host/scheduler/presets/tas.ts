import { InputError } from '../../../base/errors.ts';
import type { Path } from '../../../documents/document.ts';
import { TAS_RESOURCE as RESOURCE } from '../../../kube/objects/telemetry.ts';
import { dnsNamesOf, parseCertificate } from '../../certificates.ts';
import { isWithin } from '../../files.ts';
import type { HostMount } from '../../pod-editor.ts';
import { hostPathOf } from '../../static-pod.ts';
import { isOurs, pairFilesOf, providePair, readLeaf } from '../client-certificate.ts';
import { findClusterCa, trustedCertificates, type CaFiles } from '../cluster-ca.ts';
import { extendersOf, tlsFilesOf, type Extender } from '../extenders.ts';
import { addMount, type Session } from '../session.ts';
import { findExtender, hostPathOption, mergeExtender, type Preset } from './preset.ts';

/** Every path is on the host. */
export interface TasOptions {
  url?: string;
  /** The folder for the client certificate, its key and the server's CA. */
  certDir?: string;
  /** The CA that signs the client certificate, in place of the cluster's. Give both. */
  caCert?: string;
  caKey?: string;
  /** The CA that signed TAS's own certificate. Default: the one that signs the client's. */
  serverCa?: string;
  /** The name to expect in TAS's certificate; empty for the URL's host. Default: the cluster CA's own, as for a stock TAS. */
  serverName?: string;
}

/** As configure-scheduler.sh has it, so that a host which it set up is taken over in place. */
export const CERT_MOUNT: HostMount = {
  name: 'certdir',
  hostPath: '/etc/certs',
  mountPath: '/host/certs',
  type: 'Directory',
};
const FILES = {
  certFile: '/host/certs/client.crt',
  keyFile: '/host/certs/client.key',
  caFile: '/host/certs/tas-ca.crt',
};

const ENTRY = {
  urlPrefix: 'https://tas-service.telemetry-aware-scheduling.svc.cluster.local:9001',
  filterVerb: 'scheduler/filter',
  prioritizeVerb: 'scheduler/prioritize',
  weight: 1,
  enableHTTPS: true,
  ignorable: true,
  managedResources: [{ name: RESOURCE, ignoredByScheduler: true }],
};

/** Intel's Telemetry Aware Scheduling. */
export const TAS: Preset<TasOptions> = {
  resources: [RESOURCE],

  async add(session, options) {
    const { config, draft } = session;
    const old = findExtender(config, [RESOURCE]);
    const tls = [...mergeExtender(config, [RESOURCE], ENTRY, options.url), 'tlsConfig'];
    const named = namedCa(options);
    const ca = named ?? findClusterCa(draft, session.manifestFile);
    // Read before the mount moves.
    const oldFiles = old && pairFilesOf(session, old);
    const keepsPair = oldFiles && readLeaf(draft, oldFiles) && options.certDir === undefined;

    if (keepsPair) await providePair(session, oldFiles, ca, named === undefined);
    else if (named !== undefined || config.get([...tls, 'certData']) === undefined) {
      const folder = mountCertificates(session, options);
      config.remove([...tls, 'certData']).remove([...tls, 'keyData']);
      config.set([...tls, 'certFile'], FILES.certFile).set([...tls, 'keyFile'], FILES.keyFile);
      const files = { certificate: `${folder}/client.crt`, key: `${folder}/client.key` };
      await providePair(session, files, ca, old !== undefined && named === undefined);
    }
    verifyServer(session, tls, options, ca);
  },

  cleanUp(session, removed) {
    const { draft, config, manifest } = session;
    const inUse = extendersOf(config.get()).flatMap(tlsFilesOf);
    const files = pairFilesOf(session, removed);
    const own = [FILES.caFile, ...(files && isOurs(readLeaf(draft, files)) ? [removed.certFile, removed.keyFile] : [])];
    for (const file of tlsFilesOf(removed).filter((each) => own.includes(each) && !inUse.includes(each))) {
      const hostPath = hostPathOf(manifest.staticPod, file);
      if (hostPath !== undefined) draft.remove(hostPath);
    }
  },
};

function namedCa({ caCert, caKey }: TasOptions): CaFiles | undefined {
  if (caCert === undefined && caKey === undefined) return undefined;
  if (caCert === undefined || caKey === undefined) {
    throw new InputError('a CA needs both its certificate and its key', {
      hint: 'Give --tas-ca-cert and --tas-ca-key.',
    });
  }
  return { certificate: hostPathOption(caCert, "the CA's certificate"), key: hostPathOption(caKey, "the CA's key") };
}

/** Gives the host's folder. */
function mountCertificates(session: Session, { certDir, caKey }: TasOptions): string {
  const current = hostPathOf(session.manifest.staticPod, CERT_MOUNT.mountPath);
  const hostPath = hostPathOption(certDir ?? current ?? CERT_MOUNT.hostPath, "the certificates' folder");
  if (caKey !== undefined && isWithin(session.draft.resolve(caKey), session.draft.resolve(hostPath))) {
    throw new InputError(`mounting ${hostPath} would give the scheduler the CA's key`, {
      hint: 'Keep the key elsewhere, or give --tas-cert-dir another folder.',
    });
  }
  addMount(session, { ...CERT_MOUNT, hostPath });
  return hostPath;
}

/** A CA that the config already trusts stays, unless an option names another. */
function verifyServer(session: Session, tls: Path, options: TasOptions, ca: CaFiles): void {
  const { config, draft } = session;
  const chosen = options.serverCa ?? options.caCert;
  let { serverName } = options;
  if (chosen !== undefined || !hasCa(session, findExtender(config, [RESOURCE]), tls)) {
    const pem = trustedCertificates(draft, hostPathOption(chosen ?? ca.certificate, "the server's CA"));
    draft.write(`${mountCertificates(session, options)}/tas-ca.crt`, pem);
    config.remove([...tls, 'caData']).set([...tls, 'caFile'], FILES.caFile);
    if (config.get([...tls, 'insecure']) === true) config.remove([...tls, 'insecure']);
    serverName ??= chosen === undefined ? stockServerName(session, pem) : '';
  }
  if (serverName) config.set([...tls, 'serverName'], serverName);
  else if (serverName === '') config.remove([...tls, 'serverName']);
}

function hasCa({ config, draft, manifest }: Session, extender: Extender | undefined, tls: Path): boolean {
  if (!extender?.caFile) return config.get([...tls, 'caData']) !== undefined;
  const hostPath = hostPathOf(manifest.staticPod, extender.caFile);
  return extender.caFile !== FILES.caFile || (hostPath !== undefined && draft.kindOf(hostPath) === 'file');
}

/** A stock TAS serves the cluster CA's own certificate, so that is the name to expect. */
function stockServerName({ notes }: Session, pem: string): string {
  const authority = parseCertificate(pem);
  const [name] = authority ? dnsNamesOf(authority) : [];
  if (name !== undefined) return name;
  notes.push({
    rule: 'unverifiable-server',
    message: "the cluster CA's certificate has no DNS name, so a stock TAS, which serves it, cannot be verified",
    hint: "Give TAS a certificate for its URL's host, then apply with --tas-server-name '' and --probe.",
  });
  return 'kubernetes';
}
