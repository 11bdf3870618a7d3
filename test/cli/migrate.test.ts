import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';

const packing = (version: string, plugin: string) => `# Packs the batch pool.
apiVersion: kubescheduler.config.k8s.io/${version}
kind: KubeSchedulerConfiguration
profiles:
  - plugins:
      score:
        disabled:
          - name: "*" # only packing counts
        enabled:
          - name: ${plugin}
            weight: 5 # agreed with the platform team
`;
const OLD = packing('v1beta1', 'NodeResourcesMostAllocated');
const NEW = `${packing('v1', 'NodeResourcesFit')}    pluginConfig:
      - name: NodeResourcesFit
        args:
          scoringStrategy:
            type: MostAllocated
`;

it('prints the migrated file, with its comments and its line ends', async () => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const { code, stdout, stderr } = await stowage(['migrate', '-', '--kube-version', '1.34'], { input: windows(OLD) });
  expect([code, stdout]).toEqual([0, windows(NEW)]);
  expect(stderr).toContain('NodeResourcesMostAllocated became NodeResourcesFit');
});

it('--write replaces the file behind a link, keeps its mode, and has nothing to do the second time', async () => {
  const cwd = tempFolder({ 'real.yaml': OLD });
  chmodSync(path.join(cwd, 'real.yaml'), 0o664);
  symlinkSync('real.yaml', path.join(cwd, 'link.yaml'));
  expect(await stowage(['migrate', 'link.yaml', '--write'], { cwd })).toMatchObject({ code: 0, stdout: '' });
  expect(readFileSync(path.join(cwd, 'real.yaml'), 'utf8')).toBe(NEW);
  expect(statSync(path.join(cwd, 'real.yaml')).mode & 0o777).toBe(0o664);
  expect(lstatSync(path.join(cwd, 'link.yaml')).isSymbolicLink()).toBe(true);
  expect(readdirSync(cwd)).toEqual(['link.yaml', 'real.yaml']);
  expect((await stowage(['migrate', 'link.yaml', '--write'], { cwd })).stderr).toBe('link.yaml needs no change.\n');
});

it('leaves a config with an error alone', async () => {
  const text = `${OLD}paralelism: 4\n`;
  const cwd = tempFolder({ 'a.yaml': text });
  const { code, stdout } = await stowage(['migrate', 'a.yaml', '--write', '-o', 'json'], { cwd });
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { changed: false, findings: [{ severity: 'error', line: 12 }] },
  ]);
  expect(readFileSync(path.join(cwd, 'a.yaml'), 'utf8')).toBe(text);
});

it.each([
  ['a Policy', '{"kind": "Policy", "apiVersion": "v1"}'],
  ['the placeholder', OLD.replace('v1beta1', 'XVERSIONX')],
])('check points to migrate for %s', async (_what, input) => {
  expect(await stowage(['check', '-'], { input })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('stowage migrate'),
  });
});

it.each([
  ['drops a filter', OLD.replace('  score:', '  filter: {enabled: [{name: ServiceAffinity}]}\n      score:')],
  [
    'makes a policy start to evict',
    'apiVersion: descheduler/v1alpha2\nkind: DeschedulerPolicy\nstrategies: {RemoveDuplicates: {enabled: true}}\n',
  ],
  ["replaces a chart's default profile", 'deschedulerPolicy:\n  strategies: {RemoveDuplicates: {enabled: true}}\n'],
  [
    'the image beside it cannot read',
    'image: {tag: v0.26.0}\ndeschedulerPolicyAPIVersion: descheduler/v1alpha1\ndeschedulerPolicy:\n  strategies: {RemoveDuplicates: {enabled: true}}\n',
  ],
  ['needs other flags', '{"kind": "Policy", "apiVersion": "v1"}'],
])('--write refuses a rewrite that %s, until that is accepted', async (_, text) => {
  const cwd = tempFolder({ 'a.yaml': text });
  const written = () => readFileSync(path.join(cwd, 'a.yaml'), 'utf8');
  const { code, stderr } = await stowage(['migrate', 'a.yaml', '--write'], { cwd });
  expect([code, stderr, written()]).toEqual([1, expect.stringContaining('--accept-changes'), text]);
  expect((await stowage(['migrate', 'a.yaml', '--write', '--accept-changes'], { cwd })).code).toBe(0);
  expect(written()).not.toBe(text);
});

it('--write goes ahead when only a default of the old release is lost', async () => {
  const cwd = tempFolder({ 'a.yaml': OLD.slice(0, OLD.indexOf('profiles')) });
  const { code, stderr } = await stowage(['migrate', 'a.yaml', '--write'], { cwd });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/release-default[^]*a.yaml is migrated/)]);
});
