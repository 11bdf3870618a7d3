import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../../../test/support/cli.ts';
import { CA, caFiles, CONFIG_HEAD, tempHost } from '../../../test/support/host.ts';
import { NoClusterError } from '../../live/client/errors.ts';
import { writePair } from './certificate-files.ts';
import { plan } from '../plan.ts';
import { writeSnapshot } from '../snapshot.ts';
import { issueTasCertificate } from '../tas-certificate.ts';

const FRAGMENT = 'cluster-configuration.yaml';
const REFUSED = /exists and is not .*, so it is not overwritten/;
const WARNED = `${CONFIG_HEAD}profiles: [{plugins: {score: {disabled: [{name: Absent}]}}}]\n`;
const filesIn = (folder) => fs.readdirSync(folder, { recursive: true }).map(String).sort();

describe('plan', () => {
  const planInto = (folder, options = {}) =>
    plan([], { root: tempHost().root, with: ['topolvm'], out: `${folder}/saved`, kubeadmOut: folder, ...options });

  it('replaces an empty file and its own outputs, and closes them to others', async () => {
    const folder = tempFolder({ saved: '' });
    await planInto(folder);
    fs.chmodSync(`${folder}/${FRAGMENT}`, 0o644);
    await planInto(folder, { topolvm: { path: '/elsewhere' } });
    for (const name of ['saved', FRAGMENT]) {
      expect(fs.readFileSync(`${folder}/${name}`, 'utf8')).toContain('/elsewhere');
      expect(fs.statSync(`${folder}/${name}`).mode & 0o777).toBe(0o600);
    }
  });

  it('makes its folders with one mode, whatever the umask', async () => {
    const [folder, umask] = [`${tempFolder()}/new`, process.umask(0o077)];
    await planInto(folder).finally(() => process.umask(umask));
    expect([folder, `${folder}/patches`].map((each) => fs.statSync(each).mode & 0o777)).toEqual([0o755, 0o755]);
  });

  it('writes nothing when it fails after the host was planned', async () => {
    const folder = tempFolder();
    await expect(planInto(folder, { upgrade: true })).rejects.toThrow('is for an apimodel');
    expect(filesIn(folder)).toEqual([]);
  });

  it('saves nothing that has failed its gate', async () => {
    const [folder, inputs] = [tempFolder(), tempFolder({ 'warned.yaml': WARNED })];
    const options = { root: tempHost().root, out: `${folder}/saved`, kubeadmOut: folder, strict: true };
    const { gate, leftOut } = await plan([`${inputs}/warned.yaml`], options);
    expect([gate.passed, filesIn(folder)]).toEqual([false, []]);
    expect(leftOut).toContainEqual(expect.stringContaining('is not saved'));
    await plan([`${inputs}/warned.yaml`], { ...options, strict: false });
    expect(filesIn(folder)).toContain('saved');
  });

  it.each([
    ['saved', CONFIG_HEAD],
    [FRAGMENT, 'apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\nscheduler: {}\n'],
  ])("refuses someone's own %s before it reads the cluster, and writes nothing", async (name, text) => {
    const folder = tempFolder({ [name]: text });
    await expect(planInto(folder, { snapshot: [`${folder}/${name}`] })).rejects.toThrow(REFUSED);
    expect([filesIn(folder), fs.readFileSync(`${folder}/${name}`, 'utf8')]).toEqual([[name], text]);
  });

  it.each(['controlPlaneEndpoint: mine:6443\n', '# mine\n'])('refuses a fragment that was given %j', async (line) => {
    const folder = tempFolder();
    await planInto(folder);
    fs.appendFileSync(`${folder}/${FRAGMENT}`, line);
    await expect(planInto(folder)).rejects.toThrow(REFUSED);
  });

  it.each([
    [FRAGMENT, /named for both/],
    ['patches', /named for both/],
    ['link', /a link that leads nowhere/],
  ])('refuses to save itself as %s', async (name, reason) => {
    const folder = tempFolder();
    fs.symlinkSync('absent', `${folder}/link`);
    await expect(planInto(folder, { out: `${folder}/${name}` })).rejects.toThrow(reason);
    expect(filesIn(folder)).toEqual(['link']);
  });
});

describe('snapshot', () => {
  const JSON_FORM = fs.readFileSync(new URL('../../snapshot/fixtures/snapshot-v1.json', import.meta.url));
  const over = (content) => writeSnapshot(`${tempFolder({ a: content })}/a`, { format: 'json', gzip: false });

  it.each([
    ['JSON', JSON_FORM],
    ['YAML', 'apiVersion: v1\nstowage:\n  formatVersion: 1\n'],
    ['gzip, cut short', gzipSync(JSON_FORM).subarray(0, -20)],
  ])('goes on to the cluster when the file is a snapshot: %s', (_, content) =>
    expect(over(content)).rejects.toThrow(NoClusterError),
  );

  it.each([
    ['a kubeconfig', 'apiVersion: v1\nkind: Config\n'],
    ['a dump', '{"apiVersion": "v1", "items": [], "kind": "List"}'],
    ['an archive', gzipSync('etcd')],
  ])('refuses %s', (_, content) => expect(over(content)).rejects.toThrow(REFUSED));
});

it('certificate replaces its own pair, and no other key or certificate', async () => {
  const ca = await caFiles({ type: 'ec' });
  const issue = () => issueTasCertificate({ root: tempHost(ca).root, host: ['tas.example.org'] });
  const [own, next] = [`${tempFolder()}/tas`, await issue()];
  await writePair(await issue(), own);
  await writePair(next, own);
  expect(fs.readFileSync(`${own}/tls.key`, 'utf8')).toBe(next.files['tls.key']);
  expect(fs.statSync(`${own}/tls.key`).mode & 0o777).toBe(0o600);

  const key = { 'tls.key': ca[CA.key] };
  for (const files of [key, { ...key, 'tls.crt': ca[CA.certificate] }, { ...next.files, ...key }]) {
    const folder = tempFolder(files);
    await expect(writePair(next, folder)).rejects.toThrow(REFUSED);
    expect([filesIn(folder), fs.readFileSync(`${folder}/tls.key`, 'utf8')]).toEqual([
      Object.keys(files).sort(),
      ca[CA.key],
    ]);
  }
});
