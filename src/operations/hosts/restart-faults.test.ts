import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { apimodel, disabled } from '../../../test/support/apimodel.ts';
import { tempFolder } from '../../../test/support/cli.ts';
import {
  CONFIG,
  CONFIG_HEAD,
  KUBECONFIG,
  MANIFEST,
  manifestFor,
  tempHost,
  type TempHost,
} from '../../../test/support/host.ts';
import { apply } from '../apply.ts';
import { check } from '../check.ts';
import { configureScheduler } from '../configure-scheduler.ts';
import { rollback } from '../rollback.ts';

const fileOf = (text: string) => `${tempFolder({ 'new.yaml': text })}/new.yaml`;
const on = ({ root }: TempHost) => ({ root, wait: false });
const change = (host: TempHost, text = '') => apply([fileOf(CONFIG_HEAD + text)], on(host));
const withVolume = (volume: string, release = '1.34') =>
  manifestFor({ release })
    .replace('    volumeMounts:\n', '$&    - {name: extra, mountPath: /extra}\n')
    .replace('  volumes:\n', `$&  - {name: extra, ${volume}}\n`);
const FILE_VOLUME = withVolume('hostPath: {path: /etc/extra, type: File}');
/** Makes a root a whole host, and not a copy of some of its files. */
const SYSTEM = { '/usr/bin/sh': '' };

async function expectRefusal(host: TempHost, run: () => Promise<unknown>, rule: string) {
  const before = host.tree();
  await expect(run()).rejects.toMatchObject({
    findings: expect.arrayContaining([expect.objectContaining({ rule: `host/${rule}`, severity: 'error' })]),
  });
  expect(host.tree()).toEqual(before);
}

describe('a scheduler that could not come back', () => {
  it.each<[string, string, Record<string, string>]>([
    ['a stray copy', 'stray-manifest', { [`${MANIFEST}.bak`]: manifestFor() }],
    ['a lost hostPath', 'missing-file', { [MANIFEST]: FILE_VOLUME }],
    [
      "a lost file of the system's",
      'missing-file',
      { ...SYSTEM, [MANIFEST]: FILE_VOLUME.replace('/etc/extra', '/etc/localtime') },
    ],
    [
      'a file where a folder should be',
      'missing-file',
      { [MANIFEST]: withVolume(`hostPath: {path: ${KUBECONFIG}, type: DirectoryOrCreate}`) },
    ],
    ['a flag that its release has dropped', 'dropped-flag', { [MANIFEST]: manifestFor({ flags: ['--port=0'] }) }],
    ['a ConfigMap volume', 'api-reference', { [MANIFEST]: withVolume('configMap: {name: a}') }],
    ['a fixed UID', 'managed-manifest', { [MANIFEST]: manifestFor().replace('metadata:\n', '$&  uid: abc\n') }],
  ])('is not stopped: %s', async (_, rule, files) => {
    const host = tempHost(files);
    await expectRefusal(host, () => change(host), rule);
    await expectRefusal(host, () => configureScheduler({ ...on(host), file: fileOf(CONFIG_HEAD) }), rule);
  });

  it('is not stopped by a rollback, unless that is forced', async () => {
    const host = tempHost({ [MANIFEST]: FILE_VOLUME, '/etc/extra': '' });
    await change(host);
    fs.rmSync(host.at('/etc/extra'));
    await expectRefusal(host, () => rollback(undefined, on(host)), 'missing-file');
    await rollback(undefined, { ...on(host), force: true });
    expect(host.read(MANIFEST)).toBe(FILE_VOLUME);
  });

  it('is known by a stray copy beside a link to its manifest', async () => {
    const host = tempHost({ '/etc/real.yaml': manifestFor() });
    fs.rmSync(host.at(MANIFEST));
    fs.symlinkSync('../../real.yaml', host.at(MANIFEST));
    await change(host);
    host.write(`${MANIFEST}~`, manifestFor());
    await expectRefusal(host, () => change(host), 'stray-manifest');
    await expectRefusal(host, () => rollback(undefined, on(host)), 'stray-manifest');
  });

  it("is not given the controller manager's lease", async () => {
    const host = tempHost();
    await expectRefusal(
      host,
      () => change(host, 'leaderElection: {resourceName: kube-controller-manager}'),
      'shared-lease',
    );
  });

  it.each([FILE_VOLUME.replace('/etc/extra', '/etc/localtime'), withVolume('configMap: {name: a}', '1.33')])(
    'is only warned of where that is not certain, case %#',
    async (manifest) => {
      expect((await change(tempHost({ [MANIFEST]: manifest }))).findings).toMatchObject([{ severity: 'warning' }]);
    },
  );
});

