import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hideSecrets, hideSecretsInData, hideSecretsInFile, holdsSecret, withoutQuotation } from './secrets.ts';

const ENCODED = btoa('env:\n- name: a\n  value: S3CRET\n');

describe('a message', () => {
  it.each([
    ['calling http://bob:S3CRET@host:80/a failed', 'calling http://bob:***@host:80/a failed'],
    ['https://bob:S3 C/R#E@T@host/ and a@b', 'https://bob:***@host/ and a@b'],
    ['redis://:S3CRET@host', 'redis://:***@host'],
    ['https://S3CRET@host:443/repo', 'https://***@host:443/repo'],
    ['bob:S3CRET@proxy:3128', 'bob:***@proxy:3128'],
    ['"https://host/?access_token=S3CRET"', '"https://host/?access_token=***"'],
    ['--oidc-client-secret=S3CRET, --v=2', '--oidc-client-secret=***, --v=2'],
    ['DB_PASSWORD="S3 CRET" run', 'DB_PASSWORD="***" run'],
    ['sent Bearer abcdef.0123456789', 'sent Bearer ***'],
    ['got eyJhbGciOiJub25lIn0.eyJzdWIiOiJib2IifQ.c2ln', 'got ***'],
  ])('hides the secret in %s', (text, shown) => expect(hideSecrets(text)).toBe(shown));

  it.each([
    'cannot read the token: permission denied',
    'http://127.0.0.1:9251/filter answered for alice@example.com',
    'https://[::1]:6443 refused User "oidc:alice@example.com"',
    'registry.k8s.io/kube-scheduler:v1.34.3@sha256:0123abcd',
    'etcd:3.5@sha256:0123abcd',
    '--token-auth-file=/etc/tokens.csv --feature-gates=BoundToken=true',
    'a Bearer token is needed',
  ])('leaves %s alone', (text) => expect(hideSecrets(text)).toBe(text));
});

describe('a file', () => {
  const FILES = [
    'password: S3CRET\nport: kept',
    'password: S3CRET, S3CRET} S3CRET\nport: kept',
    'password: "S3\\"CRET\n  S3CRET"\nport: kept',
    'password: "S3CRET\ntoken: "S3CRET"\nport: kept',
    'password:S3CRET\nport: kept',
    'password: {S3CRET\n',
    'a:\n  keyData: >-\n    S3CRET\n\n    S3CRET\n  port: kept',
    'client-key-data:\n  S3CRET\nport: kept',
    '# token: |\n#   S3CRET\n# port: kept',
    '{"port": "kept", "clientPrivateKey": "S3CRET"}',
    '{\n  "secret":\n    "S3CRET",\n  "port": "kept"\n}',
    '{token: S3CRET, port: kept}',
    'env:\n- name: kept\n  value: S3CRET\n# note\n- value: |\n    a: S3CRET\n  name: b\nimage: kept',
    'env: [{name: kept, value: S3CRET}, {value: "S3,}CRET", name: b}]\nimage: kept',
    '{"env":[{"name":"kept","value":"S3CRET"}],"image":"kept"}',
    'env:\n  ANY: S3CRET\nimage: kept',
    'environment:\n  - any=S3CRET\nimage: kept',
    'env:\n- name: ANY\nvalue: S3CRET\nimage: kept',
    'a: &all\n- {name: a, value: S3CRET}\nenv: *all\nimage: kept',
    'a: &one S3CRET\npassword: *one\nimage: kept',
    'extraArgs:\n- name: client-secret\n  value: S3CRET\n- name: v\n  value: kept',
    'httpHeaders:\n- name: X-Key\n  value: S3CRET\npath: kept',
    'args:\n- --token\n- S3CRET\n- --v=kept',
    'args: ["--token", "S3CRET", "kept"]',
    'data:\n  any: S3CRET\nkind: Secret\ntype: kept',
    'stringData:\n  any: |\n    a: S3CRET\ntype: kept',
    '{"items": [{"data": {"any": "S3CRET"}}, {"data": {"a.yaml": "port: kept"}}]}',
    'data:\n  a.yaml: |\n    port: kept\n    keyData: S3CRET',
    'a: "{\\"image\\":\\"kept\\",\\"env\\":[{\\"value\\":\\"S3CRET\\"}]}"',
    'a: "port: kept\\nkeyData: S3CRET\\n"',
    'port: kept\nany: |\n  -----BEGIN EC PRIVATE KEY-----\n  S3CRET\n  -----END EC PRIVATE KEY-----',
    `any: ${ENCODED}\nport: kept`,
  ];

  it.each(FILES)('hides the secrets, and no more, in %j', (file) => {
    for (const text of [file, file.replaceAll('\n', '\r\n'), `\uFEFF${file}`]) {
      const shown = hideSecretsInFile(text);
      expect(shown).not.toMatch(new RegExp(`S3|CRET|${ENCODED}`));
      expect(shown.match(/kept/g)).toEqual(text.match(/kept/g));
      expect(holdsSecret(text)).toBe(true);
    }
  });

  it.each([
    'automountServiceAccountToken: false\npassword: ""\nenv: prod',
    'authToken:\n  secretReference: {name: a, namespace: b}',
    'volumes:\n- secret: {secretName: a}',
    'env:\n- name: POD\n  valueFrom:\n    fieldRef: {fieldPath: metadata.name}',
    'tlsConfig: {keyFile: /etc/certs/client.key}\ntolerations: [{key: a, value: b}]',
    `caData: ${btoa('-----BEGIN CERTIFICATE-----\nMIIB')}`,
  ])('finds none in %j', (text) => expect([hideSecretsInFile(text), holdsSecret(text)]).toEqual([text, false]));

  it('keeps its lines and columns, however it is cut and joined', () => {
    const pieces = fc.array(fc.tuple(fc.constantFrom(...FILES), fc.nat(60), fc.constantFrom('', '\n', '\r\n')));
    const property = fc.property(pieces, (parts) => {
      const text = parts.map(([file, end, gap]) => file.slice(0, end) + gap).join('');
      const lengths = (each: string) => each.split('\n').map((line) => line.length);
      expect(lengths(hideSecretsInFile(text, { keepColumns: true }))).toEqual(lengths(text));
      expect(lengths(hideSecretsInFile(text))).toHaveLength(lengths(text).length);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('gains a secret only when a new one comes', () => {
    expect(holdsSecret('token: a\nport: 2', 'token: a\nport: 1')).toBe(false);
    expect(holdsSecret('token: b', 'token: a')).toBe(true);
  });
});

it.each([
  ['Block scalar header includes extra characters: |S3CRET', 'Block scalar header includes extra characters'],
  ['The !S3CRET! tag has no suffix', 'The tag has no suffix'],
  ['unidentified alias "S3CRET"', 'unidentified alias'],
  ['Missing space after : in flow map', 'Missing space after : in flow map'],
  ['Missing closing "quote', 'Missing closing "quote'],
])("a parser's %j is shown as %j", (message, shown) => expect(withoutQuotation(message)).toBe(shown));

it('data keeps its shape', () => {
  const data = { keyData: 'a', port: 1, env: [{ name: 'A', value: 'b' }], urls: ['http://a:b@c'], token: '' };
  expect(hideSecretsInData(data)).toEqual({
    ...data,
    keyData: '***',
    env: [{ name: 'A', value: '***' }],
    urls: ['http://a:***@c'],
  });
  expect(hideSecretsInData('b', ['env', 'A', 'value'])).toBe('***');
});
