import {
  createPrivateKey,
  generateKeyPairSync,
  randomBytes,
  webcrypto,
  X509Certificate,
  type KeyObject,
} from 'node:crypto';
import { isIP } from 'node:net';
import { InputError } from '../base/errors.ts';
import type { Source } from '../documents/source.ts';

export const DAY_MS = 86_400_000;
const CLOCK_SKEW_MS = 300_000;
const CURVES: Record<string, string> = { prime256v1: 'P-256', secp384r1: 'P-384', secp521r1: 'P-521' };

export interface Authority {
  certificate: X509Certificate;
  key: KeyObject;
}

export interface CertificateRequest {
  /** The whole subject: with no organization, the API server puts its holder in no group of its own. */
  commonName: string;
  usage: 'client' | 'server';
  /** A server's DNS names and IP addresses. */
  hosts?: readonly string[];
  now: Date;
  /** Cut short if the CA ends sooner. Default: 365. */
  days?: number;
}

/** The first certificate in a PEM file, if it has one. */
export function parseCertificate(pem: string | Buffer | undefined): X509Certificate | undefined {
  try {
    return pem === undefined ? undefined : new X509Certificate(pem);
  } catch {
    return undefined;
  }
}

export function parsePrivateKey(pem: string | Buffer | undefined): KeyObject | undefined {
  try {
    return pem === undefined ? undefined : createPrivateKey(pem);
  } catch {
    return undefined;
  }
}

export function expiryOf(certificate: X509Certificate): Date {
  return new Date(certificate.validTo);
}

/** Its DNS names and IP addresses. */
export function hostsOf({ subjectAltName = '' }: X509Certificate): string[] {
  return subjectAltName.split(', ').flatMap((name) => /^(?:DNS|IP Address):([^"]+)$/.exec(name)?.[1] ?? []);
}

/** Checks that two PEM files are a CA's certificate and its key. No message quotes either. */
export function parseAuthority(certificateFile: Source, keyFile: Source): Authority {
  const certificate = parseCertificate(certificateFile.text);
  const key = parsePrivateKey(keyFile.text);
  const hint = "Give the CA's certificate and its unencrypted key, both in PEM.";
  if (!certificate?.ca) throw new InputError(`${certificateFile.file} is not a CA certificate`, { hint });
  if (key === undefined || !certificate.checkPrivateKey(key)) {
    throw new InputError(`${keyFile.file} is not the key of ${certificateFile.file}`, { hint });
  }
  return { certificate, key };
}

/** Makes a P-256 key and a certificate for it, both in PEM. The CA's key is only used to sign; with `self`, the new key signs. */
export async function issueCertificate(
  authority: Authority | 'self',
  { commonName, usage, hosts = [], now, days = 365 }: CertificateRequest,
): Promise<{ certificate: string; key: string }> {
  const ca = authority === 'self' ? undefined : authority;
  const caExpiry = ca && expiryOf(ca.certificate);
  if (caExpiry && caExpiry <= now) {
    throw new InputError(`the CA expired on ${caExpiry.toISOString()}`, { hint: 'Renew it, or name another CA.' });
  }
  // Loaded on demand, as it takes half a second; and in this order, or it throws.
  await import('reflect-metadata');
  const x509 = await import('@peculiar/x509');
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const issuer = ca && new x509.X509Certificate(ca.certificate.toString());
  const issuerKeyId = issuer?.getExtension(x509.SubjectKeyIdentifierExtension)?.keyId;
  const signer = ca?.key ?? pair.privateKey;
  const algorithm = algorithmOf(signer);
  const signingKey = signer.export({ type: 'pkcs8', format: 'der' });
  const names = hosts.map((value) => ({ type: isIP(value) ? ('ip' as const) : ('dns' as const), value }));
  const certificate = await x509.X509CertificateGenerator.create({
    serialNumber: `01${randomBytes(15).toString('hex')}`,
    subject: [{ CN: [commonName] }],
    issuer: issuer?.subjectName ?? [{ CN: [commonName] }],
    notBefore: new Date(now.getTime() - CLOCK_SKEW_MS),
    notAfter: new Date(Math.min(now.getTime() + days * DAY_MS, caExpiry?.getTime() ?? Infinity)),
    publicKey: new x509.PublicKey(pair.publicKey.export({ type: 'spki', format: 'pem' })),
    signingKey: await webcrypto.subtle.importKey('pkcs8', signingKey, algorithm, false, ['sign']),
    signingAlgorithm: algorithm,
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage[`${usage}Auth`]]),
      ...(issuerKeyId ? [new x509.AuthorityKeyIdentifierExtension(issuerKeyId)] : []),
      ...(names.length > 0 ? [new x509.SubjectAlternativeNameExtension(names)] : []),
    ],
  });
  const key = pair.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
  return { certificate: `${certificate.toString('pem')}\n`, key };
}

function algorithmOf({ asymmetricKeyType: type, asymmetricKeyDetails: details }: KeyObject): {
  name: string;
  hash: string;
  namedCurve?: string;
} {
  const namedCurve = CURVES[details?.namedCurve ?? ''];
  if (type === 'rsa') return { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' };
  if (type === 'ec' && namedCurve) return { name: 'ECDSA', hash: 'SHA-256', namedCurve };
  throw new InputError(`cannot sign with a CA key of type ${type}`, { hint: 'Use an RSA or ECDSA CA.' });
}
