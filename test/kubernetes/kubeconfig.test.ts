// kubectl and Stowage get the same kubeconfig, and call a server that answers with what it saw of them.
import { execFile } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { stringify } from 'yaml';
import { connect } from '../../src/live/client/client.ts';
import { createAuthority } from '../support/certificates.ts';
import { stowage, tempFolder } from '../support/cli.ts';
import { describeWithPrograms } from '../support/kubernetes.ts';
import { idToken, listen, startHttpProxy, startIssuer, startSocksProxy } from '../support/mock-servers.ts';
import { program } from '../support/programs.ts';

const authority = await createAuthority({ intermediate: true });
const serving = await authority.issue();
const alice = await authority.issue('CN=alice');
const NO_CA = { 'certificate-authority': undefined };
const EXEC_V1 = 'client.authentication.k8s.io/v1';

function echo(request, response) {
  const headers = Object.entries(request.headersDistinct)
    .filter(([name]) => /^(authorization|impersonate-)/.test(name))
    .map(([name, values]) => [name, values.map((value) => Buffer.from(value, 'latin1').toString()).join('|')]);
  const client = request.socket.getPeerCertificate?.().subject?.CN;
  response.end(JSON.stringify({ ...Object.fromEntries(headers), client }));
}

/** Starts the server, and writes a kubeconfig for it. `named` gives it a name that only the proxies can resolve. */
async function setUp({ cluster = {}, user = {}, files = {}, scheme = 'https', named = false, save = stringify } = {}) {
  const tls = { ...serving, requestCert: true, rejectUnauthorized: false };
  const address = await listen(scheme === 'https' ? https.createServer(tls, echo) : http.createServer(echo));
  const server = `${scheme && `${scheme}://`}${named ? address.replace('127.0.0.1', 'api.invalid') : address}`;
  const entry = { server, 'certificate-authority': 'pki/ca.crt', ...(named && { 'tls-server-name': '127.0.0.1' }) };
  const config = save({
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'c', cluster: { ...entry, ...cluster } }],
    users: [{ name: 'u', user }],
    contexts: [{ name: 'c', context: { cluster: 'c', user: 'u' } }],
    'current-context': 'c',
  });
  const folder = tempFolder({ config, 'pki/ca.crt': authority.ca, ...files });
  return { file: path.join(folder, 'config'), folder, server };
}

async function open(kubeconfig) {
  const client = await connect({ kubeconfig });
  onTestFinished(() => client.close());
  return client;
}
const viaStowage = async (file) => (await open(file)).get('/echo');
async function viaKubectl(file) {
  const args = ['--kubeconfig', file, '--cache-dir', path.join(tempFolder(), 'cache'), 'get', '--raw', '/echo'];
  return JSON.parse((await promisify(execFile)(program('kubectl'), args, { timeout: 60_000 })).stdout);
}
async function expectBoth(file, seen) {
  expect({ kubectl: await viaKubectl(file), stowage: await viaStowage(file) }).toEqual({
    kubectl: seen,
    stowage: seen,
  });
}

