import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import YAML from 'yaml';
import { apply, history, plan } from '../../src/index.ts';
import { Child, freePort } from '../support/child.ts';
import { BIN, stowage, tempFolder } from '../support/cli.ts';
import {
  CA,
  caFiles,
  CONFIG_HEAD,
  KUBECONFIG,
  MANIFEST,
  manifestFor,
  MANIFESTS,
  serve,
  tempHost,
} from '../support/host.ts';
import { describeWithControlPlane, describeWithPrograms } from '../support/kubernetes.ts';
import { program } from '../support/programs.ts';
import { mappedArguments, startStaticPods } from '../support/static-pods.ts';
import { waitFor } from '../support/wait.ts';

const ca = await caFiles();
const both = { with: ['tas', 'topolvm'], wait: false } as const;

describeWithControlPlane(
  'apply on a host',
  (plane) => {
    async function runningHost(flags = ['--leader-elect=false']) {
      const manifest = manifestFor({ port: await freePort(), flags });
      const host = tempHost({ ...ca, [MANIFEST]: manifest, [KUBECONFIG]: fs.readFileSync(plane.kubeconfig, 'utf8') });
      const kubelet = startStaticPods(host.root);
      await waitFor('the first scheduler', () =>
        kubelet.child('kube-scheduler.yaml')?.output.includes('Serving securely'),
      );
      return { host, kubelet };
    }

    it.each(Object.keys(MANIFESTS))('gives a Pod that the API server accepts: %s', async (name) => {
      const host = tempHost({ ...ca, [MANIFEST]: MANIFESTS[name]!, '/var/lib/kubelet/kubeconfig': '' });
      await apply([], { ...both, root: host.root });
      const route = '/api/v1/namespaces/kube-system/pods?dryRun=All&fieldValidation=Strict';
      const accepted = await waitFor('the priority classes', () => plane.request('POST', route, host.yaml(MANIFEST)), {
        timeoutMs: 20_000,
      });
      expect(accepted.spec.dnsPolicy).toBe('ClusterFirstWithHostNet');
    });

    it('puts a good change live: the new scheduler and a stock TAS verify each other', async () => {
      const { host } = await runningHost();
      const callers = new Set<string>();
      const tls = { cert: ca[CA.certificate], key: ca[CA.key], ca: ca[CA.certificate], requestCert: true };
      const tas = https.createServer(tls, (request, response) => {
        if (request.url !== '/scheduler/filter') return void response.writeHead(404).end();
        callers.add((request.socket as any).getPeerCertificate().subject.CN);
        void json(request).then(({ Nodes }: any) => {
          const items = Nodes.items.filter((node: any) => node.metadata.name === 'cool');
          response.end(JSON.stringify({ Nodes: { items } }));
        });
      });
      const url = `https://127.0.0.1:${await serve(tas)}`;

      const run = await stowage([
        'apply',
        '--root',
        host.root,
        '--with',
        'tas',
        '--tas-url',
        url,
        '--tas-server-name=kubernetes',
        '--yes',
        '--settle',
        '1s',
      ]);
      expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining('kube-scheduler is healthy') });

      const allocatable = { cpu: '4', memory: '4Gi', pods: '10' };
      for (const name of ['hot', 'cool']) {
        await plane.create({
          apiVersion: 'v1',
          kind: 'Node',
          metadata: { name },
          status: { allocatable, capacity: allocatable },
        });
      }
      const containers = [{ name: 'app', image: 'app', resources: { limits: { 'telemetry/scheduling': '1' } } }];
      const pod = await plane.create({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name: 'app', namespace: 'default' },
        spec: { containers },
      });
      expect(await waitFor('the binding', async () => (await plane.get(pod)).spec.nodeName)).toBe('cool');
      expect([...callers]).toEqual(['stowage:extender-client']);
    });

    it('rolls back a change that passes check but fails at start, though the connection is lost', async () => {
      const { host, kubelet } = await runningHost();
      host.write('/etc/kubernetes/scheduler/other.conf', 'not: [a kubeconfig');
      const file = `${tempFolder({ 'new.yaml': `${CONFIG_HEAD}clientConnection: {kubeconfig: /etc/kubernetes/scheduler/other.conf}\n` })}/new.yaml`;
      expect((await stowage(['check', file, '--root', host.root])).code).toBe(0);
      const before = host.tree();

      const run = new Child(process.execPath, [
        BIN,
        'apply',
        file,
        '--root',
        host.root,
        '--yes',
        '--settle=1s',
        '--timeout=8s',
      ]);
      await run.waitForOutput('Waiting for the new kube-scheduler');
      for (const stream of [run.process.stdout!, run.process.stderr!]) stream.destroy();
      run.process.kill('SIGHUP');

      expect(await run.exited).toBe(1);
      expect(host.tree()).toEqual(before);
      expect(history(host)).toMatchObject([
        { status: 'failed', reason: expect.stringContaining('the new kube-scheduler was not healthy') },
      ]);
      await waitFor('the old scheduler to be back', () =>
        kubelet.child('kube-scheduler.yaml')?.output.includes('Serving securely'),
      );
    });

    const configFile = (text: string) => `${tempFolder({ 'new.yaml': CONFIG_HEAD + text })}/new.yaml`;
    /** With a timeout beyond the test's own, only giving up early passes. */
    const patient = { timeoutMs: 3_600_000, settleMs: 1500 };

    it.each([
      [
        'crashes',
        'profiles: [{plugins: {filter: {enabled: [{name: Missing}]}}}]',
        /crashed[^]*"Missing.*does not exist/,
      ],
      [
        'can never lead',
        'leaderElection: {resourceNamespace: kube-sytem}',
        /cannot take the lease kube-sytem\/.*not found/,
      ],
    ])('gives up at once on a scheduler that %s', async (_, text, reason) => {
      const { host } = await runningHost([]);
      const before = host.tree();
      await expect(
        apply([configFile(text)], { ...patient, root: host.root, plugins: ['Missing'] }),
      ).rejects.toMatchObject({
        message: expect.stringMatching(reason),
        hint: 'Every file is as it was.',
      });
      expect(host.tree()).toEqual(before);
    });

    it('takes a standby for healthy, though it is not ready until it leads', async () => {
      const { host } = await runningHost([]);
      await plane.create({
        apiVersion: 'coordination.k8s.io/v1',
        kind: 'Lease',
        metadata: { name: 'held', namespace: 'kube-system' },
        spec: { holderIdentity: 'another-host', leaseDurationSeconds: 3600 },
      });
      const file = configFile('delayCacheUntilActive: true\nleaderElection: {resourceName: held}\n');
      const steps: string[] = [];
      await apply([file], { ...patient, root: host.root, onProgress: (step) => void steps.push(step) });
      expect(steps.at(-1)).toBe('kube-scheduler is healthy, and stands by for the lease kube-system/held');
    });
  },
  { programs: ['kube-scheduler'] },
);

