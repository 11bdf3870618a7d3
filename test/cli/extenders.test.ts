import { once } from 'node:events';
import { createServer } from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { X509Certificate } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import YAML from 'yaml';
import { createAuthority } from '../support/certificates.ts';
import { Child, freePort } from '../support/child.ts';
import { BIN, stowage, tempFolder } from '../support/cli.ts';
import { capacity, example, EXAMPLES, extendedPod, lvmNode, portOf } from '../support/extenders.ts';
import { CA, caFiles, serve, tempHost } from '../support/host.ts';
import { listOf, node, pod, schedulerConfig } from '../support/objects.ts';

describe('the example', () => {
  const inputs = ['scheduler.yaml', 'policy.yaml', '--snapshot', 'cluster.yaml', '--add', 'database.yaml'];
  const run = async (...args: string[]) =>
    JSON.parse((await stowage([...args, '-o', 'json'], { cwd: EXAMPLES })).stdout);

  it('has no findings', async () => {
    expect(await run('check', '.')).toMatchObject({
      findings: [],
      files: ['database.yaml', 'policy.yaml', 'scheduler.yaml'],
    });
  });

  it('leaves one replica without space, since the large node is hot', async () => {
    const { pending, notModelled } = await run('simulate', ...inputs);
    expect(pending).toMatchObject([{ message: expect.stringContaining('1 Node violates, 2 out of VG free space') }]);
    expect(notModelled).toEqual([]);
  });

  it('shows what each outage does', async () => {
    const pendingWithout = async (name: string) =>
      (await run('plan', ...inputs, '--extender-down', name)).after.pending;
    expect(await Promise.all(['tas', 'topolvm'].map(pendingWithout))).toEqual([0, 4]);
  });

  it("plans a policy against the cluster's own of that name", async () => {
    const stricter = example('policy.yaml');
    stricter.spec.strategies.dontschedule.rules[0].target = 50;
    const file = path.join(tempFolder({ 'new.json': JSON.stringify(stricter) }), 'new.json');
    const flags = '--baseline scheduler.yaml --snapshot cluster.yaml --snapshot policy.yaml --add database.yaml'.split(
      ' ',
    );
    const { configChanges, before, after } = await run('plan', file, ...flags);
    expect(configChanges).toEqual([
      {
        program: 'tas',
        path: ['default/stay-cool', 'dontschedule'],
        before: 'temperature GreaterThan 75',
        after: 'temperature GreaterThan 50',
      },
    ]);
    expect([before.pending, after.pending]).toEqual([1, 3]);
  });

  it('refuses an outage of an extender that is not there', async () => {
    const { code, stderr } = await stowage(['simulate', ...inputs, '--extender-down', 'gas'], { cwd: EXAMPLES });
    expect([code, stderr]).toEqual([2, expect.stringContaining('Give one of: tas, topolvm, all.')]);
  });
});

it("check warns of a snapshot's pods that opt in to TAS by halves, a workload at a time", async () => {
  const labelled = (name: string) =>
    pod(name, { owner: 'ReplicaSet/web', labels: { 'telemetry-policy': 'stay-cool' } });
  const unlabelled = pod('bare', { requests: { 'telemetry/scheduling': '1' } });
  const input = listOf([
    labelled('web-0'),
    labelled('web-1'),
    unlabelled,
    extendedPod('fine', { tas: 'stay-cool' }),
    pod('plain'),
  ]);
  const { code, stdout } = await stowage(['check', 'scheduler.yaml', 'policy.yaml', '--snapshot', '-', '-o', 'json'], {
    cwd: EXAMPLES,
    input,
  });
  expect(code).toBe(0);
  expect(JSON.parse(stdout).findings).toMatchObject([
    { rule: 'tas/resource-without-label', file: 'scheduler.yaml', message: expect.stringContaining('default/bare') },
    {
      rule: 'tas/label-without-resource',
      file: 'policy.yaml',
      message: expect.stringContaining('web-0, like 1 more pod'),
    },
  ]);
});

