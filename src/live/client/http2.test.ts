import { constants, createSecureServer } from 'node:http2';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { createAuthority } from '../../../test/support/certificates.ts';
import { tempFolder } from '../../../test/support/cli.ts';
import { listen } from '../../../test/support/mock-servers.ts';
import { waitFor } from '../../../test/support/wait.ts';
import { connect } from './client.ts';

/** A client whose HTTP/2 connection is up. The server repeats each request, unless `intercept` deals with it. */
async function multiplexing(intercept = (_request, _response): unknown => false) {
  const authority = await createAuthority();
  const server = createSecureServer({ ...(await authority.issue()), allowHTTP1: true }, (request, response) => {
    if (intercept(request, response)) return;
    const { httpVersion, method } = request;
    const answer = (body) => response.end(JSON.stringify({ httpVersion, method, body }));
    text(request).then(answer, () => {});
  });
  const cluster = { server: `https://${await listen(server)}`, 'certificate-authority-data': btoa(authority.ca) };
  const config = JSON.stringify({
    kind: 'Config',
    'current-context': 'a',
    contexts: [{ name: 'a', context: { cluster: 'a', user: 'a' } }],
    clusters: [{ name: 'a', cluster }],
    users: [{ name: 'a', user: { token: 'a' } }],
  });
  const client = await connect({ kubeconfig: path.join(tempFolder({ config }), 'config'), qps: 0, multiplex: true });
  onTestFinished(() => client.close());
  await waitFor('HTTP/2', async () => (await client.post<any>('/', {})).httpVersion === '2.0');
  return client;
}

it.each(['post', 'put', 'patch', 'delete'])('sends the body of a %s', async (verb) => {
  const client = await multiplexing();
  expect(await client[verb]('/', { uid: 'é' })).toEqual({
    httpVersion: '2.0',
    method: verb.toUpperCase(),
    body: '{"uid":"é"}',
  });
});

it.each([
  ['sends again a write that the server refused unread', constants.NGHTTP2_REFUSED_STREAM, 2, 'POST'],
  ['does not repeat a write that may have landed', constants.NGHTTP2_INTERNAL_ERROR, 1, 'ConnectionError'],
])('%s', async (_, code, expectedAttempts, expected) => {
  let attempts = 0;
  const client = await multiplexing(({ url, stream }) => {
    if (url !== '/eviction' || ++attempts > 1) return false;
    stream.on('error', () => {}).close(code);
    return true;
  });
  const outcome = await client.post<any>('/eviction', {}, { retries: 0 }).then(
    ({ method }) => method,
    ({ name }) => name,
  );
  expect([outcome, attempts]).toEqual([expected, expectedAttempts]);
});

it('follows a redirect from a connection that is closing', async () => {
  const client = await multiplexing(({ url, stream }, response) => {
    if (url !== '/old') return false;
    stream.session.close();
    return response.writeHead(307, { location: '/new' }).end();
  });
  expect(await client.post('/old', {})).toMatchObject({ method: 'POST', body: '{}' });
});
