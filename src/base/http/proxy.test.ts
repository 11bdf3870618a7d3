import { expect, it } from 'vitest';
import { proxyFromEnvironment } from './proxy.ts';

it.each([
  ['api.corp.invalid', '', true],
  ['api.corp.invalid', '*', false],
  ['api.corp.invalid', 'other, CORP.invalid', false],
  ['apicorp.invalid', 'corp.invalid', true],
  ['corp.invalid', '.corp.invalid', true],
  ['corp.invalid:6443', 'corp.invalid:443', true],
  ['corp.invalid', 'corp.invalid:443', false],
  ['192.0.2.9', '192.0.2.0/24', false],
  ['192.0.2.9', '198.51.100.0/24,192.0.2.0/99', true],
  ['[2001:db8::1]', '2001:db8::/32', false],
  ['127.0.0.1:6443', '', false],
  ['[::1]:6443', '', false],
])('%s with NO_PROXY=%s is proxied: %s', (host, NO_PROXY, proxied) => {
  const proxy = proxyFromEnvironment(new URL(`https://${host}`), { https_proxy: 'proxy.invalid:3128', NO_PROXY });
  expect(proxy?.origin).toBe(proxied ? 'http://proxy.invalid:3128' : undefined);
});
