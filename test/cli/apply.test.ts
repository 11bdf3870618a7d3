import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { apply, history, rollback } from '../../src/index.ts';
import { stowage, tempFolder } from '../support/cli.ts';
import { CA, caFiles, CONFIG, CONFIG_HEAD, MANIFEST, manifestFor, tempHost, TOPOLVM_CONFIG } from '../support/host.ts';

const ca = await caFiles();
const STORED = path.resolve(import.meta.dirname, '../fixtures/stored');
const NOW = ['--yes', '--no-wait'];

describe('plan on a host', () => {
  it("compares with the host's config, shows diffs and what an upgrade erases, and writes nothing", async () => {
    const host = tempHost(ca);
    await apply([], { root: host.root, with: ['topolvm'], wait: false });
    const before = host.tree();
    const { code, stdout } = await stowage(['plan', '--root', host.root, '--with', 'tas', '--exit-code']);
    expect(code).toBe(3);
    expect(stdout).toContain(`Config, against ${host.at(TOPOLVM_CONFIG)}`);
    expect(stdout).toContain('+  dnsPolicy: ClusterFirstWithHostNet');
    expect(stdout).toMatch(/kubeadm upgrade would erase\n.*--config=.*volume certdir.*\n.*dnsPolicy/);
    expect(host.tree()).toEqual(before);
  });

  it('writes its page into the folder that --kubeadm-out makes', async () => {
    const cwd = tempFolder();
    const flags = ['--with=tas', '--kubeadm-out=out', '--html=out/plan.html'];
    expect((await stowage(['plan', '--root', tempHost(ca).root, ...flags], { cwd })).code).toBe(0);
    expect(fs.readdirSync(`${cwd}/out`)).toContain('plan.html');
  });

  it('saves a plan without keys, which apply refuses once the host has changed', async () => {
    const host = tempHost(ca);
    const [certData, keyData] = [CA.certificate, CA.key].map((file) => btoa(ca[file]!));
    const inline = `extenders: [{urlPrefix: "https://a", filterVerb: f, ignorable: true, tlsConfig: {certData: ${certData}, keyData: ${keyData}}}]\n`;
    const cwd = tempFolder({ 'new.yaml': CONFIG_HEAD + inline });
    const planned = await stowage(
      ['plan', 'new.yaml', '--root', host.root, '--with=tas', '--out', 'saved', '-o', 'json'],
      { cwd },
    );
    const told = planned.stdout + fs.readFileSync(`${cwd}/saved`, 'utf8');
    for (const secret of ['PRIVATE KEY', keyData!.slice(100, 140)]) expect(told).not.toContain(secret);

    host.write(MANIFEST, `${manifestFor()}# edited\n`);
    expect(await stowage(['apply', 'saved', ...NOW], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('the host has changed'),
    });
    host.write(MANIFEST, manifestFor());
    const applied = await stowage(['apply', 'saved', ...NOW, '-o', 'json'], { cwd });
    expect(JSON.parse(applied.stdout).changes).toEqual(JSON.parse(planned.stdout).changes);
    expect(host.mode(CONFIG)).toBe(0o600);
  });
});

it('apply shows the diff, but writes nothing without a terminal or --yes', async () => {
  const host = tempHost();
  const run = await stowage(['apply', '--root', host.root, '--with', 'topolvm', '--no-wait']);
  expect(run).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('+    - --config='),
    stderr: expect.stringContaining('--yes'),
  });
  expect(history(host)).toEqual([]);
});

describe('format version 1', () => {
  it('of a saved plan is still applied, and a newer one is refused', async () => {
    const host = tempHost();
    await apply([`${STORED}/plan-v1.json`], { root: host.root, wait: false });
    expect(host.yaml(TOPOLVM_CONFIG).extenders).toHaveLength(1);
    host.write(
      '/newer',
      fs.readFileSync(`${STORED}/plan-v1.json`, 'utf8').replace('"formatVersion": 1', '"formatVersion": 3'),
    );
    await expect(apply([host.at('/newer')], { root: host.root, wait: false })).rejects.toThrow(/format version 3/);
  });

  it('of the history is still rolled back', async () => {
    const host = tempHost({ '/etc/example': 'new\n' });
    fs.cpSync(`${STORED}/history-v1`, host.at('/var/lib/stowage/history'), { recursive: true });
    expect(history(host)).toMatchObject([{ id: 1, status: 'applied', files: ['/etc/example'] }]);
    await rollback(1, { root: host.root, wait: false });
    expect(host.tree()['/etc/example']).toBe('640 old\n');
  });
});

