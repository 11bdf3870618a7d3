import { BlockList, isIP } from 'node:net';
import { hostOf } from '../address.ts';
import { InputError } from '../errors.ts';

/** The proxy that a Go program would take from the environment for this server, if any. */
export function proxyFromEnvironment(server: URL, env = process.env): URL | undefined {
  const variable = (name: string): string => env[name] || env[name.toLowerCase()] || '';
  const name = server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const proxy = variable(name);
  const exempt = `localhost,127.0.0.0/8,::1,${variable('NO_PROXY')}`.toLowerCase().split(',');
  if (!proxy || exempt.some((entry) => matchesNoProxy(entry.trim(), server))) return undefined;
  return parseProxyUrl(proxy.includes('://') ? proxy : `http://${proxy}`, name);
}

/** `setting` names where the text came from. An error does not quote the text, which may hold a password. */
export function parseProxyUrl(text: string, setting: string): URL {
  if (/^(https?|socks5h?):\/\/./i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InputError(`${setting} is not the address of a proxy`, {
    hint: 'Write it as SCHEME://[USER:PASSWORD@]HOST:PORT, where SCHEME is http, https or socks5.',
  });
}

function matchesNoProxy(entry: string, server: URL): boolean {
  if (entry === '' || entry === '*') return entry === '*';
  const host = hostOf(server);
  if (entry.includes('/')) return inRange(host, entry);
  const [, name = entry, port] = /^\[(.+)\](?::(\d+))?$/.exec(entry) ?? /^([^:]+):(\d+)$/.exec(entry) ?? [];
  if (port && port !== (server.port || (server.protocol === 'https:' ? '443' : '80'))) return false;
  const domain = name.replace(/^\*\./, '.');
  return domain.startsWith('.') ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}

function inRange(host: string, cidr: string): boolean {
  const [network = '', bits = ''] = cidr.split('/');
  const version = isIP(network);
  if (version === 0 || version !== isIP(host) || !/^\d+$/.test(bits) || Number(bits) > (version === 4 ? 32 : 128))
    return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const range = new BlockList();
  range.addSubnet(network, Number(bits), family);
  return range.check(host, family);
}
