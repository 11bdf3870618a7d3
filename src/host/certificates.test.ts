import { X509Certificate } from 'node:crypto';
import { expect, it } from 'vitest';
import { CA, caFiles } from '../../test/support/host.ts';
import { expiryOf, issueCertificate, parseAuthority } from './certificates.ts';

const authorityOf = (certificates: Record<string, string>, keys = certificates) =>
  parseAuthority({ file: 'ca.crt', text: certificates[CA.certificate]! }, { file: 'ca.key', text: keys[CA.key]! });

it.each(['rsa', 'ec'])(
  'an %s CA signs a server certificate for its hosts, which ends no later than the CA',
  async (type) => {
    const authority = authorityOf(await caFiles({ type, days: 10 }));
    const request = { commonName: 'tas', usage: 'server', hosts: ['tas.ns.svc', '10.0.0.1'], now: new Date() } as const;
    const leaf = new X509Certificate((await issueCertificate(authority, request)).certificate);
    expect([leaf.checkIssued(authority.certificate), leaf.verify(authority.certificate.publicKey), leaf.ca]).toEqual([
      true,
      true,
      false,
    ]);
    expect(leaf.subjectAltName).toBe('DNS:tas.ns.svc, IP Address:10.0.0.1');
    expect(leaf.keyUsage).toEqual(['1.3.6.1.5.5.7.3.1']);
    expect(expiryOf(leaf)).toEqual(expiryOf(authority.certificate));
  },
);

it("a CA is refused with another CA's key", async () => {
  const [one, other] = [await caFiles({ type: 'ec' }), await caFiles({ type: 'ec' })];
  expect(() => authorityOf(one, other)).toThrow('ca.key is not the key of ca.crt');
});
