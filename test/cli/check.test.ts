import { expect, test } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';

const HEAD = 'apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n';
const MISSPELT = `${HEAD}profiles:\n  - plugins:\n      score:\n        enabled:\n          - name: NodeResourceFit\n`;

test('a finding has its rule, place, code frame and next step, with no colour in a pipe', async () => {
  const cwd = tempFolder({ 'a.yaml': MISSPELT });
  const env = { NO_COLOR: undefined, FORCE_COLOR: undefined };
  const { code, stdout } = await stowage(['check', 'a.yaml', '--kube-version', '1.34'], { cwd, env });
  expect(code).toBe(1);
  expect(stdout).toBe(
    [
      'error: kube-scheduler 1.34 has no plugin "NodeResourceFit" [kube-scheduler/unknown-plugin]',
      '  a.yaml:7:19',
      '  7 |           - name: NodeResourceFit',
      '    |                   ^^^^^^^^^^^^^^^',
      '  Did you mean NodeResourcesFit?',
      '',
      'Checked a.yaml: 1 error.\n',
    ].join('\n'),
  );
});

test('a folder is searched for configs, and other files are passed over', async () => {
  const cwd = tempFolder({
    'a/good.yml': HEAD,
    'b/broken.yaml': `${HEAD}profiles: [\n`,
    'other.yaml': 'not: [ours',
    'node_modules/c.yaml': MISSPELT,
  });
  const { code, stdout } = await stowage(['check', '.', 'a/good.yml', '-o', 'json'], { cwd });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    files: ['a/good.yml', 'b/broken.yaml'],
    findings: [{ rule: 'document/syntax', file: 'b/broken.yaml' }],
  });
});

test.each([
  ['a named plugin', ['--plugin', 'A', '--plugin', 'NodeResourceFit'], MISSPELT, 0, 'not-modelled'],
  ["the image's release", ['--image', 'registry.k8s.io/kube-scheduler:v1.24.1'], HEAD, 1, '1.24 does not serve v1'],
  ['a second config in the file', [], `${HEAD}---\n${MISSPELT}`, 0, 'document/ignored'],
  ['a config after another document', [], `kind: Cluster\n---\n${HEAD}`, 0, 'document/not-first'],
  ['--kind on another document', ['--kind', 'kube-scheduler'], `kind: Cluster\n---\n${HEAD}`, 1, 'the kind is Cluster'],
  ['wide characters', [], `${HEAD}clientConnection: {kubeconfig: 設定, x: 1}`, 1, `| ${' '.repeat(37)}^\n`],
  ['a secret', [], `${HEAD}extenders: [{tlsConfig: {keyData: hunter2}}]`, 1, 'keyData: *******}'],
  ['an escape sequence', [], `${HEAD}"\\e[2J": 1`, 1, 'unknown field "\uFFFD[2J"'],
])('standard input with %s', async (_, flags, input, status, words) => {
  const { code, stdout } = await stowage(['check', '-', ...flags], { input });
  expect(stdout).toContain(words);
  expect(code).toBe(status);
});

test.each([
  [['missing.yaml'], 'cannot read missing.yaml: no such file'],
  [['empty.yaml'], 'empty.yaml is empty'],
  [['pods/pod.yaml'], 'its kind is Pod'],
  [['pods'], 'found no config'],
  [['huge.yaml'], 'huge.yaml is not a config'],
  [['good.yaml', '--kube-version', '1.18'], '1.19 or later'],
])('check %j cannot run', async (args, words) => {
  const files = { 'empty.yaml': '', 'pods/pod.yaml': 'kind: Pod', 'huge.yaml': '#'.repeat(5e6), 'good.yaml': HEAD };
  const { code, stderr } = await stowage(['check', ...args], { cwd: tempFolder(files) });
  expect(stderr).toContain(words);
  expect(code).toBe(2);
});

test('render fills in defaults, keeps warnings out of its output, and can read that output back', async () => {
  const first = await stowage(['render', '-'], { input: `${HEAD}clientConnection: {burst: 0}` });
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining('burst: 100') });
  expect(first.stderr).toContain('zero-is-default');
  expect(await stowage(['render', '-'], { input: first.stdout })).toEqual({ ...first, stderr: '' });
});

test('render gives the findings and no result for a config with errors', async () => {
  const result = await stowage(['render', '-', '-o', 'json'], { input: MISSPELT });
  expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('unknown-plugin') });
});
