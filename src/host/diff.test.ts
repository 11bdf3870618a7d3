import { expect, it } from 'vitest';
import { diffsOf } from './diff.ts';

const KEY = 'LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0t';
const diffOf = (text: string) =>
  diffsOf({
    stages: [{ files: [{ path: '/f', before: undefined, after: { bytes: Buffer.from(text), mode: 0o600 } }] }],
  })[0]!.diff;

it.each([
  `keyData: ${KEY}\nserverName: kept\n`,
  `keyData: |\n  ${KEY}\n  ${KEY}==\nserverName: kept\n`,
  `{"keyData": "${KEY}", "serverName": "kept"}`,
  `serverName: kept\r\n# keyData: ${KEY}\r\n`,
  `serverName: kept\nkeyData: # note: rotated, {twice}\n  ${KEY}\n`,
  `x: &key ${KEY}\nkeyData: *key\nserverName: kept\n`,
])('a diff hides the key in %j', (text) => {
  expect(diffOf(text)).not.toContain(KEY.slice(8, 24));
  expect(diffOf(text)).toMatch(/serverName"?: "?kept/);
});

it('a diff shows nothing of a PEM key', () => {
  expect(diffOf('-----BEGIN RSA PRIVATE KEY-----\nsecret\n')).not.toContain('secret');
});
