import https from 'node:https';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../../../test/support/cli.ts';
import {
  CA,
  caFiles,
  CONFIG_HEAD,
  KUBECONFIG,
  MANIFEST,
  manifestFor,
  serve,
  tempHost,
} from '../../../test/support/host.ts';
import { apply } from '../apply.ts';
import { check } from '../check.ts';

const ca = await caFiles();
const OWN = '/srv/scheduler/config.yaml';
const CONNECTED = `${CONFIG_HEAD}clientConnection: {kubeconfig: ${KUBECONFIG}}\n`;
const extender = (fields: string) => `${CONNECTED}extenders: [{filterVerb: f, ${fields}}]\n`;
const TLS = extender('urlPrefix: "https://a", ignorable: true, tlsConfig: {certFile: /in/c.crt, keyFile: /in/c.key}');

/** /srv/scheduler is mounted at /in. */
function manifest(flags: string[] = [], release = '1.34') {
  return manifestFor({ release, flags: ['--config=/in/config.yaml', ...flags] })
    .replace('    volumeMounts:\n', '$&    - {name: own, mountPath: /in}\n')
    .replace('  volumes:\n', '$&  - {name: own, hostPath: {path: /srv/scheduler}}\n');
}
const second = manifestFor().replace('  name: kube-scheduler\n  namespace', '  name: second\n  namespace');

describe('check --root', () => {
  it.each<[string, Record<string, string>, string[]]>([
    ['a sound host', {}, []],
    ['a config outside every mount', { [MANIFEST]: manifestFor({ flags: [`--config=${OWN}`] }) }, ['not-mounted']],
    [
      'a mounted config that is not there',
      { [MANIFEST]: manifest().replace('/in/config', '/in/other') },
      ['missing-file'],
    ],
    [
      'a hostPath that must exist',
      { [MANIFEST]: manifest().replace('  volumes:\n', '$&  - {name: x, hostPath: {path: /x, type: Directory}}\n') },
      ['missing-file'],
    ],
    ['no kubeconfig in the config', { [OWN]: CONFIG_HEAD }, ['no-kubeconfig']],
    ['a silenced flag', { [MANIFEST]: manifest(['--kube-api-qps=200']) }, ['silenced-flag']],
    [
      'a silenced flag that the config repeats',
      { [MANIFEST]: manifest(['--profiling=false']), [OWN]: `${CONNECTED}enableProfiling: false\n` },
      [],
    ],
    [
      'a flag that overrides the config',
      { [OWN]: `${CONNECTED}leaderElection: {leaderElect: false}\n` },
      ['overriding-flag'],
    ],
    ['a dropped flag', { [MANIFEST]: manifest(['--logtostderr']) }, ['dropped-flag']],
    ['that flag on an older release', { [MANIFEST]: manifest(['--logtostderr'], '1.25') }, []],
    [
      '--port=0, which a config silences',
      { [MANIFEST]: manifest(['--port=0'], '1.22'), [OWN]: CONNECTED.replace('/v1', '/v1beta2') },
      ['silenced-flag'],
    ],
    ['two configs', { [MANIFEST]: manifest(['--config=/in/config.yaml']) }, ['repeated-config']],
    ['a stray backup', { [`${MANIFEST}.bak`]: manifest() }, ['stray-manifest']],
    ['a hidden backup', { '/etc/kubernetes/manifests/.old.yaml': manifest() }, []],
    ['a second scheduler on the same lease', { '/etc/kubernetes/manifests/second.yaml': second }, ['shared-lease']],
    [
      'one on its own lease',
      {
        '/etc/kubernetes/manifests/second.yaml': second.replace('leader-elect=true', 'leader-elect-resource-name=own'),
      },
      [],
    ],
    [
      "the CA's folder mounted",
      {
        [MANIFEST]: manifest().replace('path: /srv/scheduler', 'path: /etc/kubernetes'),
        '/etc/kubernetes/config.yaml': CONNECTED,
      },
      ['ca-key-mounted'],
    ],
    [
      "a copy of the CA's key",
      { [OWN]: TLS, '/srv/scheduler/c.crt': ca[CA.certificate]!, '/srv/scheduler/c.key': ca[CA.key]! },
      ['ca-key-mounted', 'key-mode'],
    ],
    ["an extender's missing files", { [OWN]: TLS }, ['missing-file', 'missing-file']],
    [
      'files that are no key pair',
      { [OWN]: TLS, '/srv/scheduler/c.crt': 'x', '/srv/scheduler/c.key': 'y' },
      ['key-mode', 'key-pair'],
    ],
    [
      'an extender that blocks its own pod',
      { [OWN]: extender('urlPrefix: "http://10.0.0.1"') },
      ['extender-blocks-itself'],
    ],
    [
      'a Service without cluster DNS',
      { [OWN]: extender('urlPrefix: "http://a.b.svc", ignorable: true') },
      ['extender-dns'],
    ],
    ['a manifest that is not YAML', { [MANIFEST]: 'a: [\n' }, ['manifest']],
  ])('judges %s', async (_, files, rules) => {
    const host = tempHost({ ...ca, [MANIFEST]: manifest(), [OWN]: CONNECTED, ...files });
    expect((await check([], host)).findings.map(({ rule }) => rule)).toEqual(rules.map((rule) => `host/${rule}`));
  });

  it("judges a given file by the host's release and mounts, at its own lines", async () => {
    const host = tempHost();
    const file = `${tempFolder({ 'a.yaml': `${CONFIG_HEAD}clientConnection:\n  kubeconfig: /k3s.conf\n` })}/a.yaml`;
    expect((await check([file], host)).findings).toContainEqual(
      expect.objectContaining({ rule: 'host/not-mounted', file, line: 4 }),
    );
    host.write(MANIFEST, manifestFor({ release: '1.24' }));
    expect((await check([file], host)).findings).toMatchObject([{ rule: 'kube-scheduler/api-version' }]);
  });
});

describe('the probe', () => {
  it.each([
    ['passes against a stock TAS', true, 'kubernetes', /answered, and its certificate was verified/],
    ['tells when TAS refuses the client', false, 'kubernetes', /failed/],
    ['tells when the name is wrong', true, 'other', /failed: .*altnames/],
  ])('%s', async (_, trusts, serverName, message) => {
    const trusted = trusts ? ca : await caFiles({ name: 'other', type: 'ec' });
    const tls = { cert: ca[CA.certificate], key: ca[CA.key], ca: trusted[CA.certificate], requestCert: true };
    const port = await serve(https.createServer(tls, (_, response) => response.writeHead(404).end()));
    const { root } = tempHost(ca);
    const { findings } = await apply([], {
      root,
      wait: false,
      probe: true,
      with: ['tas'],
      tas: { url: `https://127.0.0.1:${port}`, serverName },
    });
    expect(findings.filter(({ rule }) => rule.includes('probe'))).toMatchObject([
      { message: expect.stringMatching(message) },
    ]);
  });
});
