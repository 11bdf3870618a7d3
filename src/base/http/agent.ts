import http from 'node:http';
import https from 'node:https';
import { unescape } from 'node:querystring';
import { hostOf } from '../address.ts';
import { tlsOptions, type TlsConfig } from './tls.ts';

const SOCKET_OPTIONS = {
  // Idle connections close before a Go server's usual 90 s, so no request goes to one that the server is closing.
  timeout: 30_000,
  // Node gives up on each of a name's addresses after 250 ms, which is too little for a distant server.
  autoSelectFamilyAttemptTimeout: 2000,
};

/** How to reach a server. */
export interface ConnectionConfig {
  tls?: TlsConfig | undefined;
  proxy?: URL | undefined;
}

/** A pool of keep-alive connections to the server of `url`, and to no other. The caller must destroy it. */
export async function createAgent(url: URL, { tls = {}, proxy }: ConnectionConfig): Promise<http.Agent> {
  const isHttps = url.protocol === 'https:';
  const agent = proxy ? await proxyAgent(proxy, isHttps, tls) : new (isHttps ? https : http).Agent();
  // A proxy agent's constructor takes the options for reaching the proxy. These are the ones for the server.
  const { options } = agent as https.Agent;
  Object.assign(options, SOCKET_OPTIONS, isHttps && tlsOptions(tls, hostOf(url)));
  return Object.assign(agent, { keepAlive: true, protocol: url.protocol, defaultPort: isHttps ? 443 : 80 });
}

/** Under DEBUG=* these libraries print their settings. So the password goes in a header or a getter, which they skip. */
async function proxyAgent(proxy: URL, isHttps: boolean, tls: TlsConfig): Promise<http.Agent> {
  const [user, password] = [unescape(proxy.username), unescape(proxy.password)];
  if (proxy.protocol.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent');
    // Go lets the proxy resolve the server's name. This library does so only for socks5h.
    const agent = new SocksProxyAgent(`socks5h://${proxy.host}`);
    const settings = { ...agent.proxy, host: hostOf(proxy), userId: user };
    return Object.assign(agent, { proxy: Object.defineProperty(settings, 'password', { get: () => password }) });
  }
  const options = {
    ...SOCKET_OPTIONS,
    headers: user ? { 'Proxy-Authorization': `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}` } : {},
    // Go uses the server's TLS settings for the proxy too.
    ...(proxy.protocol === 'https:' && tlsOptions({ ...tls, withSystemCas: true }, hostOf(proxy))),
  };
  if (!isHttps) return new (await import('http-proxy-agent')).HttpProxyAgent(proxy.origin, options);
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  // The library would pass on the proxy's refusal as if it were the server's response.
  return new HttpsProxyAgent(proxy.origin, options).on('proxyConnect', failIfRefused);
}

function failIfRefused({ statusCode }: { statusCode: number }): void {
  if (statusCode === 200) return;
  throw Object.assign(new Error(`the proxy answered ${statusCode}`), { code: 'ERR_PROXY_TUNNEL' });
}
