import { InputError } from '../../../base/errors.ts';
import type { Path } from '../../../documents/document.ts';
import { TAS_RESOURCE as RESOURCE } from '../../../kube/objects/telemetry.ts';
import { parseCertificate } from '../../certificates.ts';
import { isWithin } from '../../files.ts';
import type { HostMount } from '../../pod-editor.ts';
import { hostPathOf } from '../../static-pod.ts';
import { isApiServerName } from '../api-server-names.ts';
import { isOurs, pairFilesOf, providePair, readLeaf } from '../client-certificate.ts';
import { findClusterCa, trustedCertificates, type CaFiles } from '../cluster-ca.ts';
import { extendersOf, tlsFilesOf, type Extender } from '../extenders.ts';
import { addMount, type SchedulerEdit } from '../edit-context.ts';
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
  /** The name to expect in TAS's certificate; empty for the URL's host, which is the default. */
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

const SERVICE_NAME = 'tas-service.telemetry-aware-scheduling.svc.cluster.local';

/** How a scheduler that expects a name of the API server comes to expect TAS's own. */
export const USE_OWN_NAME =
  "Run `stowage apply --with tas --tas-server-name ''` on each control-plane host, then `stowage certificate tas | kubectl apply -f -`.";

const ENTRY = {
  urlPrefix: `https://${SERVICE_NAME}:9001`,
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

  async add(edit, options) {
    const { config, draft } = edit;
    const old = findExtender(config.get(), [RESOURCE]);
    const tls = [...mergeExtender(config, [RESOURCE], ENTRY, options.url), 'tlsConfig'];
    const named = namedCa(options);
    const ca = named ?? findClusterCa(draft, edit.manifestFile);
    // Read before the mount moves.
    const oldFiles = old && pairFilesOf(edit, old);
    const oldLeaf = oldFiles && readLeaf(draft, oldFiles);
    const trusted = trustOf(edit, old);
    const issuer = parseCertificate(draft.read(ca.certificate)?.bytes);
    const isSameCa = Boolean(issuer && oldLeaf?.verify(issuer.publicKey));
    const keepsPair = oldLeaf && options.certDir === undefined;

    if (keepsPair) await providePair(edit, oldFiles, ca, named === undefined);
    else if (named !== undefined || config.get([...tls, 'certData']) === undefined) {
      const folder = mountCertificates(edit, options);
      config.remove([...tls, 'certData']).remove([...tls, 'keyData']);
      config.set([...tls, 'certFile'], FILES.certFile).set([...tls, 'keyFile'], FILES.keyFile);
      const files = { certificate: `${folder}/client.crt`, key: `${folder}/client.key` };
      if (oldLeaf && !isSameCa && !named && !readLeaf(draft, files)) {
        throw new InputError(
          "the client certificate is not from the cluster's CA, which would sign the one in the new folder",
          {
            hint: `Name its CA with --tas-ca-cert and --tas-ca-key, or copy the pair to ${folder}.`,
          },
        );
      }
      await providePair(edit, files, ca, old !== undefined && named === undefined);
    }
    // To name the client's CA again is to renew, and says nothing about the server.
    const serverCa = options.serverCa ?? (isSameCa && trusted ? undefined : options.caCert);
    verifyServer(edit, tls, { ...options, serverCa }, ca, trusted);
    expectName(edit, tls, serverCa && old ? keptName(edit, old, options) : options.serverName);
    noteCertificate(edit, old, trusted !== undefined);
  },

  cleanUp(edit, removed) {
    const { draft, config, manifest } = edit;
    const inUse = extendersOf(config.get()).flatMap(tlsFilesOf);
    const files = pairFilesOf(edit, removed);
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
function mountCertificates(edit: SchedulerEdit, { certDir, caKey }: TasOptions): string {
  const current = hostPathOf(edit.manifest.staticPod, CERT_MOUNT.mountPath);
  const hostPath = hostPathOption(certDir ?? current ?? CERT_MOUNT.hostPath, "the certificates' folder");
  if (caKey !== undefined && isWithin(edit.draft.resolve(caKey), edit.draft.resolve(hostPath))) {
    throw new InputError(`mounting ${hostPath} would give the scheduler the CA's key`, {
      hint: 'Keep the key elsewhere, or give --tas-cert-dir another folder.',
    });
  }
  addMount(edit, { ...CERT_MOUNT, hostPath });
  return hostPath;
}

/** The CA by which the scheduler verifies TAS now. `pem` is that of tas-ca.crt, which moves with its folder. */
function trustOf({ config, draft, manifest }: SchedulerEdit, old: Extender | undefined): { pem?: Buffer } | undefined {
  if (old === undefined) return undefined;
  if (old.caFile !== FILES.caFile) return old.caFile || config.get([...old.at, 'tlsConfig', 'caData']) ? {} : undefined;
  const hostPath = hostPathOf(manifest.staticPod, old.caFile);
  const pem = hostPath === undefined ? undefined : draft.read(hostPath)?.bytes;
  return pem && { pem };
}

/** A CA that the config already trusts stays, unless an option names another. */
function verifyServer(
  edit: SchedulerEdit,
  tls: Path,
  options: TasOptions,
  ca: CaFiles,
  trusted: { pem?: Buffer } | undefined,
): void {
  const { config, draft } = edit;
  const { serverCa, certDir } = options;
  const isKept = trusted !== undefined && serverCa === undefined;
  if (isKept && certDir === undefined) return;
  const pem = isKept
    ? trusted.pem
    : trustedCertificates(draft, hostPathOption(serverCa ?? ca.certificate, "the server's CA"));
  if (pem === undefined) return;
  draft.write(`${mountCertificates(edit, options)}/tas-ca.crt`, pem);
  config.remove([...tls, 'caData']).set([...tls, 'caFile'], FILES.caFile);
  if (config.get([...tls, 'insecure']) === true) config.remove([...tls, 'insecure']);
}

/** The API server's name is that of the cluster CA's own certificate, so it goes when another CA is named. */
function keptName(
  { draft, manifestFile }: SchedulerEdit,
  old: Extender,
  { serverName }: TasOptions,
): string | undefined {
  return serverName ?? (isApiServerName(draft, manifestFile, old.serverName) ? '' : undefined);
}

/** Without a name it is the URL's host, unless TAS shares that with the API server and so may have no certificate for it. */
function expectName(edit: SchedulerEdit, tls: Path, name: string | undefined): void {
  const { config, draft, manifestFile } = edit;
  const at = [...tls, 'serverName'];
  if (name) return void config.set(at, name);
  if (name === '') config.remove(at);
  const host = findExtender(config.get(), [RESOURCE])?.serverName ?? '';
  if (!config.get(at) && isApiServerName(draft, manifestFile, host)) config.set(at, SERVICE_NAME);
}

/** TAS is ignorable, so nothing else would tell that it needs a new certificate. */
function noteCertificate(
  { config, draft, manifestFile, notes }: SchedulerEdit,
  old: Extender | undefined,
  wasVerified: boolean,
): void {
  const name = findExtender(config.get(), [RESOURCE])?.serverName ?? '';
  if ((wasVerified && old?.serverName === name) || isApiServerName(draft, manifestFile, name)) return;
  notes.push({
    rule: old ? 'unverifiable-server' : 'server-certificate',
    message: `from now on the scheduler calls TAS only if it has a certificate for ${name}`,
    hint: "Run `stowage certificate tas | kubectl apply -f -` next, and restart Intel's TAS if you run that. `stowage check --probe` then shows that the call works.",
  });
}