describe('--call-extenders', () => {
  const cluster = listOf([node('a'), node('b'), node('c'), pod('p')]);
  const verbs = { filterVerb: 'filter', prioritizeVerb: 'prioritize', bindVerb: 'bind', weight: 1 };
  const simulate = async (extender: object, ...flags: string[]) => {
    const cwd = tempFolder({ cluster, 's.json': schedulerConfig({ extenders: [{ ...verbs, ...extender }] }) });
    return JSON.parse(
      (await stowage(['simulate', 's.json', '--snapshot', 'cluster', '-o', 'json', ...flags], { cwd })).stdout,
    );
  };

  it('is the only way to a call, which uses the TLS settings and is never a bind', async () => {
    const { ca, issue } = await createAuthority();
    const calls: unknown[] = [];
    const server = https.createServer({ ...(await issue()), ca, requestCert: true }, (request, response) => {
      calls.push(request.url);
      void json(request).then(({ Nodes }: any) =>
        response.end(
          JSON.stringify(
            request.url === '/filter' ? { Nodes: { items: Nodes.items.slice(1) } } : [{ Host: 'c', Score: 1 }],
          ),
        ),
      );
    });
    const { cert, key } = await issue();
    const tlsConfig = { caData: btoa(ca), certData: btoa(cert), keyData: btoa(key) };
    const extender = { urlPrefix: `https://127.0.0.1:${await serve(server)}`, enableHTTPS: true, tlsConfig };

    await simulate(extender);
    expect(calls).toEqual([]);
    expect((await simulate(extender, '--call-extenders')).bindings).toMatchObject([{ node: 'c' }]);
    expect(calls).toEqual(['/filter', '/prioritize']);
  });

  it('gives up on a silent extender after its httpTimeout, and says so', async () => {
    const urlPrefix = `http://127.0.0.1:${await serve(createServer(() => {}))}`;
    const result = await simulate({ urlPrefix, httpTimeout: '100ms', ignorable: true }, '--call-extenders');
    expect(result).toMatchObject({
      pending: [],
      notModelled: [{ message: expect.stringContaining('no answer within 100 ms') }],
    });
  });

  it('leaves pods pending when an extender that is not ignorable refuses the connection', async () => {
    const result = await simulate({ urlPrefix: `http://127.0.0.1:${await freePort()}` }, '--call-extenders');
    expect(result.pending).toHaveLength(1);
  });
});

