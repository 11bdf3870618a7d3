import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { apimodel } from '../support/apimodel.ts';
import { stowage, tempFolder } from '../support/cli.ts';
import { CONFIG, CONFIG_HEAD, MANIFEST, manifestFor, tempHost } from '../support/host.ts';

// Every secret starts with the mark, and then says where it was planted.
const MARK = 'S3CRET';
const NOW = ['--yes', '--no-wait'];
const KEY = btoa(`-----BEGIN EC PRIVATE KEY-----\n${MARK}key\n`);
const ENCODED_POD = btoa(
  `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}, "spec": {"containers": [{"name": "a", "env": [{"name": "a", "value": "${MARK}data"}]}]}}`,
);
const LEAK = new RegExp(`${MARK}\\w*|${KEY.slice(-16)}|${ENCODED_POD.slice(-40)}`, 'g');

const extender = (password) => `extenders:\n- urlPrefix: http://bob:${MARK}${password}@127.0.0.1:1\n  filterVerb: f\n`;
const manifest = manifestFor({ flags: [`--client-token=${MARK}flag`] })
  .replace(
    '    image:',
    `    args: [--master=https://a:${MARK}master@b, --config=/absent, --token, ${MARK}next]\n    image:`,
  )
  .replace('  - command:', `  - env: [{name: A, value: ${MARK}flow}]\n    command:`)
  .replace('  hostNetwork:', `  - {name: proxy, image: a, env: [{name: a, value: ${MARK}sidecar}]}\n  hostNetwork:`)
  .replace('\nspec:', `\n  annotations:\n    token: |\n      ${MARK}block\nspec:`);
const container = { name: 'a', image: 'a', args: [`--token=${MARK}arg`], env: [{ name: 'a', value: `${MARK}pod` }] };
const list = (...items) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
const object = (kind, rest) => ({ apiVersion: 'v1', kind, metadata: { name: 'a' }, ...rest });
const SECRET = object('Secret', { data: { a: `${MARK}secret` }, stringData: { b: `${MARK} string` } });

const INPUTS = {
  'new.yaml': `${CONFIG_HEAD + extender('url')}  enableHTTPS: true\n`,
  'old.yaml': CONFIG_HEAD + extender('old'),
  'cluster.json': list(
    object('Node', { status: { allocatable: { cpu: '4', pods: '10' } } }),
    object('Pod', { spec: { containers: [container] } }),
    SECRET,
  ),
  'model.json': apimodel(
    {
      etcdEncryptionKey: `${MARK}etcd`,
      schedulerConfig: { '--some-password': `${MARK}model` },
      components: [
        { name: 'kube-scheduler', enabled: true, config: { command: `"sh", "--token=${MARK}command"` } },
        { name: 'cloud-controller-manager', enabled: true, data: ENCODED_POD },
      ],
    },
    '1.34.4',
    { servicePrincipalProfile: { secret: `${MARK}principal` }, certificateProfile: { caPrivateKey: KEY } },
  ),
  'bad/block.yaml': `${CONFIG_HEAD}extenders:\n- tlsConfig:\n    keyData:\n      ${MARK}-block\n`,
  'bad/flow.yaml': `${CONFIG_HEAD}extenders: [{urlPrefix: "bob:${MARK}bare@a:1", filterVerb: f, tlsConfig: {keyData: ${KEY}}, x: 1}]\n`,
  'bad/syntax.yaml': `${CONFIG_HEAD}env:\n- name: a\n  value: ${MARK}a: ${MARK}b\n`,
  'bad/alias.yaml': `${CONFIG_HEAD}password: *${MARK}alias\n`,
  'bad/header.yaml': `${CONFIG_HEAD}password: |${MARK}header\n`,
  'bad/tag.yaml': `${CONFIG_HEAD}password: !a!${MARK}tag\n`,
  'bad/syntax.json': `{"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration", "token": "${MARK}json",}`,
  'bad/bundle.json': list(object('ConfigMap', { data: { a: `${CONFIG_HEAD}x: 1` } }), SECRET),
  'bad/volcano.conf': `actions: allocate\ntiers:\n- plugins:\n  - {name: extender, x: 1, arguments: {extender.urlPrefix: "http://a:${MARK}volcano@b"}}\n`,
  'bad/policy.yaml': `apiVersion: descheduler/v1alpha2\nkind: DeschedulerPolicy\nmetricsProviders:\n- {source: Prometheus, prometheus: {url: "ftp://a:${MARK} prometheus@b"}}\n`,
  'alias.kubeconfig': `users:\n- name: a\n  user:\n    token: *${MARK}kubeconfig\n`,
  'server.kubeconfig': JSON.stringify({
    'current-context': 'a',
    contexts: [{ name: 'a', context: { cluster: 'a', user: 'a' } }],
    clusters: [{ name: 'a', cluster: { server: `ftp://a:${MARK}server@127.0.0.1:1` } }],
    users: [{ name: 'a', user: { token: `${MARK}token` } }],
  }),
  'alias.dump': `apiVersion: v1\nkind: Secret\nstringData:\n  a: *${MARK}dump\n`,
};

