import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { Counter, Registry } from 'prom-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createAuthority } from '../../../test/support/certificates.ts';
import { tempFolder } from '../../../test/support/cli.ts';
import { memoryLogger } from '../../../test/support/logs.ts';
import { waitFor } from '../../../test/support/wait.ts';
import { healthRoute, metricsRoute } from './routes.ts';
import { startServer } from './server.ts';

const jsonRoute = (answer) => ({
  method: 'POST',
  handle: async ({ body }) => ({ body: JSON.stringify(await answer(JSON.parse(body.toString()))) }),
});
const ROUTES = {
  '/healthz': healthRoute(),
  '/readyz': healthRoute(() => 'not synced'),
  '/echo': jsonRoute((input) => input),
  '/bug': jsonRoute((input) => input.missing.field),
};

async function serve(options = {}) {
  const log = memoryLogger();
  const server = await startServer({
    address: '127.0.0.1:0',
    routes: ROUTES,
    logger: log.logger,
    maxBodyBytes: 100,
    ...options,
  });
  onTestFinished(() => server.close());
  const ask = async (route, { body, ...rest } = {}) => {
    const target = { host: '127.0.0.1', port: server.port, path: route, method: body === undefined ? 'GET' : 'POST' };
    const request = (options.tls ? https : http).request({ ...target, agent: false, ...rest });
    const [response] = await once(request.end(body), 'response');
    return `${response.statusCode} ${await text(response)}`;
  };
  return { ...server, ...log, ask };
}

