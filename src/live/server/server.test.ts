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
import { healthRoute, jsonRoute, metricsRoute } from './routes.ts';
import { startServer } from './server.ts';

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
    ['/echo', { body: '{"a":' }, '400 the body is not valid JSON'],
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
