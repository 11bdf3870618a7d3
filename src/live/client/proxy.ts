import { BlockList, isIP } from 'node:net';

/** The proxy that kubectl would take from the environment for this server, if any. */
export function proxyFromEnvironment(server: URL, env: NodeJS.ProcessEnv): string | undefined {
  const variable = (name: string): string => env[name.toUpperCase()] || env[name] || '';
  const proxy = variable(server.protocol === 'https:' ? 'https_proxy' : 'http_proxy');
  const exempt = `localhost,127.0.0.0/8,::1,${variable('no_proxy')}`.toLowerCase().split(',');
  if (!proxy || exempt.some((entry) => covers(entry.trim(), server))) return undefined;
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}

function covers(entry: string, server: URL): boolean {
  if (entry === '' || entry === '*') return entry === '*';
  const host = server.hostname.replace(/^\[|\]$/g, '');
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
