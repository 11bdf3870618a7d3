import { X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import https from 'node:https';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import YAML from 'yaml';
import { createAuthority } from '../support/certificates.ts';
import { chartKubeconfig } from '../support/chart.ts';
import { freePort } from '../support/child.ts';
import { stowage, tempFolder } from '../support/cli.ts';
import {
  example,
  extendedPod,
  lvmNode,
  policy,
  portOf,
  startMetricsAdapter,
  TOPOLVM_EXTENDER,
} from '../support/extenders.ts';
import { CA, caFiles, KUBECONFIG, MANIFEST, manifestFor, tempHost, TOPOLVM_CONFIG } from '../support/host.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { listOf, node, pod, runningReplicas, schedulerConfig } from '../support/objects.ts';
import { startStaticPods } from '../support/static-pods.ts';
import { waitFor } from '../support/wait.ts';

const POLICIES = ['telemetry.intel.com/v1alpha1', 'TASPolicy'] as const;

describeWithControlPlane(
  'the extenders',
  (plane) => {
    let adapter: Awaited<ReturnType<typeof startMetricsAdapter>>;
    let tasKubeconfig: string;

    beforeAll(async () => {
      await plane.create(example('tas-crd.yaml'));
      adapter = await startMetricsAdapter(plane);
      tasKubeconfig = await chartKubeconfig(plane, 'tas');
    });
    afterAll(() => adapter?.close());
    afterEach(async () => {
      await plane.stopPrograms();
      Object.assign(adapter, { values: {}, isFailing: false });
      await Promise.all([plane.deleteAll('v1', 'Pod'), plane.deleteAll('v1', 'Node'), plane.deleteAll(...POLICIES)]);
    });

    const jsonOf = async (...args: string[]) => {
      const { stdout, stderr } = await stowage([...args, '-o', 'json'], { env: { KUBECONFIG: plane.kubeconfig } });
      return stdout ? JSON.parse(stdout) : Promise.reject(new Error(stderr));
    };
    const labelsOf = async (name: string) => (await plane.get(node(name))).metadata.labels;

    /** The pod's node, or the scheduler's message, once that is what `expected` says. */
    const expectOutcome = (object: any, expected: string) =>
      expect
        .poll(
          async () => {
            const { spec, status } = await plane.get(object);
            return spec.nodeName ?? status.conditions?.[0]?.message;
          },
          { timeout: 60_000, interval: 100 },
        )
        .toEqual(expected);

    async function startTas(folder: string, cacert: string, ...flags: string[]) {
      const daemon = plane.startStowage([
        ...'run extender tas --bindAddress=127.0.0.1 -syncPeriod=200ms'.split(' '),
        ...(flags.some((flag) => flag.startsWith('--port=')) ? [] : ['--port=0']),
        `--cert=${folder}/tls.crt`,
        `--key=${folder}/tls.key`,
        `--cacert=${cacert}`,
        `--kubeConfig=${tasKubeconfig}`,
        ...flags,
      ]);
      return { daemon, port: await portOf(daemon) };
    }

    /** TAS with a CA of its own, and a client of that CA. */
    async function startOwnTas(...flags: string[]) {
      const folder = tempFolder();
      const renew = async () => {
        const { ca, issue } = await createAuthority();
        const { cert, key } = await issue();
        for (const [name, pem] of Object.entries({ 'tls.crt': cert, 'tls.key': key, 'ca.crt': ca }))
          fs.writeFileSync(path.join(folder, name), pem);
        return { ca, ...(await issue()) };
      };
      const client = await renew();
      return { ...(await startTas(folder, `${folder}/ca.crt`, ...flags)), client, renew };
    }

    function startTopolvm() {
      const config = plane.writeFile('topolvm.yaml', 'listen: 127.0.0.1:0\ndivisors: {hdd: 10}\n');
      return { config, daemon: plane.startStowage(['run', 'extender', 'topolvm', '--config', config]) };
    }

    it('serve the scheduler that apply configured, which puts pods where simulate said', async () => {
      adapter.values = { heat: { a: 60, b: 40, c: 90, d: '50500m' } };
      await plane.createAll([
        lvmNode('a', { ssd: 900, hdd: 50 }),
        lvmNode('b', { ssd: 12, hdd: 3000 }),
        lvmNode('c', { ssd: 5000 }),
        lvmNode('d', { ssd: 50, hdd: 300 }),
        policy('cool', { dontschedule: ['heat > 80'], scheduleonmetric: ['heat <'] }),
        policy('frozen', { dontschedule: ['heat > 0'] }),
      ]);
      const manifest = manifestFor({ port: await freePort(), flags: ['--leader-elect=false'] });
      const host = tempHost({
        ...(await caFiles()),
        [MANIFEST]: manifest,
        [KUBECONFIG]: fs.readFileSync(plane.kubeconfig, 'utf8'),
      });
      const kubelet = startStaticPods(host.root);
      await waitFor('the first scheduler', () =>
        kubelet.child('kube-scheduler.yaml')?.output.includes('Serving securely'),
      );

      // TAS starts on a throwaway pair, so that it holds its port, and reloads the one that is issued after apply.
      const pair = tempFolder();
      await stowage(['certificate', 'tas', '--root', host.root, '--host=throwaway.example', '--out-dir', pair]);
      const topolvm = startTopolvm();
      const { port: tasPort } = await startTas(pair, host.at(CA.certificate));
      const applied = await stowage([
        ...'apply --with tas --with topolvm --yes --settle 200ms --root'.split(' '),
        host.root,
        `--tas-url=https://127.0.0.1:${tasPort}`,
        `--topolvm-url=http://127.0.0.1:${await portOf(topolvm.daemon)}`,
      ]);
      expect(applied).toMatchObject({ code: 0 });
      expect(await stowage(['certificate', 'tas', '--root', host.root, '--out-dir', pair])).toMatchObject({ code: 0 });

      // The scheduler checks TAS against the cluster's CA, and TAS lets in only the scheduler's certificate.
      const { tlsConfig } = host.yaml(TOPOLVM_CONFIG).extenders[0];
      expect(tlsConfig).toMatchObject({ caFile: expect.any(String) });
      const trusting = { ca: host.read(CA.certificate), servername: tlsConfig.serverName };
      const scheduler = {
        ...trusting,
        cert: host.read('/etc/certs/client.crt'),
        key: host.read('/etc/certs/client.key'),
      };
      await waitFor('TAS to be ready', async () => (await call(tasPort, scheduler, '/readyz')).status === 200);
      await expect(call(tasPort, trusting, '/readyz')).rejects.toThrow(/certificate required|ECONNRESET|hang up|EPIPE/);
      const stranger = { ...trusting, ...(await (await createAuthority()).issue()) };
      await expect(call(tasPort, stranger, '/readyz')).rejects.toThrow(/unknown ca|ECONNRESET|hang up|EPIPE/);

      const probed = (await jsonOf('check', '--root', host.root, '--probe')).findings.map(({ rule }: any) => rule);
      expect(probed.filter((rule: string) => rule.includes('probe'))).toEqual([
        'host/probe-passed',
        'host/probe-passed',
      ]);

      const small = { requests: { cpu: '100m' } };
      const pods = [
        extendedPod('coolest', { ...small, tas: 'cool' }),
        extendedPod('roomiest', { ...small, lvm: { ssd: 1 } }),
        extendedPod('both', { ...small, tas: 'cool', lvm: { ssd: 20 } }),
        extendedPod('two-classes', { ...small, lvm: { ssd: 1, hdd: 1 } }),
        extendedPod('no-policy', { ...small, tas: 'missing', lvm: { ssd: 1000 } }),
        extendedPod('too-hot', { ...small, tas: 'frozen' }),
        extendedPod('hot-or-small', { ...small, tas: 'cool', lvm: { ssd: 1000 } }),
      ];
      const snapshot = path.join(pair, 'snapshot.json');
      await stowage(['snapshot', snapshot, '--kubeconfig', plane.kubeconfig]);
      const added = plane.writeFile('pods.json', listOf(pods));
      const { bindings, pending } = await jsonOf(
        'simulate',
        host.at(TOPOLVM_CONFIG),
        topolvm.config,
        '--snapshot',
        snapshot,
        '--add',
        added,
      );
      expect(bindings.map((each: any) => each.node).join('')).toBe('bcadc');

      await plane.createAll(pods);
      for (const object of pods) {
        const outcome = [...bindings, ...pending].find((each) => each.pod === `default/${object.metadata.name}`);
        await expectOutcome(object, outcome.node ?? outcome.message);
      }
    });

    it('work by the documented steps, with a certificate that cannot pass for the API server', async () => {
      adapter.values = { heat: { a: 95, b: 50 } };
      await plane.createAll([node('a'), node('b'), policy('frozen', { dontschedule: ['heat > 0'] })]);
      await plane.create(policy('cool', { dontschedule: ['heat > 80'] }));
      // Here the API server and TAS share 127.0.0.1, so the scheduler must expect the Service's name.
      const host = tempHost({
        ...(await caFiles()),
        '/etc/kubernetes/pki/apiserver.crt': (await (await createAuthority()).issue()).cert,
        [MANIFEST]: manifestFor({ port: await freePort(), flags: ['--leader-elect=false'] }),
        [KUBECONFIG]: fs.readFileSync(plane.kubeconfig, 'utf8'),
      });
      const port = await freePort();
      const onHost = (...args: string[]) => stowage([...args, '--root', host.root]);
      const url = `--tas-url=https://127.0.0.1:${port}`;
      expect(await onHost('apply', '--with=tas', url, '--yes', '--no-wait')).toMatchObject({ code: 0 });
      const secret = await plane.create(YAML.parse((await onHost('certificate', 'tas', '--namespace=default')).stdout));
      const files = Object.fromEntries(Object.entries<string>(secret.data).map(([name, data]) => [name, atob(data)]));
      expect(new X509Certificate(files['tls.crt']!).subjectAltName).toBe(
        'DNS:tas-service.telemetry-aware-scheduling.svc.cluster.local',
      );

      const mounted = tempFolder(files);
      const { daemon } = await startTas(mounted, `${mounted}/ca.crt`, `--port=${port}`);
      await daemon.waitForOutput('Loaded a policy');
      startStaticPods(host.root);
      const [warm, hot] = [extendedPod('warm', { tas: 'cool' }), extendedPod('hot', { tas: 'frozen' })];
      await plane.createAll([warm, hot]);
      await expectOutcome(warm, 'b');
      await expectOutcome(hot, expect.stringContaining('2 Node violates'));
      expect(daemon.output).not.toContain('"warn"');
    });

    it('give the totals and the messages that explain gives', async () => {
      const image = 'registry.example/large:1';
      const [replicaSet, ...peers] = runningReplicas('web', ['a', 'a', 'b']) as any[];
      await plane.createAll([
        lvmNode('a', { ssd: 100 }, { zone: 'x', images: [{ names: [image], sizeBytes: 2 ** 30 }] }),
        lvmNode('b', { ssd: 20 }, { zone: 'x', resources: { cpu: '8' } }),
        lvmNode('c', { ssd: 5 }, { zone: 'y', resources: { memory: '4Gi' } }),
        replicaSet,
        ...peers,
      ]);
      const { daemon } = startTopolvm();
      const config = {
        extenders: [{ ...TOPOLVM_EXTENDER, weight: 3, urlPrefix: `http://127.0.0.1:${await portOf(daemon)}` }],
      };
      const file = plane.writeFile('scheduler.json', schedulerConfig(config));
      await plane.create({
        apiVersion: 'scheduling.k8s.io/v1',
        kind: 'PriorityClass',
        metadata: { name: 'high' },
        value: 9,
      });
      const web = extendedPod('web-new', {
        image,
        lvm: { ssd: 1 },
        owner: 'ReplicaSet/web',
        labels: { app: 'web' },
        requests: { cpu: '1', memory: '1Gi' },
      });
      const urgent = extendedPod('urgent', {
        lvm: { ssd: 999 },
        priorityClassName: 'high',
        nodeSelector: { 'kubernetes.io/hostname': 'a' },
      });
      await plane.createAll([web, urgent]);
      const [placed, refused] = await Promise.all(['web-new', 'urgent'].map((name) => jsonOf('explain', name, file)));

      const scheduler = plane.startScheduler({ config, flags: ['-v=10'] });
      await expectOutcome(web, placed.node);
      const pattern = /final score for pod" .*pod="default\/web-new" node="(\w)" score=(\d+)/g;
      const totals = () =>
        Object.fromEntries([...scheduler.output.matchAll(pattern)].map(([, name, score]) => [name, Number(score)]));
      await expect.poll(totals, { timeout: 30_000 }).toEqual(placed.totals);
      await expectOutcome(urgent, refused.message);
    });

    it('label a node that breaks a deschedule rule, and run descheduler evicts its pod', async () => {
      adapter.values = { heat: { a: 50, b: 50 } };
      const matchExpressions = [{ key: 'cool', operator: 'NotIn', values: ['violating'] }];
      const affinity = {
        nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions }] } },
      };
      const [onA, onB] = ['a', 'b'].map((on) => pod(`on-${on}`, { on, owner: 'ReplicaSet/app', affinity }));
      await plane.createAll([node('a'), node('b'), onA!, onB!, policy('cool', { deschedule: ['heat > 80'] })]);
      await startOwnTas();
      adapter.values = { heat: { a: 95, b: 50 } };
      await waitFor('the label', async () => (await labelsOf('a')).cool === 'violating');

      const name = 'RemovePodsViolatingNodeAffinity';
      const args = { nodeAffinityType: ['requiredDuringSchedulingIgnoredDuringExecution'] };
      const profiles = [{ name: 'tas', pluginConfig: [{ name, args }], plugins: { deschedule: { enabled: [name] } } }];
      const file = plane.writeFile(
        'policy.json',
        JSON.stringify({ apiVersion: 'descheduler/v1alpha2', kind: 'DeschedulerPolicy', profiles }),
      );
      const descheduler = plane.startStowage(['run', 'descheduler', `--policy-config-file=${file}`, '--secure-port=0']);
      expect(await descheduler.exited, descheduler.output).toBe(0);
      const leaving = (await plane.list('v1', 'Pod')).filter(({ metadata }) => metadata.deletionTimestamp);
      expect(leaving.map(({ metadata }) => metadata.name)).toEqual(['on-a']);
    });

    it('reload policies and certificates, expire metrics, and stop cleanly', async () => {
      adapter.values = { heat: { a: 95, b: 50 } };
      const rules = { dontschedule: ['heat > 80'], deschedule: ['heat > 80'], labeling: ['heat > 80 heat=high'] };
      await plane.createAll([node('a'), node('b'), policy('cool', rules)]);
      const { daemon, port, renew, ...first } = await startOwnTas('--metricMaxAge=3s');
      let { client } = first;
      const args = { Pod: extendedPod('p', { tas: 'cool' }), Nodes: null, NodeNames: ['a', 'b'] };
      const until = (probe: () => unknown) => expect.poll(probe, { timeout: 60_000, interval: 100 });
      const passing = async () => JSON.parse((await call(port, client, '/scheduler/filter', args)).body).NodeNames;
      const marks = async () => Object.values(await labelsOf('a')).filter((value) => value !== 'a');
      await until(passing).toEqual(['b']);
      await until(marks).toEqual(['violating', 'high']);
      expect((await call(port, client, '/scheduler/filter', { Pod: 'p' })).status).toBe(400);

      const changed = {
        deschedule: null,
        dontschedule: policy('cool', { dontschedule: ['heat < 80'] }).spec.strategies.dontschedule,
      };
      await plane.patch(policy('cool', {}), { spec: { strategies: changed } });
      await until(passing).toEqual(['a']);
      await until(marks).toEqual(['high']);

      const { dontschedule: dontschedul } = changed;
      await plane.patch(policy('cool', {}), { spec: { strategies: { dontschedule: null, dontschedul } } });
      await daemon.waitForOutput('has the unknown strategy');
      expect(await passing()).toEqual(['a']);
      await plane.create(policy('typo', { dontSchedule: ['heat > 80'] }));
      const typo = { ...args, Pod: extendedPod('p', { tas: 'typo' }) };
      await until(async () => (await call(port, client, '/scheduler/filter', typo)).body).toMatch(
        /"NodeNames":\[\].*unknown strategy/,
      );
      await plane.delete(policy('typo', {}));

      const old = client;
      client = await renew();
      await until(passing).toEqual(['a']);
      await expect(call(port, { ...old, ca: client.ca }, '/healthz')).rejects.toThrow(
        /unknown ca|ECONNRESET|hang up|EPIPE/,
      );

      adapter.isFailing = true;
      await until(passing).toEqual(['a', 'b']);
      await until(marks).toEqual([]);

      await plane.delete(policy('cool', {}));
      await until(async () => (await call(port, client, '/scheduler/filter', args)).status).toBe(404);
      expect((await call(port, client, '/metrics')).body).toMatch(/^stowage_tas_policies 0$/m);
      expect(await daemon.stop('SIGTERM')).toBe(0);
      expect(daemon.output).not.toMatch(/forbidden/i);
    });

    it('have check refuse just the policies that the API server refuses', async () => {
      const good = { metricname: 'x', operator: 'Equals' };
      const rules = [
        good,
        { ...good, target: 1.5 },
        { ...good, target: '1' },
        { ...good, target: -1 },
        { ...good, target: null },
        { ...good, operator: 'equals' },
        { ...good, metricname: 'a.b' },
        { ...good, metricname: '' },
        { ...good, labels: 'a=b' },
        { ...good, other: 1 },
        { metricName: 'x', operator: 'Equals' },
        { metricname: 'x' },
        null,
      ];
      const strategies = [
        ...rules.map((each) => ({ rules: [each] })),
        {},
        null,
        [],
        { rules: [] },
        { rules: null },
        { rules: [], logicalOperator: 'all' },
        { rules: [], logicalOperator: '' },
      ];
      const specs = [
        ...strategies.map((deschedule) => ({ strategies: { deschedule } })),
        undefined,
        {},
        { strategies: {} },
        { strategies: { typo: { rules: [] } } },
      ];
      const objects = [...specs.map((spec) => ({ ...policy('p', {}), spec })), policy('Upper', {})];

      const folder = tempFolder(Object.fromEntries(objects.map((object, i) => [`${i}.json`, JSON.stringify(object)])));
      const { findings } = await jsonOf('check', folder);
      for (const [i, object] of objects.entries()) {
        const route = `/apis/${POLICIES[0]}/namespaces/default/taspolicies?dryRun=All`;
        const isRefused = await plane.request('POST', route, object).then(
          () => false,
          () => true,
        );
        const hasError = findings.some(
          (each: any) => each.severity === 'error' && path.basename(each.file) === `${i}.json`,
        );
        expect.soft(hasError, JSON.stringify(object)).toBe(isRefused);
      }
    });
  },
  { programs: ['helm', 'kube-scheduler'] },
);

/** On a connection of its own, so that each call shakes hands anew. */
function call(port: number, tls: https.RequestOptions, route: string, body?: object) {
  return new Promise<{ status: number; body: string }>((resolve, reject) => {
    const options = { ...tls, host: '127.0.0.1', port, path: route, method: body ? 'POST' : 'GET', agent: false };
    https
      .request(options, (response) => {
        text(response).then((answer) => resolve({ status: response.statusCode!, body: answer }), reject);
      })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}
