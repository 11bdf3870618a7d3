import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../../../test/support/cli.ts';
import { findTarget } from './target.ts';

const kubeconfig = (name, server = `https://${name}.invalid`) => `
kind: Config
current-context: ${name}
contexts: [{ name: ${name}, context: { cluster: ${name}, user: admin } }]
clusters: [{ name: ${name}, cluster: { server: "${server}", certificate-authority: certs/ca.crt } }]
users: [{ name: admin, user: { token: ${name}-token } }]
`;

/** Nothing here connects; files, HOME and the service account are all in one temporary folder. */
function find(files, choice = {}, env = {}) {
  const folder = tempFolder(files);
  const KUBECONFIG = env.KUBECONFIG?.map((name) => path.join(folder, name)).join(path.delimiter);
  const file = choice.kubeconfig && path.join(folder, choice.kubeconfig);
  return findTarget({ ...choice, kubeconfig: file }, { ...env, HOME: folder, KUBECONFIG }, folder);
}

describe('findTarget', () => {
  const POD = { KUBERNETES_SERVICE_HOST: 'fd00::1', KUBERNETES_SERVICE_PORT: '443' };
  const files = { a: kubeconfig('a'), b: kubeconfig('b'), '.kube/config': kubeconfig('home'), token: 't' };

  it.each([
    ['the flag comes first', { kubeconfig: 'a' }, { KUBECONFIG: ['b'] }, 'a.invalid'],
    ['then the first file of KUBECONFIG that exists', {}, { KUBECONFIG: ['missing', 'b', 'a'] }, 'b.invalid'],
    ['a context may come from any file', { context: 'a' }, { KUBECONFIG: ['b', 'a'] }, 'a.invalid'],
    ['then the home folder', {}, POD, 'home.invalid'],
    ["then the pod's service account", {}, { ...POD, KUBECONFIG: ['missing'] }, '[fd00::1]'],
    ['--master replaces the address', { kubeconfig: 'a', master: 'other.invalid:6443' }, {}, 'other.invalid:6443'],
  ])('%s', async (_, choice, env, host) => {
    expect((await find(files, choice, env)).server.host).toBe(host);
  });

  it('takes a repeated name from the first file, and a path from beside its file', async () => {
    const { user, cluster } = await find(
      { 'one/b': files.b, 'two/a': files.a },
      { context: 'a' },
      { KUBECONFIG: ['one/b', 'two/a'] },
    );
    expect(user.token).toBe('b-token');
    expect(cluster['certificate-authority']).toMatch(/^\/.*\/two\/certs\/ca\.crt$/);
  });

  it('keeps credentials off plain HTTP', async () => {
    expect((await find({ a: kubeconfig('a', 'http://a.invalid') }, { kubeconfig: 'a' })).user).toEqual({});
  });

  it.each(['\r\n', '\r'])('reads a file with a BOM and the line ending %j', async (ending) => {
    const target = await find({ a: `\uFEFF${files.a.trim().replaceAll('\n', ending)}` }, { kubeconfig: 'a' });
    expect(target.user.token).toBe('a-token');
  });

  it.each([
    ['no file', {}],
    ['an empty file', { '.kube/config': '' }],
    ['no current context', { '.kube/config': files.a.replace('current-context: a', '') }],
  ])('has no cluster, not localhost, with %s', async (_, given) => {
    await expect(find(given, {}, POD)).rejects.toMatchObject({ name: 'NoClusterError' });
  });

  it.each([
    ['a file that is missing', undefined, {}, /does not exist/],
    ['a file that is empty', '', {}, /no current context/],
    [
      'bad YAML, without quoting it',
      'kind: Config\nusers: {token: "hunter2',
      {},
      /at line 2, the text is not valid YAML or JSON$/,
    ],
    ['another kind', 'kind: Pod', {}, /not a kubeconfig: its kind is "Pod"/],
    ['a mapping for a list', 'clusters: {a: b}', {}, /clusters is not a list/],
    ['an unknown context', files.a, { context: 'prod' }, /no context named "prod"/],
    ['an unknown user', files.a.replace('user: admin', 'user: other'), {}, /no user named "other"/],
    ['a name used twice', `${files.a}\nusers: [{ name: x }, { name: x }]`, {}, /two users are named "x"/],
    ['a number for a token', files.a.replace('a-token', '1234'), {}, /users\[0\].user.token must be of type string$/],
    ['a bad server, without its password', kubeconfig('a', 'https://u:hunter2@a b'), {}, /^"https:\/\/a b" is not/],
    [
      'a bad proxy, without its password',
      files.a.replace('server:', 'proxy-url: "ftp://u:hunter2@a", server:'),
      {},
      /^the kubeconfig's proxy-url is not the address of a proxy$/,
    ],
    [
      'a CA that would not be used',
      files.a.replace('server:', 'insecure-skip-tls-verify: yes, server:'),
      {},
      /both a certificate authority and insecure-skip-tls-verify/,
    ],
    ['no server', kubeconfig('a', ''), {}, /not the address of an API server/],
  ])('names the cause for %s', async (_, text, choice, message) => {
    const failure = { name: 'InputError', message: expect.stringMatching(message) };
    await expect(find(text === undefined ? {} : { a: text }, { ...choice, kubeconfig: 'a' })).rejects.toMatchObject(
      failure,
    );
  });
});
