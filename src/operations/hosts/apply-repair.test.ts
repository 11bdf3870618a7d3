import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../../../test/support/cli.ts';
import {
  CA,
  caFiles,
  CONFIG,
  CONFIG_HEAD,
  KUBECONFIG,
  MANIFEST,
  manifestFor,
  tempHost,
} from '../../../test/support/host.ts';
import { apply } from '../apply.ts';
import { configureScheduler } from '../configure-scheduler.ts';
import { plan } from '../plan.ts';
import { rollback } from '../rollback.ts';

/** A host whose config was then overwritten, or deleted. */
async function damagedHost(text?: string) {
  const host = tempHost();
  const good = `${tempFolder({ 'good.yaml': `${CONFIG_HEAD}parallelism: 4\n` })}/good.yaml`;
  const options = { root: host.root, wait: false };
  await apply([good], options);
  if (text === undefined) fs.rmSync(host.at(CONFIG));
  else host.write(CONFIG, text);
  return { host, good, options };
}

describe('a host whose config is damaged', () => {
  it.each([undefined, '', '- a\n', 'profiles: [\n', `${CONFIG_HEAD}profilez: 1\n`])(
    'is planned and repaired with a file: %j',
    async (text) => {
      const { host, good, options } = await damagedHost(text);
      expect((await plan([good], options)).changes.map(({ file }) => file)).toContain(CONFIG);
      await apply([good], options);
      expect(host.yaml(CONFIG).parallelism).toBe(4);
    },
  );

  it.each(['', '- a\n', '# all gone\n'])('refuses a bare apply with a finding at the config: %j', async (text) => {
    const { host, options } = await damagedHost(text);
    await expect(apply([], options)).rejects.toMatchObject({
      findings: expect.arrayContaining([expect.objectContaining({ severity: 'error', file: host.at(CONFIG) })]),
    });
    expect(host.read(CONFIG)).toBe(text);
  });

  it('is not restarted on the defaults by a bare apply, nor by a preset unless that is asked for', async () => {
    const { options } = await damagedHost();
    expect(await apply([], options)).toMatchObject({ id: null, findings: [{ rule: 'host/missing-file' }] });
    await expect(apply([], { ...options, with: ['topolvm'] })).rejects.toMatchObject({
      findings: [{ rule: 'host/config-replaced', severity: 'error' }],
    });
    expect((await apply([], { ...options, with: ['topolvm'], discard: ['config'] })).findings).toMatchObject([
      { rule: 'host/config-replaced', severity: 'warning' },
    ]);
  });
});

describe('a host that was edited by hand', () => {
  it('keeps its kubeconfig when --config names it by mistake', async () => {
    const host = tempHost({ [MANIFEST]: manifestFor({ flags: [`--config=${KUBECONFIG}`] }) });
    const good = `${tempFolder({ 'good.yaml': CONFIG_HEAD })}/good.yaml`;
    await expect(apply([good], { root: host.root, wait: false })).rejects.toThrow(/which is a kubeconfig/);
  });

  it('keeps every one of its --feature-gates through kubeadm', async () => {
    const host = tempHost({ [MANIFEST]: manifestFor({ flags: ['--feature-gates=A=true', '--feature-gates=B=true'] }) });
    const { upgrade } = await plan([], { root: host.root });
    expect(upgrade?.erases).toMatchObject([{ setting: '--feature-gates=A=true,B=true' }]);
  });

  it('is told of the stock flags that kubeadm would put back, where that changes anything', async () => {
    const host = tempHost({ [MANIFEST]: manifestFor().replace(/.*--(bind-address|leader-elect)=.*\n/g, '') });
    const removals = async (...configs: string[]) =>
      (await plan(configs, { root: host.root })).upgrade!.erases.flatMap(
        ({ setting }) => /removal of (.*)/.exec(setting)?.[1] ?? [],
      );
    expect(await removals()).toEqual(['--bind-address=127.0.0.1']);
    host.write('/alone.yaml', `${CONFIG_HEAD}leaderElection: {leaderElect: false}\n`);
    expect(await removals(host.at('/alone.yaml'))).toEqual(['--bind-address=127.0.0.1', '--leader-elect=true']);
  });

  it("does not get the CA's key into its backups when a rollback is forced over the script's copy", async () => {
    const ca = await caFiles({ type: 'ec' });
    const host = tempHost(ca);
    const options = { root: host.root, wait: false };
    await apply([], { ...options, with: ['tas'] });
    host.write('/etc/certs/client.key', ca[CA.key]!);
    const { backup } = await rollback(undefined, { ...options, force: true });
    const kept = fs.readdirSync(backup!).map((name) => fs.readFileSync(`${backup}/${name}`, 'utf8'));
    expect(kept).toContain(ca[CA.certificate]);
    expect(kept).not.toContain(ca[CA.key]);
  });

  it('is not given a certificate on top of its key', async () => {
    const tls = '{certFile: /host/certs/both.pem, keyFile: /host/certs/both.pem}';
    const text = `${CONFIG_HEAD}extenders: [{urlPrefix: 'https://10.0.0.1', enableHTTPS: true, tlsConfig: ${tls}}]\n`;
    const file = `${tempFolder({ 'tas.yaml': text })}/tas.yaml`;
    const { root } = tempHost(await caFiles({ type: 'ec' }));
    await expect(configureScheduler({ root, file, wait: false })).rejects.toThrow(/would both be written/);
  });
});

describe('a slip on the command line', () => {
  it('does not save a plan over its input or the host, or where the kubelet would read it', async () => {
    const { host, good, options } = await damagedHost(CONFIG_HEAD);
    const before = [host.tree(), fs.readFileSync(good, 'utf8')];
    for (const out of [good, host.at(MANIFEST), host.at(CONFIG)]) {
      await expect(plan([good], { ...options, out })).rejects.toThrow(/is not a saved plan|manifests folder/);
    }
    for (const key of ['out', 'kubeadmOut']) {
      await expect(plan([good], { ...options, [key]: host.at(`${MANIFEST}.new`) })).rejects.toThrow(/manifests folder/);
    }
    expect([host.tree(), fs.readFileSync(good, 'utf8')]).toEqual(before);
  });

  it("is warned of when --kube-version is not the image's", async () => {
    const { findings } = await plan([], { root: tempHost().root, with: ['topolvm'], kubeVersion: 22 });
    expect(findings).toMatchObject([{ rule: 'host/other-release', severity: 'warning' }]);
  });
});