const RELEASES = ['1.22', '1.34'];

describeWithPrograms(
  'the presets',
  RELEASES.flatMap((release) => [`kube-scheduler@${release}`, `kubeadm@${release}`]),
  () => {
    it.each(RELEASES)('are accepted by kube-scheduler %s', async (release) => {
      // The scheduler exits before it would connect.
      const server = `https://127.0.0.1:${await freePort()}`;
      const kubeconfig = {
        apiVersion: 'v1',
        kind: 'Config',
        clusters: [{ name: 'c', cluster: { server } }],
        contexts: [{ name: 'c', context: { cluster: 'c' } }],
        'current-context': 'c',
      };
      const insecure = release === '1.22' ? ['--address=127.0.0.1', `--port=${await freePort()}`] : [];
      const host = tempHost({
        ...ca,
        [MANIFEST]: manifestFor({ release, flags: ['--kube-api-qps=75', ...insecure] }),
        [KUBECONFIG]: JSON.stringify(kubeconfig),
      });
      await apply([], { ...both, root: host.root });
      const flags = [...mappedArguments(host.root, host.yaml(MANIFEST), tempFolder()), '--secure-port=0'];
      execFileSync(program('kube-scheduler', release), [...flags, `--write-config-to=${host.at('effective.yaml')}`], {
        stdio: 'pipe',
      });
      expect(host.yaml('effective.yaml')).toMatchObject({
        clientConnection: { qps: 75 },
        extenders: [
          { filterVerb: 'scheduler/filter', tlsConfig: { caFile: expect.stringContaining('tas-ca.crt') } },
          { filterVerb: 'predicate' },
        ],
      });
    });

    it.each(RELEASES)('survive kubeadm %s, given the fragment and the patch', async (release) => {
      const out = tempFolder();
      const kubeadm = (documents: object[]) => {
        const { apiVersion } = documents[0] as any;
        const init = {
          apiVersion,
          kind: 'InitConfiguration',
          localAPIEndpoint: { advertiseAddress: '192.0.2.10' },
          nodeRegistration: { name: 'cp-1', criSocket: 'unix:///none.sock' },
          patches: { directory: `${out}/patches` },
        };
        const cluster = { ...documents[0], kubernetesVersion: `v${release}.0`, certificatesDir: `${out}/pki` };
        fs.mkdirSync(`${out}/patches`, { recursive: true });
        fs.writeFileSync(`${out}/kubeadm.yaml`, [init, cluster].map((each) => YAML.stringify(each)).join('---\n'));
        const args = ['init', 'phase', 'control-plane', 'scheduler', `--config=${out}/kubeadm.yaml`, '--dry-run'];
        const dryRun = tempFolder();
        execFileSync(program('kubeadm', release), args, { stdio: 'pipe', env: { KUBEADM_INIT_DRYRUN_DIR: dryRun } });
        // Older releases write into a folder of their own inside it.
        const written = fs
          .readdirSync(dryRun, { recursive: true })
          .map(String)
          .find((file) => file.endsWith('kube-scheduler.yaml'));
        return fs.readFileSync(`${dryRun}/${written}`, 'utf8');
      };
      const stock = kubeadm([
        { apiVersion: `kubeadm.k8s.io/${release === '1.22' ? 'v1beta3' : 'v1beta4'}`, kind: 'ClusterConfiguration' },
      ]);
      const host = tempHost({
        ...ca,
        [MANIFEST]: stock
          .replace(/--authorization-kubeconfig=.*\n.*- /, '')
          .replace('failureThreshold: 8', 'failureThreshold: 3')
          .replace('    image:', '    - --v=4\n    env:\n    - {name: GOGC, value: "200"}\n    image:'),
      });
      await plan([], { ...both, root: host.root, kubeadmOut: out });
      await apply([], { ...both, root: host.root });

      const upgraded = kubeadm([YAML.parse(fs.readFileSync(`${out}/cluster-configuration.yaml`, 'utf8'))]);
      const wanted = host.yaml(MANIFEST);
      // The flag that was taken out comes back empty, which means the same.
      wanted.spec.containers[0].command.push('--authorization-kubeconfig=');
      expect(inOrder(YAML.parse(upgraded))).toEqual(inOrder(wanted));
    });
  },
);

/** kubeadm sorts flags, mounts and volumes. */
function inOrder(pod: any) {
  const [container] = pod.spec.containers;
  container.command.sort();
  for (const list of [container.volumeMounts, pod.spec.volumes])
    list.sort((a: any, b: any) => a.name.localeCompare(b.name));
  return pod;
}
