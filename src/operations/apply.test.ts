import { X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { tempFolder } from '../../test/support/cli.ts';
import {
  CA,
  caFiles,
  CONFIG,
  CONFIG_HEAD,
  KUBECONFIG,
  MANIFEST,
  manifestFor,
  MANIFESTS,
  tempHost,
  TOPOLVM_CONFIG,
  type TempHost,
} from '../../test/support/host.ts';
import { apply, type ApplyOptions } from './apply.ts';
import { check } from './check.ts';
import { history } from './history.ts';
import { rollback } from './rollback.ts';

const ca = await caFiles();
const DAY = 86_400_000;
const run = ({ root }: TempHost, options: ApplyOptions, ...files: string[]) =>
  apply(files, { root, wait: false, ...options });
const undo = ({ root }: TempHost, id?: number, force?: boolean) => rollback(id, { root, wait: false, force });
const fileWith = (text: string) => `${tempFolder({ 'given.yaml': text })}/given.yaml`;
const rulesOf = ({ findings }: { findings: { severity: string; rule: string }[] }) =>
  findings.map(({ severity, rule }) => `${severity} ${rule}`);
const containerOf = (host: TempHost) => host.yaml(MANIFEST).spec.containers[0];
const certificateOf = (host: TempHost) => new X509Certificate(host.read('/etc/certs/client.crt'));
const mounting = (manifest: string, path: string) =>
  manifest
    .replace('    volumeMounts:\n', `$&    - {name: own, mountPath: ${path}}\n`)
    .replace('  volumes:\n', `$&  - {name: own, hostPath: {path: ${path}}}\n`);

afterEach(() => void vi.useRealTimers());

describe('presets', () => {
  const crlf = `\uFEFF${manifestFor().replaceAll('\n', '\r\n')}`;

  it.each(Object.entries({ ...MANIFESTS, crlf }))('go in once, and come out byte for byte: %s', async (_, manifest) => {
    const host = tempHost({
      ...ca,
      [MANIFEST]: manifest,
      '/var/lib/kubelet/kubeconfig': '',
      '/etc/extender/options.yaml': '',
    });
    const before = host.tree();
    expect((await run(host, { with: ['tas', 'topolvm'] })).id).toBe(1);
    expect((await run(host, { with: ['tas', 'topolvm'] })).changes).toEqual([]);
    expect(rulesOf(await check([], host))).toEqual([]);
    await run(host, { without: ['tas', 'topolvm'] });
    expect(host.tree()).toEqual(before);
  });

  it("topolvm has the Puppet class's paths, volume and mount, and no dnsPolicy", async () => {
    const host = tempHost();
    await run(host, { with: ['topolvm'] });
    const { spec } = host.yaml(MANIFEST);
    expect(spec.containers[0].command.at(-1)).toBe('--config=/var/lib/scheduler/scheduler-config.yaml');
    expect(spec.containers[0].volumeMounts.at(-1)).toEqual({
      mountPath: '/var/lib/scheduler',
      name: 'topolvm-config',
      readOnly: true,
    });
    expect(spec.volumes.at(-1)).toEqual({
      hostPath: { path: '/var/lib/kubelet/plugins/topolvm.io/scheduler', type: 'Directory' },
      name: 'topolvm-config',
    });
    expect(spec.dnsPolicy).toBeUndefined();
    expect(host.yaml(TOPOLVM_CONFIG).clientConnection).toEqual({ kubeconfig: KUBECONFIG });
  });

  it('come out one at a time, and leave a config that was there as it was', async () => {
    const config = `${CONFIG_HEAD}parallelism: 7 # tuned\nclientConnection: {kubeconfig: ${KUBECONFIG}}\n`;
    const host = tempHost({
      ...ca,
      [MANIFEST]: mounting(manifestFor({ flags: ['--config=/opt/own/c.yaml'] }), '/opt/own'),
      '/opt/own/c.yaml': config,
    });
    const before = host.tree();
    await run(host, { with: ['topolvm'] });
    const withTopolvm = host.tree();
    await run(host, { with: ['tas'] });
    await run(host, { without: ['tas'] });
    expect(host.tree()).toEqual(withTopolvm);
    await run(host, { without: ['topolvm'] });
    expect(host.tree()).toEqual(before);
    expect((await run(host, { without: ['topolvm'] })).id).toBeNull();
  });

  it('follow their options, and keep them when none is given', async () => {
    const host = tempHost();
    await run(host, { with: ['topolvm'] });
    await run(host, {
      with: ['topolvm'],
      topolvm: { url: 'http://topolvm.storage.svc:9251', path: '/etc/topolvm', legacy: true },
    });
    expect((await run(host, { with: ['topolvm'] })).id).toBeNull();
    expect(host.yaml('/etc/topolvm/scheduler-config.yaml').extenders).toMatchObject([
      { urlPrefix: 'http://topolvm.storage.svc:9251', managedResources: [{ name: 'topolvm.cybozu.com/capacity' }] },
    ]);
    expect(host.yaml(MANIFEST).spec.dnsPolicy).toBe('ClusterFirstWithHostNet');
    expect(fs.existsSync(host.at(TOPOLVM_CONFIG))).toBe(false);
  });

  it.each([
    [{ with: ['topolmv'] }, /not a preset/],
    [{ with: ['tas'], without: ['tas'] }, /both --with and --without/],
    [{ tas: { url: 'https://a' } }, /no effect on their own/],
    [{ with: ['topolvm'], topolvm: { url: 'a:1' } }, /not an http or https URL/],
    [{ with: ['topolvm'], topolvm: { path: 'here' } }, /absolute path/],
    [{ with: ['topolvm'], topolvm: { path: '/etc/kubernetes/manifests' } }, /in the manifests folder/],
    [
      { with: ['tas'], tas: { certDir: '/etc', caCert: CA.certificate, caKey: CA.key } },
      /would give the scheduler the CA's key/,
    ],
    [{ with: ['tas'], tas: { certDir: '/etc/kubernetes/pki' } }, /has errors/],
  ])('refuse %j', async (options: any, message) => {
    const host = tempHost(ca);
    const before = host.tree();
    await expect(run(host, options)).rejects.toThrow(message);
    expect(host.tree()).toEqual(before);
  });
});

describe('the manifest', () => {
  it('must show its release, or be told it', async () => {
    const host = tempHost({ [MANIFEST]: manifestFor().replace(':v1.34.0', '@sha256:0a1b') });
    await expect(run(host, { with: ['topolvm'] })).rejects.toMatchObject({
      hint: expect.stringContaining('--kube-version'),
    });
    await run(host, { with: ['topolvm'], kubeVersion: 23 });
    expect(host.yaml(TOPOLVM_CONFIG).apiVersion).toMatch(/v1beta3$/);
  });

  it('ends with one --config, is written last, and keeps its mode', async () => {
    const host = tempHost({ [MANIFEST]: manifestFor({ flags: ['--config=/a.yaml', '--config', '/b.yaml'] }) });
    fs.chmodSync(host.at(MANIFEST), 0o600);
    const { changes } = await run(host, {}, fileWith(CONFIG_HEAD));
    expect(containerOf(host).command.slice(-3)).toEqual(['--leader-elect=true', '--config', CONFIG]);
    expect(changes.map(({ file }) => file)).toEqual([CONFIG, MANIFEST]);
    expect(host.mode(MANIFEST)).toBe(0o600);
  });

  it('changes whenever the config does, so that the kubelet restarts the pod', async () => {
    const host = tempHost();
    const file = fileWith(CONFIG_HEAD);
    const steps = [() => run(host, {}, file), () => run(host, {}, file), () => run(host, {})];
    const seen = new Set<string>();
    for (const step of steps) {
      await step();
      seen.add(host.read(MANIFEST));
      host.write(CONFIG, `${host.read(CONFIG)}parallelism: 3\n`);
    }
    expect(seen.size).toBe(3);
  });

  it('has its Policy file converted, and its Policy ConfigMap dropped when that is asked for', async () => {
    const policy = {
      kind: 'Policy',
      apiVersion: 'v1',
      priorities: [],
      extenders: [{ urlPrefix: 'http://10.0.0.1', filterVerb: 'f', ignorable: true }],
    };
    const flags = ['--policy-config-file=/opt/own/policy.json', '--policy-configmap', 'old'];
    const host = tempHost({
      [MANIFEST]: mounting(manifestFor({ release: '1.22', flags }), '/opt/own'),
      '/opt/own/policy.json': JSON.stringify(policy),
    });
    expect(rulesOf(await run(host, { with: ['topolvm'], discard: ['policy'] }))).toEqual([
      'info host/policy-converted',
      'warning host/policy-lost',
    ]);
    expect(host.yaml(TOPOLVM_CONFIG).extenders.map(({ filterVerb }: any) => filterVerb)).toEqual(['f', 'predicate']);
    expect(containerOf(host).command.join(' ')).not.toMatch(/policy|old/);
  });
});

describe('checking first', () => {
  it.each([
    ['parallelism: 0\n', 'error kube-scheduler/invalid-value'],
    ['clientConnection: {kubeconfig: /elsewhere.conf}\n', 'error host/not-mounted'],
  ])('refuses %j', async (text, rule) => {
    const host = tempHost();
    expect(rulesOf(await run(host, {}, fileWith(CONFIG_HEAD + text)).catch((error) => error))).toContain(rule);
    expect(history(host)).toEqual([]);
  });

  it('only warns of a fault that the host already had, when nothing restarts', async () => {
    const host = tempHost({ [MANIFEST]: manifestFor({ flags: ['--port=0'] }) });
    expect(rulesOf(await run(host, {}))).toEqual(['warning host/dropped-flag']);
  });

  it('writes nothing when the answer is no, or the host changes while it asks', async () => {
    const host = tempHost();
    await expect(run(host, { with: ['topolvm'], confirm: () => false })).rejects.toThrow('cancelled');
    const confirm = () => (host.write(MANIFEST, `${manifestFor()}# edited\n`), true);
    await expect(run(host, { with: ['topolvm'], confirm })).rejects.toThrow(/the host has changed/);
    expect(history(host)).toEqual([]);
  });
});

describe("TAS's client certificate", () => {
  it("has no privileges and a key of its own, and the CA's key stays where it is", async () => {
    const host = tempHost(ca);
    const result = await run(host, { with: ['tas'] });
    expect(certificateOf(host)).toMatchObject({
      subject: 'CN=stowage:extender-client',
      ca: false,
      keyUsage: ['1.3.6.1.5.5.7.3.2'],
    });
    expect(host.mode('/etc/certs/client.key')).toBe(0o600);
    expect(host.yaml(CONFIG).extenders[0].tlsConfig).toEqual({
      caFile: '/host/certs/tas-ca.crt',
      certFile: '/host/certs/client.crt',
      keyFile: '/host/certs/client.key',
    });
    expect(JSON.stringify([result, await undo(host)])).not.toContain('PRIVATE KEY');
  });

  it('comes from a named CA, which a later apply does not undo', async () => {
    const files = { certificate: '/opt/ca.crt', key: '/opt/ca.key' };
    const host = tempHost({ ...ca, ...(await caFiles({ name: 'own', files, type: 'ec' })) });
    await run(host, { with: ['tas'] });
    await run(host, { with: ['tas'], tas: { caCert: files.certificate, caKey: files.key } });
    expect((await run(host, { with: ['tas'] })).id).toBeNull();
    expect(certificateOf(host).issuer).toBe('CN=own');
    expect(host.read('/etc/certs/tas-ca.crt')).toBe(host.read(files.certificate));
    expect(host.yaml(CONFIG).extenders[0].tlsConfig.serverName).toBeUndefined();
  });

  it('is warned of before it expires, and renewed by any apply with a restart', async () => {
    const host = tempHost(ca);
    await run(host, { with: ['tas'] });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 340 * DAY });
    expect(rulesOf(await check([], host))).toEqual(['warning host/certificate-expiry']);
    expect((await run(host, {})).changes.map(({ file }) => file)).toEqual([
      '/etc/certs/client.key',
      '/etc/certs/client.crt',
      MANIFEST,
    ]);
    expect(rulesOf(await check([], host))).toEqual([]);
  });

  it("replaces the script's copy of the CA's key without backing it up, and can still be rolled back", async () => {
    const host = tempHost({
      ...ca,
      '/etc/certs/client.crt': ca[CA.certificate]!,
      '/etc/certs/client.key': ca[CA.key]!,
    });
    const before = host.tree();
    const { backup } = await run(host, { with: ['tas'] });
    expect(certificateOf(host).ca).toBe(false);
    expect(fs.readdirSync(backup!).map((name) => fs.readFileSync(`${backup}/${name}`, 'utf8'))).not.toContain(
      ca[CA.key],
    );
    await undo(host);
    expect(host.tree()).toEqual(before);
  });
});

