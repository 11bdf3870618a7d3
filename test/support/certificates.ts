import 'reflect-metadata';
import { KeyObject } from 'node:crypto';
import * as x509 from '@peculiar/x509';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

/** A throwaway CA, whose certificates serve for 127.0.0.1 and as a client's. All in PEM. An intermediate's root is thrown away. */
export async function createAuthority({ intermediate = false } = {}) {
  const newKeys = () => crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const keys = await newKeys();
  const common = { signingAlgorithm: ALGORITHM, notBefore: new Date(Date.now() - 3_600_000) };
  const extensions = [new x509.BasicConstraintsExtension(true, undefined, true)];
  const name = `CN=${crypto.randomUUID()}`;
  const signer = intermediate
    ? { issuer: 'CN=root', signingKey: (await newKeys()).privateKey }
    : { issuer: name, signingKey: keys.privateKey };
  const own = { subject: name, publicKey: keys.publicKey, extensions };
  const authority = await x509.X509CertificateGenerator.create({ ...common, ...own, ...signer });
  return {
    ca: authority.toString(),
    issue: async (subject = 'CN=test') => {
      const { publicKey, privateKey } = await newKeys();
      const certificate = await x509.X509CertificateGenerator.create({
        ...common,
        subject,
        issuer: name,
        publicKey,
        signingKey: keys.privateKey,
        extensions: [new x509.SubjectAlternativeNameExtension([{ type: 'ip', value: '127.0.0.1' }])],
      });
      return {
        cert: certificate.toString(),
        key: String(KeyObject.from(privateKey).export({ type: 'pkcs8', format: 'pem' })),
      };
    },
  };
}
