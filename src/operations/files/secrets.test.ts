import fs from 'node:fs';
import { inspect } from 'node:util';
import { expect, it } from 'vitest';
import { tempFolder } from '../../../test/support/cli.ts';
import { CONFIG, CONFIG_HEAD, MANIFEST, manifestFor, tempHost } from '../../../test/support/host.ts';
import { diffsOf } from '../../host/diff.ts';
import { Draft } from '../../host/draft.ts';
import { HostFiles } from '../../host/files.ts';
import { apply } from '../apply.ts';
import { plan } from '../plan.ts';

const withUrl = (password) => `${CONFIG_HEAD}extenders: [{urlPrefix: "http://a:${password}@b", filterVerb: f}]\n`;
const wrapped = (text) => JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: {}, data: { a: text } });

function given(text: string, mode = 0o644) {
  const file = `${tempFolder({ 'new.yaml': text })}/new.yaml`;
  fs.chmodSync(file, mode);
  return file;
}

it.each([
  ['an open config', CONFIG_HEAD, 0o666, 0o644],
  ['a read-only config', CONFIG_HEAD, 0o444, 0o644],
  ['a closed config', CONFIG_HEAD, 0o640, 0o640],
  ['a closed ConfigMap', wrapped(CONFIG_HEAD), 0o600, 0o600],
  ['a config with a password', withUrl('x'), 0o644, 0o600],
  ['a ConfigMap with a password', wrapped(withUrl('x')), 0o644, 0o600],
])(
  '%s is installed no more readable than it should be, directly or by a saved plan',
  async (_, text, mode, installed) => {
    const [direct, planned, file] = [tempHost(), tempHost(), given(text, mode)];
    await apply([file], { root: direct.root, wait: false });
    await plan([file], { root: planned.root, out: `${file}.plan` });
    await apply([`${file}.plan`], { wait: false });
    expect([direct.mode(CONFIG), planned.mode(CONFIG)]).toEqual([installed, installed]);
    expect(planned.read(CONFIG)).toBe(direct.read(CONFIG));
  },
);

it('a file that is closed to others goes to the user who must read it', () => {
  const draft = new Draft(new HostFiles(tempFolder()));
  draft.write('/closed', 'a: 1', { maxMode: 0o600, reader: 1000 });
  draft.write('/open', 'a: 1', { maxMode: 0o644, reader: 1000 });
  expect([draft.read('/closed')?.uid, draft.read('/open')?.uid]).toEqual([1000, undefined]);
});

it('a manifest becomes private when it gains a secret, and the diff shows that a secret changed', () => {
  const host = tempHost({ [MANIFEST]: manifestFor({ flags: ['--token=old'] }) });
  fs.chmodSync(host.at(MANIFEST), 0o644);
  const draft = new Draft(new HostFiles(host.root));
  draft.write(MANIFEST, manifestFor({ flags: ['--token=old', '--v=2'] }));
  expect(draft.read(MANIFEST)?.mode).toBe(0o644);
  draft.write(MANIFEST, manifestFor({ flags: ['--token=new'] }));
  expect(draft.read(MANIFEST)?.mode).toBe(0o600);
  expect(diffsOf(draft.toChange(''))[0]?.diff).toContain('\n-    - --token=***\n+    - --token=***\n');
});

it('an error that is printed does not print the config', async () => {
  const file = given(`${withUrl('S3CRET')}unknown: 1\n`);
  const error = await apply([file], { root: tempHost().root }).catch((thrown) => thrown);
  expect(error.sources.get(file)).toContain('S3CRET');
  expect(inspect(error)).not.toContain('S3CRET');
});

it('a new password is a change to the config', async () => {
  const { configChanges } = await plan([given(withUrl('new'))], { baseline: [given(withUrl('old'))] });
  const hidden = [{ urlPrefix: 'http://a:***@b' }];
  expect(configChanges).toMatchObject([{ path: ['extenders'], before: hidden, after: hidden }]);
});
