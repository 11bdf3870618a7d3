import type { X509Certificate } from 'node:crypto';
import { InputError } from '../../base/errors.ts';
import {
  DAY_MS,
  expiryOf,
  issueCertificate,
  parseAuthority,
  parseCertificate,
  parsePrivateKey,
} from '../certificates.ts';
import { digestOf, readText, type HostView } from '../files.ts';
import { hostPathOf } from '../static-pod.ts';
import { findClusterCa, type CaFiles } from './cluster-ca.ts';
import { extendersOf, type Extender } from './extenders.ts';
import { runAsUserOf, type SchedulerEdit } from './edit-context.ts';

/** No role is bound to this name, and it is in no group. */
const COMMON_NAME = 'stowage:extender-client';
const RENEWAL_DAYS = 30;
const CLIENT_AUTH = '1.3.6.1.5.5.7.3.2';
const KEY_MODE = 0o600;

/** A client certificate and its key, on the host. */
export interface PairFiles {
  certificate: string;
  key: string;
}

export function pairFilesOf(
  { manifest }: SchedulerEdit,
  { certFile, keyFile }: Pick<Extender, 'certFile' | 'keyFile'>,
): PairFiles | undefined {
  const [certificate, key] = [certFile, keyFile].map((file) => hostPathOf(manifest.staticPod, file));
  return certificate && key ? { certificate, key } : undefined;
}

/** The certificate, if the files are a leaf and its key. A CA's own pair is not one. */
export function readLeaf(view: HostView, files: PairFiles): X509Certificate | undefined {
  const certificate = parseCertificate(view.read(files.certificate)?.bytes);
  const key = parsePrivateKey(view.read(files.key)?.bytes);
  return certificate && key && !certificate.ca && certificate.checkPrivateKey(key) ? certificate : undefined;
}

export function isOurs(certificate: X509Certificate | undefined): boolean {
  return certificate?.subject === `CN=${COMMON_NAME}`;
}

export function isDue(certificate: X509Certificate, now: Date): boolean {
  return expiryOf(certificate).getTime() - now.getTime() < RENEWAL_DAYS * DAY_MS;
}

/**
 * Sees to it that the files hold a client pair from `ca`, with time to run.
 * With `anyIssuer`, a leaf from another CA is taken to be the user's choice, and left alone.
 */
export async function providePair(
  edit: SchedulerEdit,
  files: PairFiles,
  ca: CaFiles,
  anyIssuer: boolean,
): Promise<void> {
  const { draft, now } = edit;
  const leaf = readLeaf(draft, files);
  const issuer = parseCertificate(draft.read(ca.certificate)?.bytes);
  const isFromCa = leaf && issuer && leaf.verify(issuer.publicKey);
  // A new certificate would end with its CA, so renewing gains nothing unless the CA lasts longer.
  const canRenew = isFromCa && isDue(leaf, now) && expiryOf(issuer) > expiryOf(leaf);
  // Node gives no list for a certificate that serves every purpose.
  const isForClients = leaf && ((leaf.keyUsage as string[] | undefined)?.includes(CLIENT_AUTH) ?? true);
  if (!isForClients || canRenew || !(isFromCa || anyIssuer)) return issuePair(edit, files, ca);
  const key = draft.read(files.key);
  if (key && key.mode !== KEY_MODE && isOurs(leaf)) draft.write(files.key, key.bytes, { mode: KEY_MODE });
}

/** Renews each certificate that Stowage issued and that is due, if its CA's key is at hand. */
export async function renewPairs(edit: SchedulerEdit): Promise<void> {
  for (const extender of extendersOf(edit.config.get())) {
    const files = pairFilesOf(edit, extender);
    if (files === undefined || !isOurs(readLeaf(edit.draft, files))) continue;
    const ca = findClusterCa(edit.draft, edit.manifestFile);
    if (edit.draft.kindOf(ca.key)) await providePair(edit, files, ca, true);
  }
}

async function issuePair(edit: SchedulerEdit, files: PairFiles, ca: CaFiles): Promise<void> {
  const { draft, manifest, now } = edit;
  const [certificateFile, keyFile] = [readText(draft, ca.certificate), readText(draft, ca.key)];
  if (certificateFile === undefined || keyFile === undefined) {
    const missing = draft.nameOf(certificateFile ? ca.key : ca.certificate);
    throw new InputError(`cannot issue a client certificate: there is no ${missing}`, {
      hint: 'Name a CA with `stowage apply --with tas --tas-ca-cert FILE --tas-ca-key FILE`.',
    });
  }
  const authorities = [ca, findClusterCa(draft, edit.manifestFile)];
  const own = authorities.flatMap(({ certificate, key }) => [certificate, key].map((file) => draft.resolve(file)));
  const clash = [files.certificate, files.key].find((file) => own.includes(draft.resolve(file)));
  if (clash !== undefined) {
    throw new InputError(`the client certificate would overwrite ${draft.nameOf(clash)}, which is the CA's own`, {
      hint: "Give the extender's certFile and keyFile other paths.",
    });
  }

  if (draft.resolve(files.certificate) === draft.resolve(files.key)) {
    throw new InputError(`the client certificate and its key would both be written to ${draft.nameOf(files.key)}`, {
      hint: "Give the extender's certFile and keyFile a path each.",
    });
  }

  const pair = await issueCertificate(parseAuthority(certificateFile, keyFile), {
    commonName: COMMON_NAME,
    usage: 'client',
    now,
  });
  const uid = runAsUserOf({ manifest });
  const oldKey = digestOf(draft.read(files.key));
  const beforeCopyOf = oldKey ? authorities.find(({ key }) => digestOf(draft.read(key)) === oldKey)?.key : undefined;
  const foreign = foreignFile(draft, files, authorities);
  if (foreign !== undefined) {
    edit.notes.push({
      rule: 'key-replaced',
      message: `the client certificate and its key would replace ${draft.nameOf(foreign)}, which Stowage did not make`,
      hint: 'Another program may need it. Choose another folder: with --tas-cert-dir, or in certFile and keyFile.',
    });
  }
  const keySummary = oldKey ? 'a new private key, in place of the one that is there' : 'a new private key';
  const summary = `a new client certificate for ${COMMON_NAME}, signed by ${ca.certificate}`;
  draft.write(files.key, pair.key, { mode: KEY_MODE, uid, summary: keySummary, beforeCopyOf });
  draft.write(files.certificate, pair.certificate, { summary });
}

/** Of the two files, one that holds something other than Stowage's own pair or a copy of a CA's. */
function foreignFile(view: HostView, files: PairFiles, authorities: readonly CaFiles[]): string | undefined {
  const bytesOf = (file: string): Buffer | undefined => view.read(file)?.bytes;
  const certificate = parseCertificate(bytesOf(files.certificate));
  const key = parsePrivateKey(bytesOf(files.key));
  const known = [
    ...(isOurs(certificate) ? [certificate] : []),
    ...authorities.map((ca) => parseCertificate(bytesOf(ca.certificate))),
  ];
  const isKnownKey = key ? known.some((each) => each?.checkPrivateKey(key)) : isOurs(certificate);
  if (bytesOf(files.key)?.length && !isKnownKey) return files.key;
  const isKnown = certificate && known.some((each) => each?.publicKey.equals(certificate.publicKey));
  return bytesOf(files.certificate)?.length && !isKnown ? files.certificate : undefined;
}
