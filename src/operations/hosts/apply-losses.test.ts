import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createAuthority } from '../../../test/support/certificates.ts';
import { tempFolder } from '../../../test/support/cli.ts';
import {
  CA,
  caFiles,
  CONFIG,
  CONFIG_HEAD,
  MANIFEST,
  manifestFor,
  tempHost,
  TOPOLVM_CONFIG,
  type TempHost,
} from '../../../test/support/host.ts';
import { apply } from '../apply.ts';
import { check } from '../check.ts';
import { configureScheduler } from '../configure-scheduler.ts';
import { plan } from '../plan.ts';

const ca = await caFiles({ type: 'ec' });
const other = await (await createAuthority()).issue();
const run = ({ root }: TempHost, options: object, ...files: string[]) =>
  apply(files, { root, wait: false, ...options });
const config = (text = '') => `${tempFolder({ 'given.yaml': CONFIG_HEAD + text })}/given.yaml`;
const extender = (url: string, resource = 'example.com/a') =>
  `extenders: [{urlPrefix: '${url}', filterVerb: f, managedResources: [{name: ${resource}}]}]\n`;

/** The change is refused by this rule and writes nothing, until `discard` is given. */
async function expectLoss(host: TempHost, rule: string, discard: string, change: (options: object) => Promise<any>) {
  const before = host.tree();
  const { findings } = await change({}).catch((error) => error);
  expect(findings.filter(({ severity }: any) => severity === 'error')).toMatchObject([
    { rule, hint: expect.stringContaining(`--discard ${discard}`) },
  ]);
  expect(host.tree()).toEqual(before);
  expect((await change({ discard: [discard] })).findings).toContainEqual(
    expect.objectContaining({ rule, severity: 'warning' }),
  );
  expect(host.tree()).not.toEqual(before);
}

describe('an installed extender', () => {
  async function withTopolvm() {
    const host = tempHost(ca);
    await run(host, { with: ['topolvm'], topolvm: { url: 'http://127.0.0.1:7000' } });
    return host;
  }

  it('is not dropped by apply, configure-scheduler or a saved plan', async () => {
    const changes = [
      (host: TempHost, options: object) => run(host, options, config()),
      ({ root }: TempHost, options: object) => configureScheduler({ root, file: config(), wait: false, ...options }),
      async (host: TempHost, options: object) => {
        const out = `${tempFolder()}/saved`;
        await plan([config()], { root: host.root, out, discard: ['extenders'] });
        return run(host, options, out);
      },
    ];
    for (const change of changes) {
      const host = await withTopolvm();
      await expectLoss(host, 'host/extender-lost', 'extenders', (options) => change(host, options));
    }
  });

  it('keeps its settings under --with, goes under --without, and only makes check warn', async () => {
    const host = await withTopolvm();
    expect((await check([config()], host)).findings).toMatchObject([
      { rule: 'host/extender-lost', severity: 'warning' },
    ]);
    await run(host, { with: ['topolvm'] }, config('parallelism: 4\n'));
    expect(host.yaml(TOPOLVM_CONFIG)).toMatchObject({
      parallelism: 4,
      extenders: [{ urlPrefix: 'http://127.0.0.1:7000' }],
    });
    await run(host, { without: ['topolvm'] }, config());
    expect(host.yaml(TOPOLVM_CONFIG).extenders).toBeUndefined();
  });

  it('of any other kind may move or manage other resources, but not give way to another', async () => {
    const host = tempHost();
    await run(host, {}, config(extender('http://10.0.0.1')));
    await run(host, {}, config(extender('http://10.0.0.2')));
    await run(host, {}, config(extender('http://10.0.0.2/', 'example.com/b')));
    const file = config(extender('http://10.0.0.3'));
    await expectLoss(host, 'host/extender-lost', 'extenders', (options) => run(host, options, file));
  });

  it('keeps its other resources under --topolvm-legacy', async () => {
    const host = tempHost();
    const file = config(extender('http://10.0.0.1', 'example.com/a}, {name: topolvm.io/capacity'));
    await run(host, { with: ['topolvm'], topolvm: { legacy: true } }, file);
    expect(host.yaml(TOPOLVM_CONFIG).extenders[0].managedResources).toEqual([
      { name: 'example.com/a' },
      { name: 'topolvm.cybozu.com/capacity' },
    ]);
  });
});