/** A plugin that prints the value of the JavaScript `status`, in which `info` is its KUBERNETES_EXEC_INFO. */
function plugin(status, more = {}) {
  const script = `const info = JSON.parse(process.env.KUBERNETES_EXEC_INFO);
    console.log(JSON.stringify({ kind: info.kind, apiVersion: info.apiVersion, status: ${status} }))`;
  const command = { command: process.execPath, args: ['-e', script] };
  return { exec: { apiVersion: EXEC_V1, interactiveMode: 'IfAvailable', ...command, ...more } };
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Moves both clocks forward. */
function skipMinutes(minutes) {
  for (const clock of [Date, performance]) {
    const later = clock.now() + minutes * 60_000;
    vi.spyOn(clock, 'now').mockReturnValue(later);
  }
}

describeWithPrograms('connecting as kubectl does', ['kubectl'], () => {
  const token = { user: { token: 't' } };
  const bearer = { authorization: 'Bearer t' };
  const certificate = { 'client-certificate-data': btoa(alice.cert), 'client-key-data': btoa(alice.key) };

  it.each([
    ['an intermediate CA', token, bearer],
    ["the server's own certificate as the CA", { ...token, files: { 'pki/ca.crt': serving.cert } }, bearer],
    ['no verification', { ...token, cluster: { ...NO_CA, 'insecure-skip-tls-verify': true } }, bearer],
    ['a client certificate', { user: certificate }, { client: 'alice' }],
    [
      'certificate files with CRLF',
      {
        user: { 'client-certificate': 'a.crt', 'client-key': 'a.key' },
        files: { 'a.crt': alice.cert.replaceAll('\n', '\r\n'), 'a.key': alice.key.replaceAll('\n', '\r\n') },
      },
      { client: 'alice' },
    ],
    ['a token file, over a token', { user: { token: 'old', tokenFile: 'token' }, files: { token: 't\r\n' } }, bearer],
    ['a password', { user: { username: 'a', password: 'b' } }, { authorization: `Basic ${btoa('a:b')}` }],
    [
      'impersonation',
      {
        user: {
          token: 't',
          as: 'José 李',
          'as-uid': '7',
          'as-groups': ['a', 'b'],
          'as-user-extra': { 'example.com/scope': ['one', 'two'] },
        },
      },
      {
        ...bearer,
        'impersonate-user': 'José 李',
        'impersonate-uid': '7',
        'impersonate-group': 'a|b',
        'impersonate-extra-example.com%2fscope': 'one|two',
      },
    ],
    [
      'plain HTTP, with impersonation only',
      { scheme: 'http', user: { token: 't', as: 'a' } },
      { 'impersonate-user': 'a' },
    ],
    ['an address without a scheme', { scheme: '', cluster: NO_CA }, {}],
    [
      'a user that plain HTTP does not need',
      { scheme: 'http', save: (config) => stringify({ ...config, users: null }) },
      {},
    ],
    [
      'UTF-16 with CRLF',
      { ...token, save: (config) => Buffer.from(`\uFEFF${stringify(config).replaceAll('\n', '\r\n')}`, 'utf16le') },
      bearer,
    ],
    ['JSON with a BOM and tabs', { ...token, save: (config) => `\uFEFF${JSON.stringify(config, null, '\t')}` }, bearer],
    ["a plugin's token", { user: plugin('{ token: process.env.T }', { env: [{ name: 'T', value: 't' }] }) }, bearer],
    [
      "a plugin's certificate",
      { user: plugin(JSON.stringify({ clientCertificateData: alice.cert, clientKeyData: alice.key })) },
      { client: 'alice' },
    ],
    ['a token, without running the plugin', { user: { token: 't', ...plugin('process.exit(1)') } }, bearer],
    [
      'a certificate, without running the plugin',
      { user: { ...certificate, ...plugin('process.exit(1)') } },
      { client: 'alice' },
    ],
  ])('%s', async (_, options, seen) => {
    await expectBoth((await setUp(options)).file, seen);
  });

  it("trusts the system's CAs only when the kubeconfig names none", async () => {
    const { file, folder } = await setUp({ ...token, cluster: NO_CA });
    await expect(viaStowage(file)).rejects.toThrow('cannot trust the certificate');
    vi.stubEnv('SSL_CERT_FILE', path.join(folder, 'pki/ca.crt'));
    await expectBoth(file, bearer);
    const other = await setUp({ ...token, files: { 'pki/ca.crt': (await createAuthority()).ca } });
    await expect(viaStowage(other.file)).rejects.toThrow('cannot trust the certificate');
  });

  it.each([
    ['an HTTP proxy', startHttpProxy, 'https', bearer],
    ['an HTTPS proxy', () => startHttpProxy(serving), 'https', bearer],
    ['a SOCKS5 proxy', startSocksProxy, 'https', bearer],
    ['an HTTP proxy, to plain HTTP', startHttpProxy, 'http', {}],
  ])('logs in to %s, which resolves the name', async (_, start, scheme, seen) => {
    const proxy = await start();
    const { file } = await setUp({ ...token, scheme, named: true, cluster: { 'proxy-url': proxy.url } });
    await expectBoth(file, seen);
    expect(proxy.hosts).toEqual(['api.invalid', 'api.invalid']);
  });

  it.each([startHttpProxy, startSocksProxy])('blames a proxy that refuses, without its password: %o', async (start) => {
    const proxy = await start();
    vi.stubEnv('NO_PROXY', 'other.invalid');
    vi.stubEnv('HTTPS_PROXY', proxy.url.replace('p%40ss', 'hunter2'));
    const { file } = await setUp({ ...token, named: true });
    const { code, stderr } = await stowage(['snapshot', '--kubeconfig', file], { env: { DEBUG: '*' } });
    expect(code).toBe(2);
    expect(stderr).toMatch(/through the proxy 127.0.0.1:\d+: (the proxy answered 407|Socks5 Authentication failed)/);
    expect(stderr).not.toMatch(new RegExp(`hunter2|${btoa('user:hunter2')}`));
  });

  it('tells a plugin about the cluster', async () => {
    const extensions = [{ name: 'client.authentication.k8s.io/exec', extension: { audience: 'a' } }];
    const { file, server } = await setUp({
      cluster: { 'tls-server-name': '127.0.0.1', extensions },
      user: plugin('{ token: JSON.stringify(info.spec) }', { provideClusterInfo: true }),
    });
    const cluster = { server, 'tls-server-name': '127.0.0.1', 'certificate-authority-data': btoa(authority.ca) };
    for (const { authorization } of [await viaKubectl(file), await viaStowage(file)]) {
      expect(JSON.parse(authorization.slice('Bearer '.length))).toEqual({
        interactive: false,
        cluster: { ...cluster, config: { audience: 'a' } },
      });
    }
  });

  it("keeps a plugin's token until it expires", async () => {
    const expirationTimestamp = new Date(Date.now() + 10 * 60_000).toISOString();
    const status = `{ token: String(process.pid), expirationTimestamp: '${expirationTimestamp}' }`;
    const client = await open((await setUp({ user: plugin(status) })).file);
    const first = await client.get('/echo');
    skipMinutes(5);
    expect(await client.get('/echo')).toEqual(first);
    skipMinutes(6);
    expect(await client.get('/echo')).not.toEqual(first);
  });

  it.each([
    [plugin('(console.error("Enter the code 1234"), process.exit(3))'), /^Enter the code 1234\n.*exited with status 3/],
    [plugin('{}', { interactiveMode: 'Always' }), /standard input is not a terminal/],
    [plugin('{}', { command: './missing', installHint: 'Get it from IT.' }), /no such file.*Get it from IT/s],
    [
      { 'client-certificate-data': btoa(alice.cert), 'client-key': btoa(alice.key) },
      /: client-key holds the data itself/,
    ],
    [{ 'auth-provider': { name: 'gcp' } }, /gke-gcloud-auth-plugin/],
  ])('says why there are no credentials: %#', async (user, message) => {
    const { file } = await setUp({ user });
    await expect(viaKubectl(file)).rejects.toMatchObject({ code: 1 });
    const { code, stderr } = await stowage(['snapshot', '--kubeconfig', file]);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
  });

  it('does not repeat a token that a gateway quotes', async () => {
    const gateway = https.createServer(serving, ({ headers }, response) =>
      response.writeHead(401).end(headers.authorization),
    );
    const { file } = await setUp({
      cluster: { server: `https://${await listen(gateway)}` },
      user: { token: 'hunter2hunter2' },
    });
    await expect(viaStowage(file)).rejects.toThrow(/credentials: Bearer \[redacted\]$/);
  });

  it('follows a redirect, but not to another server', async () => {
    let location = '/moved';
    const gateway = https.createServer(serving, (request, response) =>
      request.url === '/moved' ? echo(request, response) : response.writeHead(302, { location }).end(),
    );
    const { file, server: other } = await setUp({ ...token, cluster: { server: `https://${await listen(gateway)}` } });
    await expectBoth(file, bearer);
    location = `${other}/moved`;
    await expect(viaStowage(file)).rejects.toMatchObject({ code: 302, hint: expect.stringContaining('redirected') });
  });

  async function setUpOidc({ lifetime = 600, refreshToken = 'refresh-0' } = {}) {
    const issuer = await startIssuer(serving, lifetime);
    const config = {
      'idp-issuer-url': issuer.url,
      'idp-certificate-authority-data': btoa(authority.ca),
      'client-id': 'app',
      'client-secret': 's/cret',
      'id-token': idToken(-60),
      'refresh-token': refreshToken,
    };
    const save = (all) => `# mine\n${stringify(all, { lineWidth: 0 })}`;
    const set = await setUp({ user: { 'auth-provider': { name: 'oidc', config } }, save });
    const sent = (index) => ({ authorization: `Bearer ${issuer.issued[index]}` });
    return { ...set, ...issuer, sent, expired: config['id-token'] };
  }

  it('saves refreshed OIDC tokens, and changes nothing else of the file', async () => {
    const { file, folder, issued, sent, expired } = await setUpOidc();
    const [link, before] = [path.join(folder, 'link'), readFileSync(file, 'utf8')];
    symlinkSync(file, link);
    chmodSync(file, 0o640);
    expect(await viaStowage(link)).toEqual(sent(0));
    expect(readFileSync(file, 'utf8')).toBe(before.replace(expired, issued[0]).replace('refresh-0', 'refresh-1'));
    expect([statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([0o640, true]);
    expect(readdirSync(folder).sort()).toEqual(['config', 'link', 'pki']);
    await expectBoth(file, sent(0));
  });

  it('takes turns with kubectl at a refresh token that works once', async () => {
    const { file, sent } = await setUpOidc({ lifetime: 5 });
    const client = await open(file);
    expect(await client.get('/echo')).toEqual(sent(0));
    expect(await viaKubectl(file)).toEqual(sent(1));
    expect(await client.get('/echo')).toEqual(sent(2));
  });

  it('uses the token of another client that refreshed at the same moment', async () => {
    const { file, sent } = await setUpOidc();
    expect(await Promise.all([viaStowage(file), viaStowage(file)])).toEqual([sent(0), sent(0)]);
  });

  it('does not spend a refresh token when it could not save the next', async () => {
    const { file, issued } = await setUpOidc();
    writeFileSync(`${file}.lock`, '');
    await expect(viaStowage(file)).rejects.toThrow(/cannot save new tokens.*config.lock exists/);
    expect(issued).toEqual([]);
  });

  it("gives the issuer's refusal, without the token", async () => {
    const { file } = await setUpOidc({ refreshToken: 'hunter2' });
    await expect(viaStowage(file)).rejects.toThrow(/expired OIDC token: 127.0.0.1:\d+ answered 400 \(invalid_grant\)$/);
  });
});