describe('run extender topolvm', () => {
  async function start(config: string, env = {}) {
    const file = path.join(tempFolder({ 'c.yaml': `listen: 127.0.0.1:0\n${config}` }), 'c.yaml');
    const daemon = new Child(process.execPath, [BIN, 'run', 'extender', 'topolvm', '--config', file], { env });
    onTestFinished(() => void daemon.stop());
    const port = await portOf(daemon);
    const get = async (route: string) => (await fetch(`http://127.0.0.1:${port}${route}`)).text();
    const post = (route: string, body: unknown) =>
      fetch(`http://127.0.0.1:${port}${route}`, {
        method: 'POST',
        body: typeof body === 'string' ? body : JSON.stringify(body),
      });
    return { daemon, port, get, post };
  }
  const items = [lvmNode('a', { ssd: 100 }), lvmNode('b', { ssd: 8 }), node('c')];
  const args = { Pod: extendedPod('p', { lvm: { ssd: 10 } }), Nodes: { items }, NodeNames: null };

  it("answers on upstream's paths, outlasts bad requests, counts them and stops cleanly", async () => {
    const { daemon, port, get, post } = await start('divisors: {ssd: 2}');
    const malformed = [
      '',
      '{',
      'null',
      '[]',
      { Pod: {} },
      { ...args, Pod: 1 },
      { ...args, Nodes: { items: [null] } },
      { ...args, Nodes: { items: [{ metadata: { annotations: { a: 1 } } }] } },
      { ...args, Nodes: null, NodeNames: ['a'] },
    ];
    for (const body of malformed) expect((await post('/predicate', body)).status, JSON.stringify(body)).toBe(400);
    const socket = connect(port, '127.0.0.1').setEncoding('utf8');
    socket.write(`POST /predicate HTTP/1.1\r\nHost: x\r\nContent-Length: ${2 ** 28 + 1}\r\n\r\n`);
    expect((await once(socket, 'data'))[0]).toMatch(/^HTTP\/1.1 413/);
    socket.destroy();

    expect(await (await post('/predicate', args)).json()).toEqual({
      nodes: { metadata: {}, items: [JSON.parse(JSON.stringify(items[0]))] },
      failedNodes: { b: 'out of VG free space', c: 'no capacity annotation' },
    });
    expect(await (await post('/prioritize', args)).json()).toEqual([
      { host: 'a', score: 5 },
      { host: 'b', score: 2 },
      { host: 'c', score: 0 },
    ]);
    expect(await (await post('/prioritize', { ...args, Pod: pod('plain') })).json()).toBeNull();
    expect(await get('/status')).toBe('ok');
    expect(await get('/metrics')).toContain(`requests_total{path="/predicate",code="400"} ${malformed.length}`);
    expect(await daemon.stop('SIGTERM')).toBe(0);
  });

  it("takes 5,000 full nodes, past upstream's limit, under the legacy names", async () => {
    const { post } = await start('', { USE_LEGACY: '1' });
    const sized = (name: string, ssd: number) => ({
      metadata: { name, annotations: capacity({ ssd }, 'topolvm.cybozu.com') },
    });
    const many = Array.from({ length: 5000 }, (_, i) => ({
      ...sized(`n${i}`, i),
      status: { padding: 'x'.repeat(4000) },
    }));
    const { nodes }: any = await (await post('/predicate', { Pod: sized('p', 4998), Nodes: { items: many } })).json();
    expect(nodes.items).toEqual(many.slice(-2));
  });

  it('outlasts requests that would take far more than its heap to parse, several at once', async () => {
    const { post } = await start('', { NODE_OPTIONS: '--max-old-space-size=100' });
    const withItems = (items: string) => `{"Pod":{},"Nodes":{"items":[${items}]}}`;
    const many = `${'{},'.repeat(3e6)}{}`;
    const bodies = [withItems(many), withItems(`{"spec":${'['.repeat(1e7)}`), withItems(`{"spec":[${many}]}`)];
    const answers = await Promise.all([...bodies, ...bodies].map((body) => post('/prioritize', body)));
    expect(answers.map(({ status }) => status)).toEqual([413, 400, 200, 413, 400, 200]);
    expect((await post('/predicate', args)).status).toBe(200);
  });

  it('does not start on a config that upstream refuses', async () => {
    const cwd = tempFolder({ 'c.yaml': 'listen: 127.0.0.1:0\ndivisors:\n  ssd: 0\n' });
    const { code, stderr } = await stowage(['run', 'extender', 'topolvm', '--config=c.yaml'], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringContaining('c.yaml:3: the divisor of ssd is not above 0')]);
  });
});

describe('run extender tas', () => {
  it.each([
    [['-port', 'http'], '--port http is not a port'],
    [['-syncPeriod=10m'], '--metricMaxAge must be longer'],
    [[], "--key is required: TAS does not serve with the cluster CA's key"],
    [['--kubeconfig=x'], 'Did you mean --kubeConfig?'],
  ])('refuses %s', async (flags, message) => {
    const { code, stderr } = await stowage(['run', 'extender', 'tas', ...flags]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe('certificate tas', () => {
  it("prints a Secret for the scheduler's own URL, without the CA's key, and only from a CA that it trusts", async () => {
    const other = { certificate: '/other/ca.crt', key: '/other/ca.key' };
    const host = tempHost({ ...(await caFiles({ type: 'ec' })), ...(await caFiles({ type: 'ec', files: other })) });
    const issue = (...flags: string[]) => stowage(['certificate', 'tas', '--root', host.root, ...flags]);
    expect(await issue()).toMatchObject({ code: 2, stderr: expect.stringContaining('apply --with tas') });

    await stowage(['apply', '--with', 'tas', '--root', host.root, '--yes', '--no-wait']);
    const { metadata, data } = YAML.parse((await issue('--host', '10.0.0.1')).stdout);
    expect(metadata).toEqual({ name: 'extender-secret', namespace: 'telemetry-aware-scheduling' });
    expect(new X509Certificate(atob(data['tls.crt'])).subjectAltName).toBe(
      'DNS:tas-service.telemetry-aware-scheduling.svc.cluster.local, IP Address:10.0.0.1',
    );
    expect(atob(data['ca.crt'])).toBe(host.read(CA.certificate));
    expect(atob(data['tls.key'])).not.toBe(host.read(CA.key));

    const untrusted = await issue('--ca-cert', other.certificate, '--ca-key', other.key);
    expect(untrusted).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('does not trust') });
  });
});
