import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { createServer as createHttpsServer } from 'node:https';
import { connect as connectTcp } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { OperationError } from '../../src/base/errors.ts';
import { RESOURCES } from '../../src/kube/objects/resources.ts';
import { apiPath, connect } from '../../src/live/client/client.ts';
import { watch } from '../../src/live/client/watch.ts';
import { EventRecorder } from '../../src/live/events.ts';
import { createAuthority } from '../support/certificates.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { memoryLogger } from '../support/logs.ts';
import { listen } from '../support/mock-servers.ts';
import { startTcpProxy } from '../support/tcp-proxy.ts';
import { waitFor } from '../support/wait.ts';

const PODS = apiPath(RESOURCES.Pod, { namespace: 'default' });
const pod = (name) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name },
  spec: { containers: [{ name: 'a', image: 'a' }] },
});

describeWithControlPlane('the API client', (plane) => {
  async function open(kubeconfig = {}, options = {}) {
    const client = await connect({ kubeconfig: plane.writeKubeconfig(kubeconfig), ...options });
    onTestFinished(() => client.close());
    return client;
  }
  async function relay() {
    const proxy = await startTcpProxy(plane.url);
    onTestFinished(proxy.close);
    return proxy;
  }
  const whoAmI = async (client) =>
    (await client.post('/apis/authentication.k8s.io/v1/selfsubjectreviews', {})).status.userInfo;

  it('reuses its connections, and opens no more than its concurrency', async () => {
    const proxy = await relay();
    const client = await open({}, { master: proxy.url, concurrency: 3, qps: 0 });
    await Promise.all(Array.from({ length: 60 }, () => client.get(PODS)));
    expect(proxy.connections()).toBeLessThanOrEqual(3);
  });

  it('writes, patches and deletes, and types the refusals', async () => {
    const client = await open();
    const path = apiPath(RESOURCES.Pod, (await client.post(PODS, pod('a'))).metadata);
    await expect(client.post(PODS, pod('a'))).rejects.toMatchObject({
      name: 'ApiError',
      code: 409,
      status: { reason: 'AlreadyExists' },
    });
    expect((await client.patch(path, { metadata: { labels: { a: 'b' } } })).metadata.labels).toEqual({ a: 'b' });
    await client.delete(path, { gracePeriodSeconds: 0 });
    await expect(client.get(path)).rejects.toMatchObject({ code: 404 });
  });

  it('reads an answer large enough to be compressed', async () => {
    const data = { text: 'é'.repeat(200_000) };
    await plane.create({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'large' }, data });
    expect((await (await open()).get('/api/v1/namespaces/default/configmaps/large', { gzip: true })).data).toEqual(
      data,
    );
  });

  it('gets bookmarks that carry a quiet watch past the changes that it does not select', async () => {
    const client = await open();
    const { resourceVersion } = (await client.get(PODS)).metadata;
    const changes = [];
    // The server sends a bookmark only for what has happened since the watch opened.
    const onOpen = () => changes.push(plane.create(pod(`unselected-${changes.length}`)));
    const options = { resourceVersion, labelSelector: 'none=such', seconds: 4, onOpen };
    const event = await waitFor('an event', async () => {
      for await (const [first] of watch(client, RESOURCES.Pod, options)) if (first) return first;
    });
    await Promise.all(changes);
    expect(event.type).toBe('BOOKMARK');
    expect(Number(event.object.metadata.resourceVersion)).toBeGreaterThan(Number(resourceVersion));
  });

  it('honours Retry-After unless told not to', async () => {
    const guarded = { ...pod('guarded'), status: { phase: 'Running' } };
    await plane.create(guarded);
    // Until a controller has looked at a budget, an eviction gets a 429 with Retry-After.
    const budget = {
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata: { name: 'all' },
      spec: { selector: {}, minAvailable: 1 },
    };
    await plane.create(budget);
    const client = await open({}, { concurrency: 1 });
    const eviction = { apiVersion: 'policy/v1', kind: 'Eviction', metadata: { name: 'guarded' } };
    const evict = (options) => client.post(`${PODS}/guarded/eviction`, eviction, options);
    const patient = evict();
    await expect(evict({ retries: 0 })).rejects.toMatchObject({ code: 429 });
    await plane.delete(budget);
    expect(await patient).toMatchObject({ status: 'Success' });
  });

  it('reads a token file again when its token stops working', async () => {
    await plane.create({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'rotated' } });
    const client = await open({ user: { tokenFile: plane.writeFile('token', 'expired\n') } });
    await expect(whoAmI(client)).rejects.toMatchObject({ code: 401, message: expect.stringContaining('credentials') });
    plane.writeFile('token', `${await plane.serviceAccountToken('rotated')}\n`);
    expect((await whoAmI(client)).username).toBe('system:serviceaccount:default:rotated');
  });

  it('runs a credential plugin once for many requests, and again after a 401', async () => {
    const calls = plane.writeFile('calls', '');
    const script = `
      const fs = require('node:fs');
      fs.appendFileSync(process.env.CALLS, '.');
      const token = fs.readFileSync(process.env.CALLS, 'utf8') === '.' ? 'expired' : '${plane.token}';
      console.log(JSON.stringify({ ...JSON.parse(process.env.KUBERNETES_EXEC_INFO), status: { token } }));`;
    const exec = {
      apiVersion: 'client.authentication.k8s.io/v1',
      command: process.execPath,
      args: ['-e', script],
      env: [{ name: 'CALLS', value: calls }],
    };
    const client = await open({ user: { exec } });
    await Promise.all(Array.from({ length: 10 }, () => client.get(PODS)));
    expect(readFileSync(calls, 'utf8')).toBe('..');
  });

  it('impersonates a user with groups', async () => {
    const client = await open({ user: { token: plane.token, as: 'viewer', 'as-groups': ['one', 'two'] } });
    expect(await whoAmI(client)).toMatchObject({ username: 'viewer', groups: ['one', 'two', 'system:authenticated'] });
  });

  it("tunnels through the kubeconfig's proxy, on one connection", async () => {
    const tunnels = [];
    const proxy = createServer().on('connect', (request, socket) => {
      tunnels.push(`https://${request.url}`);
      const upstream = connectTcp(Number(new URL(plane.url).port), '127.0.0.1').on('error', () => {});
      socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(upstream).pipe(socket);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    const client = await open({ cluster: { 'proxy-url': `http://127.0.0.1:${proxy.address().port}` } });
    await client.get(PODS);
    expect((await whoAmI(client)).username).toBe('admin');
    expect(tunnels).toEqual([plane.url]);
  });

  it('gives up on a silent server, and then connects afresh', async () => {
    const proxy = await relay();
    const client = await open({}, { master: proxy.url });
    await Promise.all([client.get(PODS), client.get(PODS)]);
    proxy.silence();
    await expect(client.get(PODS, { timeoutMs: 200 })).rejects.toThrow(/cannot reach .*no answer for 0.2 s/);
    proxy.mend();
    expect((await client.get(PODS)).kind).toBe('PodList');
  });

  /** A client of a server that answers with its version of HTTP, except on the paths `/silent` and `/reset`. */
  async function multiplexing(create: (options: object, answer: any) => any) {
    const authority = await createAuthority();
    const server = create({ ...(await authority.issue()), allowHTTP1: true }, (request, response) => {
      if (request.url === '/reset') request.stream.session.destroy();
      else if (request.url !== '/silent') response.end(JSON.stringify(request.httpVersion));
    });
    const master = `https://${await listen(server)}`;
    const client = await open(
      { cluster: { 'certificate-authority-data': btoa(authority.ca) } },
      { master, qps: 0, multiplex: true },
    );
    const post = (path = '/', options = {}, on = client) => on.post(path, {}, options);
    return { server, client, post, whenUp: () => waitFor('HTTP/2', async () => (await post()) === '2.0') };
  }

  it.each([
    ['/silent', 200, /cannot reach .*no answer for 0.2 s/],
    ['/reset', undefined, /cannot reach/],
  ])('multiplexes over HTTP/2, and connects afresh after %s', async (path, timeoutMs, message) => {
    const { post, whenUp } = await multiplexing(createSecureServer);
    await whenUp();
    await expect(post(path, { timeoutMs })).rejects.toThrow(message);
    await whenUp();
  });

  it("heeds a write's guard and its signal over HTTP/2", async () => {
    const { server, client, post, whenUp } = await multiplexing(createSecureServer);
    await whenUp();
    const [ended, refusal] = [new AbortController(), new OperationError('not the leader')];
    const guarded = (check) => client.guarded({ check, signal: ended.signal });
    const refuse = () => {
      throw refusal;
    };
    await expect(post('/', {}, guarded(refuse))).rejects.toBe(refusal);
    server.once('request', () => ended.abort(refusal));
    await expect(post('/silent', {}, guarded(Date.now))).rejects.toBe(refusal);
  });

  it('keeps to HTTP/1.1 with a server that offers nothing else', async () => {
    const { server, post } = await multiplexing(createHttpsServer);
    const offerRefused = new Promise((resolve) =>
      server.on('secureConnection', (socket) => socket.on('close', resolve)),
    );
    await post();
    await offerRefused;
    expect(await post()).toBe('1.1');
  });

  it.each([
    [
      'another CA',
      async () => ({ cluster: { 'certificate-authority-data': btoa((await createAuthority()).ca) } }),
      /cannot trust the certificate/,
    ],
    ['another name', () => ({ cluster: { 'tls-server-name': 'other.invalid' } }), /cannot trust the certificate/],
    [
      'a garbled key',
      () => ({ user: { 'client-certificate-data': btoa('x'), 'client-key-data': btoa('y') } }),
      /cannot use the client certificate/,
    ],
    [
      'a missing key file',
      () => ({ user: { 'client-key': 'missing.key' } }),
      /cannot load the credentials.*missing\.key/,
    ],
    ['a missing plugin', () => ({ user: { exec: { command: './missing' } } }), /credential plugin .*missing failed/],
    [
      'a plugin that prints nonsense',
      () => ({ user: { exec: { command: 'echo', args: ['hunter2'] } } }),
      /failed: it printed no ExecCredential$/,
    ],
  ])('names the cause: %s', async (_, kubeconfig, message) => {
    const client = await open(await kubeconfig());
    await expect(client.get(PODS)).rejects.toMatchObject({
      message: expect.stringMatching(message),
      hint: expect.any(String),
    });
  });

  it('writes an event once, again when it changes, and refreshes it before it expires', async () => {
    const subject = await plane.create(pod('waiting'));
    const clock = { now: 0 };
    const { logger, lines } = memoryLogger();
    const recorder = new EventRecorder(await open(), { component: 'test', logger, now: () => clock.now });
    const say = async (message, times = 1) => {
      for (let time = 0; time < times; time++) {
        recorder.record(subject, { type: 'Warning', reason: 'FailedScheduling', message });
        await recorder.flush();
      }
      const events = (await plane.list('v1', 'Event')).filter(
        (event) => event.involvedObject.uid === subject.metadata.uid,
      );
      return events.map((event) => `${event.message} x${event.count}`).sort();
    };
    expect(await say('no room', 100)).toEqual(['no room x1']);
    clock.now += 3_000_000;
    expect(await say('no room')).toEqual(['no room x101']);
    expect(await say('no GPU')).toEqual(['no GPU x1', 'no room x101']);

    for (let flap = 0; flap < 40; flap++) await say(`flap ${flap}`);
    expect(await say('one more')).toHaveLength(25);
    recorder.record(
      { apiVersion: 'v1', kind: 'Node', metadata: { name: 'a' } },
      { type: 'Normal', reason: 'Seen', message: 'a node' },
    );
    await recorder.close();
    await waitFor("the node's event", async () =>
      (await plane.list('v1', 'Event')).some((event) => event.message === 'a node'),
    );
    expect(lines).toEqual([]);
  });
});