describe('another component that could not come back', () => {
  const FILE = '/etc/kubernetes/manifests/kube-apiserver.yaml';
  const API_SERVER = `kind: Pod
metadata: {name: kube-apiserver}
spec:
  containers:
  - name: kube-apiserver
    image: registry.k8s.io/kube-apiserver:v1.34.2
    command: [kube-apiserver, --tls-cert-file=/pki/a.crt]
    volumeMounts: [{name: pki, mountPath: /pki}]
  volumes: [{name: pki, hostPath: {path: /etc/pki}}]
`;
  it.each<[string, Record<string, string>]>([
    ['missing-file', {}],
    ['stray-manifest', { '/etc/pki/a.crt': '', [`${FILE}.bak`]: API_SERVER }],
  ])('is not stopped by an apimodel: %s', async (rule, files) => {
    const host = tempHost({ [FILE]: API_SERVER, ...files });
    const model = fileOf(apimodel({ components: disabled('kube-controller-manager', 'kube-addon-manager') }));
    await expectRefusal(host, () => apply([model], on(host)), rule);
  });
});

describe("a distribution's own control plane", () => {
  it.each([
    ['/var/lib/rancher/rke2/agent/pod-manifests/kube-scheduler.yaml', 'kube-scheduler-arg'],
    ['/etc/kubernetes/manifests/talos-kube-scheduler.yaml', 'cluster.scheduler.config'],
  ])('is checked but not changed: %s', async (manifest, setting) => {
    const host = tempHost({ [manifest]: manifestFor() });
    fs.rmSync(host.at(MANIFEST));
    const [file, options] = [fileOf(CONFIG_HEAD), { ...on(host), manifest }];
    expect((await check([file], options)).findings).toEqual([]);
    await expect(apply([file], options)).rejects.toMatchObject({
      findings: [{ rule: 'host/managed-manifest', hint: expect.stringContaining(setting) }],
    });
  });

  it.each(['rke2', 'k3s'])('is named when there is no manifest: %s', async (name) => {
    const host = tempHost({ [`/var/lib/rancher/${name}/server/token`]: '' });
    fs.rmSync(host.at(MANIFEST));
    for (const text of [CONFIG_HEAD, apimodel({})]) {
      await expect(apply([fileOf(text)], on(host))).rejects.toMatchObject({
        hint: expect.stringContaining(`/etc/rancher/${name}/config.yaml`),
      });
    }
  });
});

describe('a scheduler that would be healthy, and bind nothing', () => {
  it.each([
    ['missing-pre-step', 'profiles: [{plugins: {preFilter: {disabled: [{name: NodeResourcesFit}]}}}]'],
    ['extender-url', 'extenders: [{urlPrefix: "localhost:1", filterVerb: f}]'],
    [
      'matches-no-node',
      'profiles: [{pluginConfig: [{name: NodeAffinity, args: {addedAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{}]}}}}]}]',
    ],
  ])('is not installed with %s, unless a comment accepts that', async (name, text) => {
    const [host, rule] = [tempHost(), `kube-scheduler/${name}`];
    await expect(change(host, text)).rejects.toMatchObject({
      findings: expect.arrayContaining([expect.objectContaining({ rule, severity: 'error' })]),
    });
    expect((await change(host, `${text} # stowage-ignore: ${rule}`)).id).toBe(1);
  });

  it('is not installed while a new extender that every pod must pass is down', async () => {
    const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close());
    const [host, { port }] = [tempHost(), server.address() as AddressInfo];
    const configWith = (more = '') =>
      fileOf(`${CONFIG_HEAD}extenders: [{urlPrefix: "http://127.0.0.1:${port}", filterVerb: f${more}}]`);
    const passesChecks = (file: string) => {
      const confirm = () => Promise.reject(new Error('asked'));
      return expect(apply([file], { root: host.root, confirm })).rejects.toThrow('asked');
    };
    await passesChecks(configWith());

    server.close().closeAllConnections();
    await expectRefusal(host, () => apply([configWith()], { root: host.root }), 'probe-failed');
    await passesChecks(configWith(', ignorable: true'));
    await apply([configWith()], on(host));
    await passesChecks(fileOf(`${host.read(CONFIG)}\nparallelism: 2`));
  });
});

describe('a pod that is not root', () => {
  it('gets folders that it can enter whatever the umask, and a closed one is found', async () => {
    const manifest = manifestFor()
      .replace('  hostNetwork: true\n', '$&  securityContext: {runAsUser: 54321}\n')
      .replace(/ {2}securityContext:\n( {4}.*\n)+/, '');
    const host = tempHost({ ...SYSTEM, [MANIFEST]: manifest });
    // Made first, since a private config would be installed as the pod's own.
    const file = fileOf(CONFIG_HEAD);
    const umask = process.umask(0o077);
    onTestFinished(() => void process.umask(umask));
    await apply([file], on(host));
    expect([host.mode('/etc/kubernetes/scheduler'), host.mode('/var/lib/stowage/history/1/backup')]).toEqual([
      0o755, 0o700,
    ]);
    // The container enters at the mount.
    fs.chmodSync(host.at('/etc/kubernetes'), 0o700);
    expect((await check([], host)).findings).toEqual([]);

    for (const closed of [CONFIG, '/etc/kubernetes/scheduler']) {
      fs.chmodSync(host.at(closed), 0o700);
      expect((await check([], host)).findings).toMatchObject([
        { rule: 'host/unreadable-file', severity: 'error', message: expect.stringContaining(closed) },
      ]);
    }
    await expectRefusal(host, () => change(host, 'parallelism: 2'), 'unreadable-file');
  });
});
