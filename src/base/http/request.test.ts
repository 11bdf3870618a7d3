import https from 'node:https';
import net from 'node:net';
import { expect, it } from 'vitest';
import { createAuthority } from '../../../test/support/certificates.ts';
import { listen } from '../../../test/support/mock-servers.ts';
import { connectionFailureReason, httpRequest } from './request.ts';

const { ca, issue } = await createAuthority({ intermediate: true });
const serving = await issue('CN=common.invalid');
const LIMITS = { timeoutMs: 30_000, maxBodyBytes: 5 };

async function serve(handler = (_, response) => response.end('hello')) {
  return new URL(`https://${await listen(https.createServer(serving, handler))}`);
}

it('trusts an intermediate CA', async () => {
  expect(await httpRequest(await serve(), { ...LIMITS, tls: { ca } })).toMatchObject({ status: 200, body: 'hello' });
});

it.each([
  ['a server that the system does not trust', {}, /unable to (verify|get local issuer)/],
  ['a name that is only the common name', { tls: { ca, serverName: 'common.invalid' } }, /does not match/],
  ['a long body', { tls: { ca }, maxBodyBytes: 4 }, /over the limit of 4 bytes/],
])('refuses %s', async (_, options, message) => {
  await expect(httpRequest(await serve(), { ...LIMITS, ...options })).rejects.toThrow(message);
});

it('does not wait for a body that it is not to read', async () => {
  const url = await serve((_, response) => response.write('never ends'));
  const response = await httpRequest(url, { ...LIMITS, tls: { insecure: true }, maxBodyBytes: 0 });
  expect(response).toMatchObject({ status: 200, body: '', certificate: expect.stringMatching(/^(\w\w:){31}\w\w$/) });
});

it('times out on a silent proxy', async () => {
  const proxy = new URL(`http://${await listen(net.createServer())}`);
  await expect(httpRequest(await serve(), { ...LIMITS, proxy, timeoutMs: 50 })).rejects.toThrow(
    'no answer within 50 ms',
  );
});

it("gives OpenSSL's reason without its codes", async () => {
  const url = new URL(`https://${await listen(net.createServer((socket) => socket.write('HTTP/1.1 400\r\n\r\n')))}`);
  expect(await httpRequest(url, LIMITS).catch(connectionFailureReason)).toBe('wrong version number');
});