describe('configure-scheduler', () => {
  const INPUT = 'deploy/extender-configuration/scheduler-config.yaml';
  const config = `${CONFIG_HEAD.replace('/v1', '/XVERSIONX')}extenders:
  - urlPrefix: https://tas.ns.svc.cluster.local:9001
    filterVerb: scheduler/filter
    ignorable: true
    tlsConfig: {certFile: /host/certs/client.crt, keyFile: /host/certs/client.key}
`;
  const deployment = '# On the control-plane.\nkey: node-role.kubernetes.io/control-plane\n';
  const checkout = () => tempFolder({ [INPUT]: config, 'deploy/tas-deployment.yaml': deployment });

  it.each([
    ['1.20', 'v1beta1', 'master'],
    ['1.23', 'v1beta2', 'master'],
    ['1.34', 'v1', 'control-plane'],
  ])("on %s has the script's effects, with %s and %s", async (release, version, label) => {
    const [host, cwd] = [tempHost({ ...ca, [MANIFEST]: manifestFor({ release }) }), checkout()];
    expect((await stowage(['configure-scheduler', '--root', host.root, ...NOW], { cwd })).code).toBe(0);
    const { spec } = host.yaml(MANIFEST);
    expect(spec.containers[0].command).toContain('--config=/etc/kubernetes/scheduler-config.yaml');
    expect(spec.volumes.map(({ name }: any) => name)).toEqual(['kubeconfig', 'certdir', 'schedulerconfig']);
    expect(spec.dnsPolicy).toBe('ClusterFirstWithHostNet');
    expect(host.yaml('/etc/kubernetes/scheduler-config.yaml').apiVersion).toBe(
      `kubescheduler.config.k8s.io/${version}`,
    );
    expect(host.read('/etc/certs/client.key')).not.toBe(ca[CA.key]);
    expect(fs.readFileSync(`${cwd}/deploy/tas-deployment.yaml`, 'utf8')).toBe(
      deployment.replace('io/control-plane', `io/${label}`),
    );
    expect(fs.readFileSync(`${cwd}/${INPUT}`, 'utf8')).toBe(config);
  });

  it('shows, asks about and backs up a deployment outside the root, though the host needs nothing', async () => {
    const host = tempHost({ ...ca, [MANIFEST]: manifestFor({ release: '1.22' }) });
    const run = (cwd: string, ...args: string[]) =>
      stowage(['configure-scheduler', '--root', host.root, ...args], { cwd });
    await run(checkout(), ...NOW);
    const cwd = checkout();
    const asked = await run(cwd, '--no-wait');
    expect(asked).toMatchObject({ code: 2, stdout: expect.stringContaining('+key: node-role.kubernetes.io/master') });
    expect(fs.readFileSync(`${cwd}/deploy/tas-deployment.yaml`, 'utf8')).toBe(deployment);
    const { backup } = JSON.parse((await run(cwd, ...NOW, '-o', 'json')).stdout);
    expect(fs.readdirSync(backup).map((name) => fs.readFileSync(`${backup}/${name}`, 'utf8'))).toEqual([deployment]);
  });

  it('-t touches only the files given', async () => {
    const [host, cwd] = [tempHost({ ...ca, '/mock/pod.yaml': manifestFor({ release: '1.22' }) }), checkout()];
    const outside = () => Object.entries(host.tree()).filter(([file]) => !file.startsWith('/mock/'));
    const before = outside();
    const run = (...args: string[]) => stowage(['configure-scheduler', '--root', host.root, '-t', ...args], { cwd });
    expect(await run('-m', '/mock/pod.yaml')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Give -m, -f and -d'),
    });
    expect((await run('-m', '/mock/pod.yaml', '-f', INPUT, '-d', '/mock')).code).toBe(0);
    expect(host.read('/mock/pod.yaml')).toContain('--config=/mock/scheduler-config.yaml');
    expect([outside(), fs.existsSync(host.at('/var'))]).toEqual([before, false]);
    expect(fs.readFileSync(`${cwd}/deploy/tas-deployment.yaml`, 'utf8')).toBe(deployment);
  });

  it('does not install the config over its input', async () => {
    const host = tempHost({ ...ca, '/etc/kubernetes/in.yaml': config });
    const run = await stowage(
      ['configure-scheduler', '--root', host.root, '-f', host.at('/etc/kubernetes/in.yaml'), ...NOW],
      { cwd: host.root },
    );
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('would overwrite the input') });
  });
});