it('a profile is not dropped, not even the one that a host without a config has', async () => {
  const host = tempHost();
  const file = config('profiles: [{schedulerName: packer}]\n');
  await expectLoss(host, 'host/profile-lost', 'profiles', (options) => run(host, options, file));
  await expectLoss(host, 'host/profile-lost', 'profiles', (options) => run(host, options, config()));
});

describe('a Policy', () => {
  it('in a ConfigMap is not dropped', async () => {
    const host = tempHost({ [MANIFEST]: manifestFor({ release: '1.22', flags: ['--policy-configmap=p'] }) });
    await expectLoss(host, 'host/policy-lost', 'policy', (options) => run(host, { with: ['topolvm'], ...options }));
  });

  it('in a file gives way only to a config that holds it', async () => {
    const file = '/etc/kubernetes/policy.json';
    const manifest = manifestFor({ release: '1.22', flags: [`--policy-config-file=${file}`] })
      .replace('    volumeMounts:\n', `$&    - {name: own, mountPath: ${file}}\n`)
      .replace('  volumes:\n', `$&  - {name: own, hostPath: {path: ${file}}}\n`);
    const policy = JSON.stringify({ kind: 'Policy', apiVersion: 'v1', priorities: [] });
    const [converted, same, host] = [1, 2, 3].map(() => tempHost({ [MANIFEST]: manifest, [file]: policy }));
    await run(converted!, { with: ['topolvm'] });
    expect((await run(same!, {}, converted!.at(TOPOLVM_CONFIG))).id).toBe(1);
    host!.write('/empty.yaml', CONFIG_HEAD.replace('/v1', '/v1beta2'));
    await expectLoss(host!, 'host/policy-lost', 'policy', (options) => run(host!, options, host!.at('/empty.yaml')));
  });
});

describe("another program's files", () => {
  it.each([
    { '/etc/certs/client.crt': other.cert, '/etc/certs/client.key': other.key },
    { '/etc/certs/client.key': 'an encrypted key' },
    { '/etc/certs/client.crt': other.cert },
  ])('are not replaced by the client certificate, case %#', async (files) => {
    const host = tempHost({ ...ca, ...files });
    await expectLoss(host, 'host/key-replaced', 'keys', (options) => run(host, { with: ['tas'], ...options }));
  });

  it('are not replaced by the config', async () => {
    const host = tempHost({ [CONFIG]: 'listen: :8000\n' });
    await expect(run(host, {}, config())).rejects.toThrow('which is not a KubeSchedulerConfiguration');
  });
});

it("TAS's server CA and name outlast a renewal and a move to another folder", async () => {
  const files = { certificate: '/opt/ca.crt', key: '/opt/ca.key' };
  const host = tempHost({ ...ca, ...(await caFiles({ name: 'own', files, type: 'ec' })) });
  const named = { caCert: files.certificate, caKey: files.key };
  await run(host, { with: ['tas'], tas: { ...named, serverCa: CA.certificate, serverName: 'tas.example' } });
  expect((await run(host, { with: ['tas'], tas: named })).id).toBeNull();
  await expect(run(host, { with: ['tas'], tas: { certDir: '/etc/tas' } })).rejects.toThrow("not from the cluster's CA");
  await run(host, { with: ['tas'], tas: { ...named, certDir: '/etc/tas' } });
  expect(fs.readFileSync(host.at('/etc/tas/tas-ca.crt'), 'utf8')).toBe(ca[CA.certificate]);
  expect(host.yaml(CONFIG).extenders[0].tlsConfig.serverName).toBe('tas.example');
});

it('--discard takes only what it knows', async () => {
  await expect(run(tempHost(), { discard: ['extender'] })).rejects.toMatchObject({
    hint: expect.stringContaining('extenders'),
  });
});
