import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../../../../test/support/cli.ts';
import { CA, caFiles, CONFIG, CONFIG_HEAD, MANIFEST, manifestFor, tempHost } from '../../../../test/support/host.ts';
import { apply } from '../../apply.ts';
import { check } from '../../check.ts';

const [ca, otherCa] = await Promise.all([caFiles({ type: 'ec' }), caFiles({ type: 'ec' })]);
const API_SERVER = '/etc/kubernetes/manifests/kube-apiserver.yaml';
const apiServer = (...flags) =>
  JSON.stringify({
    kind: 'Pod',
    metadata: { name: 'kube-apiserver' },
    spec: { containers: [{ name: 'kube-apiserver', image: 'api:v1.34.0', command: ['kube-apiserver', ...flags] }] },
  });

async function driftOf(hosts, options = {}) {
  const { findings } = await check([], { hosts: hosts.map(({ root }) => ({ root })), ...options });
  const named = (text) => hosts.reduce((result, { root }, index) => result.replaceAll(root, 'ABC'[index]), text);
  return findings
    .filter(({ rule }) => rule.endsWith('-drift'))
    .map(({ rule, message }) => `${rule}: ${named(message)}`);
}

const withConfig = (text) => {
  const host = tempHost();
  const file = path.join(tempFolder({ 'c.yaml': CONFIG_HEAD + text }), 'c.yaml');
  return apply([file], { root: host.root, wait: false }).then(() => host);
};

describe('hosts that agree', () => {
  it('may each have their own address, port and client certificate, and write flags in any order or form', async () => {
    const hosts = [1, 2, 3].map((n) => {
      const flags =
        n === 1
          ? ['--v=2', '--feature-gates=A=true,B=true']
          : ['--feature-gates=B=true', '--feature-gates=A=true', '--v=1', '--v=2'];
      const own = apiServer(`--advertise-address=10.0.0.${n}`, `--bind-address=10.0.0.${n}`, ...flags);
      return tempHost({ ...ca, [MANIFEST]: manifestFor({ port: 20000 + n }), [API_SERVER]: own });
    });
    await apply([], { hosts: hosts.map(({ root }) => ({ root })), with: ['tas'], wait: false });
    expect(await driftOf(hosts)).toEqual([]);
  });

  it('may spell one config differently', async () => {
    expect(await driftOf([await withConfig('parallelism: 16 # the default\n'), await withConfig('')])).toEqual([]);
  });
});

describe('a host that differs from most', () => {
  it('in its config is told the settings', async () => {
    const hosts = [await withConfig('parallelism: 8\n'), await withConfig(''), await withConfig('')];
    expect(await driftOf(hosts)).toEqual([
      "host/config-drift: the scheduler's config on A differs from that on B, C: parallelism is 8 in place of 16",
    ]);
    const { hosts: each } = await check([], { hosts: hosts.map(({ root }) => ({ root })) });
    expect(each.map(({ findings }) => findings.map(({ file }) => file))).toEqual([[hosts[0].at(CONFIG)], [], []]);
    expect(await driftOf(hosts, { ignore: ['host/config-drift'] })).toEqual([]);
  });

  it('in a flag, an image or a whole component is named, without a secret', async () => {
    const token = (secret) => `--hook=https://me:${secret}@hook.example`;
    const hosts = [
      tempHost({ [API_SERVER]: apiServer(token('hunter2')) }),
      tempHost({ [API_SERVER]: apiServer(token('hunter3')), [MANIFEST]: manifestFor({ flags: ['--v=4'] }) }),
      tempHost({ [MANIFEST]: manifestFor().replace('v1.34.0', 'v1.34.1') }),
    ];
    expect(await driftOf(hosts)).toEqual([
      expect.stringMatching(
        /^host\/flag-drift: --hook of kube-apiserver is \S+\*\*\*@hook.example on B, but \S+\*\*\*\S+ on A$/,
      ),
      'host/flag-drift: --v of kube-scheduler is 4 on B, but missing on A, C',
      'host/image-drift: the image of kube-apiserver is missing on C, but api:v1.34.0 on A, B',
      expect.stringMatching(
        /^host\/image-drift: the image of kube-scheduler is \S+v1.34.1 on C, but \S+v1.34.0 on A, B$/,
      ),
    ]);
  });

  it('in its CA, or in who signed its client certificate, is found though the names are equal', async () => {
    const hosts = [tempHost(ca), tempHost(ca), tempHost(otherCa)];
    await apply([], { hosts: hosts.map(({ root }) => ({ root })), with: ['tas'], wait: false });
    expect(await driftOf(hosts)).toEqual([
      expect.stringMatching(/^host\/certificate-drift: the cluster CA is CN=kubernetes \(SHA-256 \S+\) on C, but/),
      expect.stringMatching(/^host\/certificate-drift: the CA of the extender https:\S+ is .* on C, but/),
    ]);
    hosts[2].write(CA.certificate, ca[CA.certificate]);
    expect((await driftOf(hosts)).at(-1)).toMatch(
      /signed by CN=kubernetes on C, but .* signed by the cluster CA on A, B$/,
    );
  });
});

it('a host with a broken manifest is reported, and the others are still compared', async () => {
  const hosts = [
    tempHost({ [MANIFEST]: 'spec: [' }),
    tempHost(),
    tempHost({ [MANIFEST]: manifestFor({ flags: ['--v=4'] }) }),
  ];
  const { findings } = await check([], { hosts: hosts.map(({ root }) => ({ root })) });
  expect(findings.map(({ rule }) => rule)).toEqual(['host/manifest', 'host/image-drift', 'host/flag-drift']);
});
