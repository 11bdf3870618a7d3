import http from 'node:http';
import https from 'node:https';
import { unescape } from 'node:querystring';
import { hostOf } from '../address.ts';
import { tlsOptions, type TlsConfig } from './tls.ts';

/** Below a Go server's usual 90 s, so that no request goes to a connection that the server is closing. */
const IDLE_CONNECTION_MS = 30_000;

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
  Object.assign(options, { timeout: IDLE_CONNECTION_MS }, isHttps && tlsOptions(tls, hostOf(url)));
  return Object.assign(agent, { keepAlive: true, protocol: url.protocol, defaultPort: isHttps ? 443 : 80 });
}

/** The proxy's password stays out of the URL that these libraries get, since they print that under DEBUG=*. */
async function proxyAgent(proxy: URL, isHttps: boolean, tls: TlsConfig): Promise<http.Agent> {
  const [user, password] = [unescape(proxy.username), unescape(proxy.password)];
  if (proxy.protocol.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent');
    // Go lets the proxy resolve the server's name. This library does so only for socks5h.
    const agent = new SocksProxyAgent(`socks5h://${proxy.host}`);
    Object.assign(agent.proxy, { host: hostOf(proxy), userId: user });
    Object.defineProperty(agent.proxy, 'password', { get: () => password });
    return agent;
  }
  const options = {
    timeout: IDLE_CONNECTION_MS,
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
