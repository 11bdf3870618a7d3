import type { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import path from 'node:path';
import { InputError } from '../../../base/errors.ts';
import { hideSecrets } from '../../../base/secrets.ts';
import { SCHEDULER_FLAGS } from '../../../config/kube-scheduler/flags.ts';
import { defaultSchedulerConfig } from '../../../config/kube-scheduler/load.ts';
import { formatPath, nearestSpan, type Document, type Path } from '../../../documents/document.ts';
import type { Finding } from '../../../documents/finding.ts';
import { positionAt } from '../../../documents/source.ts';
import { textAt } from '../../../documents/values.ts';
import { parseCertificate } from '../../../host/certificates.ts';
import { commandLineOf, featureGatesOf } from '../../../host/command-line.ts';
import { sha256, type HostFiles } from '../../../host/files.ts';
import { findClusterCa } from '../../../host/scheduler/cluster-ca.ts';
import { extendersOf } from '../../../host/scheduler/extenders.ts';
import { SCHEDULER, schedulerIfAny, type SchedulerPod } from '../../../host/scheduler/scheduler.ts';
import { hostPathOf, MANIFESTS_FOLDER, podsIn, SECURE_PORTS, type StaticPod } from '../../../host/static-pod.ts';
import { History } from '../../../host/transaction/history.ts';
import { comparable } from '../../plans/config-changes.ts';
import { loadHostConfig, openHost, type HostOptions } from '../host.ts';

export type Place = Pick<Finding, 'file' | 'line' | 'column' | 'path'>;

/** One thing that should be the same on every host. */
export interface Setting {
  rule: 'flag-drift' | 'image-drift' | 'certificate-drift';
  /** What it belongs to. Where a host lacks that, its settings are not compared. */
  owner: string;
  name: string;
  /** Without secrets. */
  shown: string;
  digest: string;
  place: Place;
}

export interface HostSettings {
  settings: Setting[];
  /** Where each owner is, and so where a setting of it that the host lacks would go. */
  owners: Map<string, Place>;
  /** The scheduler's effective config. Absent when it cannot be loaded, which is a finding of its own. */
  config?: { value: unknown; place: Place };
  sources: Map<string, string>;
}

/** The owner of each component's image: a host that lacks a component differs from the others. */
const HOST = 'host';
/** Each host has its own address, and may serve on its own port, or list its own etcd first. */
const PER_HOST_FLAGS = new Set(['advertise-address', 'secure-port', 'etcd-servers', 'external-hostname']);
const CA_FLAG = /ca-?file$|^kubelet-certificate-authority$|^cluster-signing-cert-file$/;
const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** What `check` compares between hosts. It holds no key. */
export async function settingsOf(files: HostFiles, options: HostOptions): Promise<HostSettings> {
  const scheduler = schedulerIfAny(files, options.manifest);
  const others = podsIn(files, MANIFESTS_FOLDER).map(({ staticPod }) => staticPod);
  const folder = { file: files.nameOf(MANIFESTS_FOLDER), line: 1, column: 1, path: '' };
  const all: HostSettings = { settings: [], owners: new Map([[HOST, folder]]), sources: new Map() };
  for (const name of SECURE_PORTS.keys()) {
    const pod = name === SCHEDULER ? scheduler : others.findLast((each) => each.pod.metadata.name === name);
    if (pod === undefined) continue;
    all.owners.set(name, placeOf(pod.document, [...pod.at, 'command']));
    all.sources.set(pod.document.source.file, pod.document.source.text);
    all.settings.push(...componentSettings(files, name, pod));
  }
  if (scheduler) {
    addCertificates(all, files, scheduler);
    all.config = await configOf(files, scheduler, options);
  }
  return all;
}

function componentSettings(files: HostFiles, component: string, pod: StaticPod): Setting[] {
  const line = commandLineOf(pod, component, component === SCHEDULER ? SCHEDULER_FLAGS : undefined);
  const image = placeOf(pod.document, [...pod.at, 'image']);
  const settings = [setting('image-drift', HOST, `the image of ${component}`, pod.container.image ?? '', image)];
  // As in Go, the last one counts.
  for (const { name, value = 'true', words } of new Map(line.flags.map((flag) => [flag.name, flag])).values()) {
    if (PER_HOST_FLAGS.has(name)) continue;
    const place = placeOf(pod.document, words[0].path);
    const own =
      name === 'feature-gates' ? featureGatesOf(line).split(',').sort().join() : withoutOwnAddress(name, value);
    const shown = hideSecrets(`--${name}=${own}`).replace(/^[^=]*=/, '');
    settings.push({ ...setting('flag-drift', component, `--${name} of ${component}`, own, place), shown });
    const trusted = CA_FLAG.test(name) && authoritiesIn(readMounted(files, pod, value));
    if (trusted)
      settings.push(setting('certificate-drift', component, `the CA in --${name} of ${component}`, trusted, place));
  }
  return settings;
}

function withoutOwnAddress(flag: string, value: string): string {
  if (!/^(bind-)?address$/.test(flag) || !isIP(value) || ['0.0.0.0', '::'].includes(value)) return value;
  return /^(127\.|::1$)/.test(value) ? 'a loopback address' : "the host's own address";
}

/** Each host has a client certificate of its own, so only whom it names and who signed it must agree. */
function addCertificates({ settings, owners }: HostSettings, files: HostFiles, scheduler: SchedulerPod): void {
  const caFile = findClusterCa(files, scheduler.manifest).certificate;
  const clusterCa = files.read(caFile)?.bytes.toString();
  if (clusterCa !== undefined) {
    const place = { file: files.nameOf(caFile), line: 1, column: 1, path: '' };
    settings.push(
      setting('certificate-drift', HOST, 'the cluster CA', authoritiesIn(clusterCa) ?? 'unreadable', place),
    );
  }
  const document = scheduler.config?.document;
  for (const { at, url, caFile: ca, certFile } of extendersOf(document?.value)) {
    const owner = `the extender ${hideSecrets(url?.href ?? '')}`;
    const place = placeOf(document!, [...at, 'tlsConfig']);
    const read = (kind: string, file: string): string | undefined =>
      readMounted(files, scheduler, file) ??
      Buffer.from(textAt(document!.value, [...at, 'tlsConfig', `${kind}Data`]), 'base64').toString();
    const [trusted, client] = [authoritiesIn(read('ca', ca)), parseCertificate(read('cert', certFile))];
    owners.set(owner, place);
    if (trusted) settings.push(setting('certificate-drift', owner, `the CA of ${owner}`, trusted, place));
    if (client === undefined) continue;
    const authority = parseCertificate(clusterCa);
    const signer = authority && client.verify(authority.publicKey) ? 'the cluster CA' : oneLine(client.issuer);
    const value = `${oneLine(client.subject)}, signed by ${signer}`;
    settings.push(setting('certificate-drift', owner, `the client certificate for ${owner}`, value, place));
  }
}

async function configOf(
  files: HostFiles,
  scheduler: SchedulerPod,
  options: HostOptions,
): Promise<HostSettings['config']> {
  const { release, program } = openHost(options, new History(files));
  const [config] = scheduler.config
    ? (await loadHostConfig(scheduler, program)).configs
    : [defaultSchedulerConfig(release, program)];
  if (config === undefined) return undefined;
  // Certificates are compared apart, and keys not at all.
  const text = JSON.stringify(comparable(config), (key, value: unknown) =>
    /^(cert|key|ca)Data$/.test(key) ? undefined : value,
  );
  const document = scheduler.config?.document;
  return {
    value: JSON.parse(text),
    place: document ? placeOf(document, []) : placeOf(scheduler.document, scheduler.at),
  };
}

/** Undefined for a file that is missing, or that this user may not read. */
function readMounted(files: HostFiles, pod: StaticPod, file: string): string | undefined {
  try {
    const onHost = hostPathOf(pod, file && path.posix.resolve('/', file));
    return onHost === undefined ? undefined : files.read(onHost)?.bytes.toString();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The subject and the start of the fingerprint of each certificate in a bundle, in any order. */
function authoritiesIn(pem = ''): string | undefined {
  const describe = ({ subject, fingerprint256 }: X509Certificate): string =>
    `${oneLine(subject)} (SHA-256 ${fingerprint256.slice(0, 23)})`;
  const certificates = (pem.match(PEM_CERTIFICATE) ?? []).flatMap((block) => parseCertificate(block) ?? []);
  return [...new Set(certificates.map(describe))].sort().join(' and ') || undefined;
}

function oneLine(name: string | undefined = ''): string {
  return name.replaceAll('\n', ',');
}

function setting(rule: Setting['rule'], owner: string, name: string, value: string, place: Place): Setting {
  return { rule, owner, name, shown: hideSecrets(value), digest: sha256(value), place };
}

function placeOf(document: Document, at: Path): Place {
  const { source } = document;
  return { file: source.file, ...positionAt(source, nearestSpan(document, at).start), path: formatPath(at) };
}