/** kube-scheduler has no such flags, so a manifest with them gets no plan. */
const startable = manifest.replace(/ *- --client-token=.*\n/, '').replace(/, --token, \w+/, '');

function setUp(text = manifest) {
  const [host, cwd] = [tempHost({ [MANIFEST]: text }), tempFolder(INPUTS)];
  const run = (command: string, input?: string) =>
    stowage(command.replace('HOST', `--root ${host.root}`).split(' '), { cwd, input });
  return { host, cwd, run, read: (file) => fs.readFileSync(`${cwd}/${file}`, 'utf8') };
}

const PLAN = 'plan new.yaml --baseline old.yaml --snapshot cluster.json';

// Each row has text that only an output about the planted place holds.
it.each([
  ['check bad new.yaml model.json', /keyData:|bundle\.json/],
  ['check bad -o json', /alias\.yaml/],
  ['check bad -o markdown', /\*{6}/],
  ['check bad -o sarif', /alias\.yaml/],
  ['check HOST', /args:/],
  ['render new.yaml', /bob:\*\*\*@/],
  ['render model.json -o json', /some-password/],
  ['migrate bad/flow.yaml --kube-version 1.22', /flow\.yaml|kind: KubeScheduler/],
  [PLAN, /extenders.*bob:\*\*\*@/],
  [`${PLAN} HOST --out saved --html page.html`, /value: \*\*\*/],
  [`${PLAN} HOST -o json`, /sidecar|proxy/],
  [`${PLAN} HOST -o markdown`, /bob:\*\*\*@/],
  ['plan model.json HOST -o yaml', /some-password/],
  ['plan model.json --upgrade', /command/],
  ['plan bad --html page.html', /syntax\.json/],
  ['simulate new.yaml --snapshot cluster.json --extender-down all --html page.html -o json', /bob:\*\*\*@/],
  ['simulate new.yaml --snapshot cluster.json --extender-down other', /bob:\*\*\*@/],
  ['explain default/a new.yaml --snapshot cluster.json --extender-down all', /bob:\*\*\*@/],
  ['simulate --snapshot alias.dump', /alias\.dump/],
  ['snapshot --kubeconfig alias.kubeconfig', /alias\.kubeconfig/],
  ['snapshot --kubeconfig server.kubeconfig', /server/],
  ['run descheduler --policy-config-file bad/policy.yaml --kubeconfig server.kubeconfig', /error/],
  [`run scheduler --kubeconfig server.kubeconfig --master ftp://a:${MARK}master@127.0.0.1:1`, /error/],
  [`check --token=${MARK}option`, /unknown option/],
])('no secret shows in: stowage %s', async (command, subject) => {
  const { cwd, run, read } = setUp(command.startsWith(PLAN) ? startable : manifest);
  const { stdout, stderr } = await run(command);
  const written = fs.readdirSync(cwd).filter((name) => command.includes(`--out ${name}`) || name.endsWith('.html'));
  // What `migrate` prints is the file itself.
  const shown = [command.startsWith('migrate') ? '' : stdout, stderr, ...written.map(read)].join('\n');
  expect(stdout + stderr).toMatch(subject);
  expect([...new Set(shown.match(LEAK))]).toEqual([]);
});

describe('a file that holds a secret', () => {
  it('is installed whole and private, from a saved plan that lacks it, and is not shown when it is undone', async () => {
    const { host, cwd, run, read } = setUp(startable);
    await run('plan new.yaml HOST --out saved --kubeadm-out k');
    const patch = 'k/patches/kube-scheduler-stowage+strategic.yaml';
    expect(read(patch)).toContain(`${MARK}sidecar`);
    for (const file of ['saved', patch, 'k/cluster-configuration.yaml'])
      expect(fs.statSync(`${cwd}/${file}`).mode & 0o777).toBe(0o600);

    const shown = [await run(`apply saved ${NOW.join(' ')}`)];
    expect([host.read(CONFIG), host.mode(CONFIG)]).toEqual([expect.stringContaining(`bob:${MARK}url@`), 0o600]);
    // The old manifest names a config that is not there.
    shown.push(await run(`rollback HOST --force ${NOW.join(' ')} -o json`), await run('history HOST -o json'));
    expect(shown.map(({ code }) => code)).toEqual([0, 0, 0]);
    expect((JSON.stringify(shown) + read('saved')).match(LEAK)).toBeNull();

    const state = fs
      .readdirSync(host.at('/var/lib/stowage'), { recursive: true, encoding: 'utf8' })
      .map((name) => `/var/lib/stowage/${name}`);
    const holders = state.filter((file) => fs.statSync(host.at(file)).isFile() && host.read(file).includes(MARK));
    expect(new Set(holders.map(host.mode))).toEqual(new Set([0o600]));
  });

  it('stays in a saved plan if it came through a pipe, and in what migrate prints', async () => {
    const { host, run } = setUp(startable);
    await run('plan - HOST --out saved', INPUTS['new.yaml']);
    await run(`apply saved ${NOW.join(' ')}`);
    expect(host.read(CONFIG)).toContain(`bob:${MARK}url@`);
    expect((await run('migrate new.yaml')).stdout).toBe(INPUTS['new.yaml']);
  });
});
