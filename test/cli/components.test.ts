import { expect, it } from 'vitest';
import { apimodel } from '../support/apimodel.ts';
import { stowage } from '../support/cli.ts';

const components = [
  { name: 'kube-scheduler', containers: [{ name: 'kube-scheduler', image: 'images.example/mine:7' }] },
];
const input = apimodel({ components, etcdEncryptionKey: 'hunter2' }, '1.32');

it('render --upgrade goes to the very patch of --kube-version', async () => {
  const { stdout } = await stowage(['render', '-', '--upgrade', '--kube-version', 'v1.33.5', '-o', 'json'], { input });
  expect(JSON.parse(stdout).components[0].containers[0].image).toMatch(/kube-scheduler:v1\.33\.5$/);
});

it('plan --upgrade marks the settings that would be reset', async () => {
  const { code, stdout } = await stowage(['plan', '-', '--upgrade', '--kube-version', '1.33', '--exit-code'], {
    input,
  });
  expect(code).toBe(3);
  expect(stdout).toContain('Components, upgraded from 1.32.9 to 1.33.10');
  expect(stdout.match(/.*your setting is reset.*/g)).toEqual([
    expect.stringContaining('image: images.example/mine:7 →'),
  ]);
});

it.each([
  ['on one line', JSON.stringify(JSON.parse(input))],
  ['that is broken beside a secret', input.replace('"hunter2"', '"hunter2" oops')],
])('check quotes nothing of a model %s', async (_what, text) => {
  const { stdout, stderr } = await stowage(['check', '-'], { input: text });
  expect(stdout).toMatch(/<stdin>:\d+/);
  expect(stdout + stderr).not.toContain('hunter2');
});