describe('rollback', () => {
  async function changedTwice() {
    const host = tempHost(ca);
    const trees = [host.tree()];
    for (const preset of ['topolvm', 'tas'] as const) {
      await run(host, { with: [preset] });
      trees.push(host.tree());
    }
    return { host, trees };
  }

  it('walks back one change at a time', async () => {
    const { host, trees } = await changedTwice();
    for (const tree of [trees[1], trees[0]]) {
      await undo(host);
      expect(host.tree()).toEqual(tree);
    }
    expect(history(host).map(({ status }) => status)).toEqual(['rolled-back', 'rolled-back', 'applied', 'applied']);
    await expect(undo(host)).rejects.toThrow('there is no change to roll back');
  });

  it('to an id undoes the later changes too, and the folders that they made', async () => {
    const { host, trees } = await changedTwice();
    await undo(host, 1);
    expect(host.tree()).toEqual(trees[0]);
    expect(['/etc/certs', '/var/lib/kubelet'].filter((folder) => fs.existsSync(host.at(folder)))).toEqual([]);
  });

  it("stops before someone's later edit; forced, it keeps that among the backups", async () => {
    const { host, trees } = await changedTwice();
    const edited = `${host.read(MANIFEST)}# mine\n`;
    host.write(MANIFEST, edited);
    await expect(undo(host)).rejects.toThrow(/was edited after change 2/);
    const { backup } = await undo(host, undefined, true);
    expect(host.tree()).toEqual(trees[1]);
    expect(fs.readdirSync(backup!).map((name) => fs.readFileSync(`${backup}/${name}`, 'utf8'))).toContain(edited);
  });

  it('refuses an altered backup', async () => {
    const host = tempHost();
    const { backup } = await run(host, { with: ['topolvm'] });
    for (const name of fs.readdirSync(backup!)) fs.appendFileSync(`${backup}/${name}`, '#');
    await expect(undo(host)).rejects.toThrow(/backup is missing or altered/);
  });
});