describe('a server', () => {
  const chunked = { 'Transfer-Encoding': 'chunked' };

  it.each([
    ['/healthz?verbose', {}, '200 ok'],
    ['/readyz', {}, '500 not synced'],
    ['/echo', { body: '{"a":1}' }, '200 {"a":1}'],
    ['/echo', { body: ' '.repeat(101) }, '413 the body is over the limit of 100 bytes'],
    ['/echo', { body: ' '.repeat(101), headers: chunked }, '413 the body is over the limit of 100 bytes'],
    ['/echo', {}, '405 use POST'],
    ['/bug', { body: '{}' }, '500 internal error'],
    ['/other', {}, '404 not found'],
  ])('answers %s, case %#, and keeps serving', async (route, request, answer) => {
    const { ask } = await serve();
    expect([await ask(route, request), await ask('/healthz')]).toEqual([answer, '200 ok']);
  });

  it('serves metrics, and reports each answer without the paths that it lacks', async () => {
    const registry = new Registry();
    const counter = new Counter({ name: 'answers', help: 'Answers', labelNames: ['route'], registers: [registry] });
    const onAnswered = ({ route = 'none' }) => counter.inc({ route });
    const { ask } = await serve({ routes: { '/metrics': metricsRoute(registry) }, onAnswered });
    await ask('/anything');
    expect(await ask('/metrics')).toContain('answers{route="none"} 1');
  });

  it('drops a client that never finishes its request', async () => {
    const { port } = await serve({ requestTimeoutMs: 50 });
    const socket = connect(port, '127.0.0.1');
    socket.write('POST /echo HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{');
    expect(await text(socket)).toContain('408');
  });

  it('gives a large body whole, however it is sent', async () => {
    const { ask } = await serve({ maxBodyBytes: 1 << 20 });
    const body = JSON.stringify(Array.from({ length: 100_000 }, (_, index) => index));
    for (const headers of [{}, chunked]) expect(await ask('/echo', { body, headers })).toBe(`200 ${body}`);
  });

  it('drops clients that do not read their answers, and goes on to the next', async () => {
    const answer = Array(1000).fill(Buffer.alloc(1 << 20));
    let answered = 0;
    const large = { method: 'POST', handle: () => (answered++, { body: answer }) };
    const { port, ask } = await serve({ routes: { ...ROUTES, '/large': large }, requestTimeoutMs: 1000 });
    for (let count = 0; count < 4; count++) {
      const socket = connect(port, '127.0.0.1').on('error', () => {});
      socket.write('POST /large HTTP/1.1\r\nHost: a\r\nContent-Length: 0\r\n\r\n');
      onTestFinished(() => void socket.destroy());
    }
    await waitFor('every turn to be taken', () => answered === 4);
    expect([await ask('/healthz'), await ask('/echo', { body: '1' })]).toEqual(['200 ok', '200 1']);
  });

  it('closes a connection that piles up requests, and the oldest when there are too many', async () => {
    const stuck = { method: 'GET', handle: () => new Promise(() => {}) };
    const { port, ask } = await serve({ routes: { ...ROUTES, '/stuck': stuck }, maxConnections: 2 });
    const open = async () => {
      const socket = connect(port, '127.0.0.1').on('error', () => {});
      onTestFinished(() => void socket.destroy());
      await once(socket.resume(), 'connect');
      return socket;
    };
    const piling = await open();
    piling.write('GET /stuck HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(100));
    await waitFor('the pile to be refused', () => piling.closed);
    const [oldest, newer] = [await open(), await open()];
    expect(await ask('/echo', { body: '1' })).toBe('200 1');
    await waitFor('the oldest to go', () => oldest.closed);
    expect(newer.closed).toBe(false);
  });

  it('finishes a request that is under way when it closes', async () => {
    const slow = jsonRoute(() => {
      void server.close();
      return new Promise((resolve) => setTimeout(resolve, 20, 'done'));
    });
    const server = await serve({ routes: { '/slow': slow } });
    expect(await server.ask('/slow', { body: '0' })).toBe('200 "done"');
  });

  it('names an address that is malformed or taken', async () => {
    await expect(serve({ address: '8080' })).rejects.toThrow('"8080" is not an address');
    await expect(serve({ address: `127.0.0.1:${(await serve()).port}` })).rejects.toThrow(
      /cannot listen on .*EADDRINUSE/,
    );
  });
});

describe('a server with TLS', () => {
  async function certificates(wrap = (pem) => pem) {
    const { ca, issue } = await createAuthority();
    const folder = tempFolder();
    const [certFile, keyFile, caFile] = ['cert', 'key', 'ca'].map((name) => path.join(folder, name));
    const install = (files) =>
      Object.entries(files).forEach(([name, pem]) => writeFileSync(path.join(folder, name), wrap(pem)));
    install({ ca, ...(await issue()) });
    return { tls: { certFile, keyFile, caFile, reloadMs: 10 }, install, ca, client: { ca, ...(await issue()) } };
  }

  it('refuses a client with no certificate, or one from another CA', async () => {
    const { tls, ca, client } = await certificates();
    const { ask } = await serve({ tls: { ...tls, verifyClients: true } });
    expect(await ask('/healthz', client)).toBe('200 ok');
    await expect(ask('/healthz', { ca })).rejects.toThrow();
    await expect(ask('/healthz', { ca, ...(await (await createAuthority()).issue()) })).rejects.toThrow();
  });

  it('takes an intermediate as the only CA, and logs a client that it refuses', async () => {
    const { ca, issue } = await createAuthority({ intermediate: true });
    const { tls, install } = await certificates();
    install({ ca, ...(await issue()) });
    const { ask, lines } = await serve({ tls: { ...tls, verifyClients: true } });
    const trusting = { ca, allowPartialTrustChain: true };
    expect(await ask('/healthz', { ...trusting, ...(await issue()) })).toBe('200 ok');
    await expect(ask('/healthz', { ...trusting, ...(await (await createAuthority()).issue()) })).rejects.toThrow();
    expect(await waitFor('the warning', () => lines.find(({ level }) => level === 'warn'))).toMatchObject({
      msg: 'A TLS handshake was refused',
      reason: expect.stringContaining('UNABLE_TO'),
    });
  });

  it('keeps the last good certificates through a change, then takes the new ones and the new CA', async () => {
    const { tls, install, client } = await certificates();
    const { ask, logged } = await serve({ tls: { ...tls, verifyClients: true } });
    const { ca, issue } = await createAuthority();
    const next = { ca, ...(await issue()) };
    install({ cert: next.cert });
    await waitFor('the warning', () => logged('Keeping the last good'));
    expect(await ask('/healthz', client)).toBe('200 ok');

    install(next);
    expect(await waitFor('the new certificate', () => ask('/healthz', next))).toBe('200 ok');
    await expect(ask('/healthz', { ...client, ca })).rejects.toThrow();
  });

  it('passes the files through a decrypt hook, and will not start on files that it cannot use', async () => {
    const { tls, ca } = await certificates(btoa);
    await expect(serve({ tls })).rejects.toThrow(/cannot serve TLS with/);
    const decrypt = (stored) =>
      Object.fromEntries(Object.entries(stored).map(([name, data]) => [name, Buffer.from(String(data), 'base64')]));
    expect(await (await serve({ tls: { ...tls, decrypt } })).ask('/healthz', { ca })).toBe('200 ok');
  });
});
