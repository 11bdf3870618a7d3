// `check` passes a tree only if it has read all that could be a config.
import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { stowage, tempFolder } from '../support/cli.ts';

const GOOD = 'apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n';
const BAD = `${GOOD}oops: 1\n`;
const configMap = (name: string, text: string) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name },
  data: { 'a.yaml': text },
});

async function checkIn(cwd: string, env = {}) {
  const { code, stdout } = await stowage(['check', '.', '-o', 'json'], { cwd, env });
  return [code, ...JSON.parse(stdout).findings.map(({ file, rule }) => `${file} ${rule}`)];
}

test.each([
  [
    'documents',
    (other, ours) => `${`${stringify(other)}---\n`.repeat(40_000)}${ours.map((each) => stringify(each)).join('---\n')}`,
  ],
  ['a YAML List', (other, ours) => `kind: List\nitems:\n${stringify([other]).repeat(40_000)}${stringify(ours)}`],
  ['a JSON List', (other, ours) => JSON.stringify({ items: [...Array(40_000).fill(other), ...ours] }, null, 1)],
])('a bundle of %s is checked in a small heap, by the release in it', async (_, bundle) => {
  const container = {
    image: 'kube-scheduler:v1.32.0',
    args: ['--config=/conf/a.yaml'],
    volumeMounts: [{ name: 'v', mountPath: '/conf' }],
  };
  const spec = { containers: [container], volumes: [{ name: 'v', configMap: { name: 'ours' } }] };
  const text = bundle(configMap('other', 'a: b\n'.repeat(20)), [configMap('ours', BAD), { kind: 'Pod', spec }]);
  const cwd = tempFolder({ 'good.yaml': GOOD, 'all.yaml': text });
  const { code, stdout } = await stowage(['check', '.'], { cwd, env: { NODE_OPTIONS: '--max-old-space-size=64' } });
  const line = text.slice(0, text.indexOf('oops')).split('\n').length;
  expect(stdout).toMatch(new RegExp(`all.yaml:${line}:\\d+\n +${line} \\| .*oops: 1[^]*kube-scheduler:v1.32.0`));
  expect(code).toBe(1);
});

test('a file that is too large to read fails the check', async () => {
  const cwd = tempFolder({ 'good.yaml': GOOD, 'huge.yaml': '' });
  truncateSync(path.join(cwd, 'huge.yaml'), 257 * 2 ** 20);
  expect(await checkIn(cwd)).toEqual([1, 'huge.yaml document/unread']);
});

test('a tracked file is checked though .gitignore matches it, and so is every file if git cannot say', async () => {
  const cwd = tempFolder({ '.gitignore': 'out/', 'out/tracked.yaml': BAD, 'out/untracked.yaml': BAD });
  execFileSync('git', ['init', '--quiet'], { cwd });
  execFileSync('git', ['add', '--force', 'out/tracked.yaml'], { cwd });
  expect(await checkIn(cwd)).toEqual([1, expect.stringContaining('out/tracked.yaml')]);
  expect(await checkIn(cwd, { PATH: '' })).toHaveLength(3);
});

test('a link to a folder is followed once', async () => {
  const [cwd, outside] = [tempFolder({ 'in/good.yaml': GOOD }), tempFolder({ 'a.yaml': BAD })];
  const links = { one: outside, two: outside, same: 'in', 'in/up': '..' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(cwd, name));
  expect(await checkIn(cwd)).toEqual([1, expect.stringContaining('one/a.yaml')]);
});

test('megabytes of base64 beside a config are passed over', async () => {
  const text = `kind: Secret\ndata:\n  a: ${'QUFB'.repeat(3e6)}\n---\n${BAD}`;
  expect((await checkIn(tempFolder({ 'a.yaml': text }))).slice(0, 2)).toEqual([1, expect.stringContaining('a.yaml')]);
});

const NO_CONFIGS = {
  Makefile: `all:\n\tcat\n${BAD}`,
  'README.md': `---\ntitle: a\n---\n${BAD}`,
  'a.yaml.bak': BAD,
};

test.each([
  ['with no extension', 'scheduler-config', `# ours\n${BAD}`],
  [
    'after a comment in a JSON string',
    'a.json',
    JSON.stringify(configMap('a', '# ours\nactions: allocate\ntiers: 2\n')),
  ],
  ['with another ending', 'scheduler.yaml.prod', `${'# licence\n'.repeat(600)}---\n${BAD}`],
  ['whose keys are in another order', 'scheduler-config', `parallelism: many\n${GOOD}`],
  ['in a Secret', 'a.json', JSON.stringify({ apiVersion: 'v1', kind: 'Secret', data: { a: btoa(BAD) } })],
  [
    'in lines of base64',
    'a.yaml',
    `files:\n- path: /a\n  encoding: base64\n  content: |\n${btoa(BAD).replace(/.{1,40}/g, '    $&\n')}`,
  ],
  ['in broken JSON', 'a.json', JSON.stringify(configMap('a', GOOD)).slice(0, -1)],
])('a config %s is not passed over', async (_, name, text) => {
  const [code, first] = await checkIn(tempFolder({ 'good.yaml': GOOD, ...NO_CONFIGS, [name]: text }));
  expect([code, first]).toEqual([1, expect.stringContaining(name)]);
});
