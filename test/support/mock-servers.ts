import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import net, { type AddressInfo, type Server, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Listens on loopback until the current test ends. Gives `HOST:PORT`. */
export async function listen(server: Server) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The proxies connect only to loopback, whatever name they are given. */
function relay(client: Socket, port: number) {
  client.pipe(net.connect(port, '127.0.0.1').on('error', () => client.destroy())).pipe(client);
}

/** An HTTP proxy that wants the login `user:p@ss`. `hosts` gathers the hosts that it was asked for. */
export async function startHttpProxy(tls?: https.ServerOptions) {
  const hosts: string[] = [];
  const server = tls ? https.createServer(tls) : http.createServer();
  const admits = ({ headers }: http.IncomingMessage) => headers['proxy-authorization'] === `Basic ${btoa('user:p@ss')}`;
  server.on('connect', (request, socket: Socket) => {
    if (!admits(request)) return void socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    const { hostname, port } = new URL(`http://${request.url}`);
    hosts.push(hostname);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    relay(socket, Number(port));
  });
  server.on('request', (request, response) => {
    if (!admits(request)) return void response.writeHead(407).end();
    const { hostname, port, pathname } = new URL(request.url!);
    hosts.push(hostname);
    http.get(`http://127.0.0.1:${port}${pathname}`, { agent: false }, (answer) => answer.pipe(response));
  });
  return { url: `${tls ? 'https' : 'http'}://user:p%40ss@${await listen(server)}`, hosts };
}

/** The same for SOCKS5. It takes only a target that is given by name. */
export async function startSocksProxy() {
  const hosts: string[] = [];
  const serve = async (socket: Socket) => {
    const next = async () => ((await once(socket, 'data')) as [Buffer])[0];
    await next();
    socket.write(Buffer.from([5, 2]));
    if ((await next()).toString() !== '\x01\x04user\x04p@ss') return void socket.end(Buffer.from([1, 1]));
    socket.write(Buffer.from([1, 0]));
    const request = await next();
    if (request[3] !== 3) return void socket.destroy();
    hosts.push(request.subarray(5, -2).toString());
    socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    relay(socket, request.readUInt16BE(request.length - 2));
  };
  return { url: `socks5://user:p%40ss@${await listen(net.createServer((socket) => void serve(socket)))}`, hosts };
}

/** An unsigned JWT that expires in so many seconds. */
export function idToken(seconds: number) {
  const claims = { exp: Math.floor(Date.now() / 1000) + seconds, jti: crypto.randomUUID() };
  return ['{"alg":"none"}', JSON.stringify(claims), 'x']
    .map((part) => Buffer.from(part).toString('base64url'))
    .join('.');
}

/**
 * An OIDC issuer for the client `app` with the secret `s/cret`, which it takes only in the form.
 * It accepts `refresh-0`, then `refresh-1` and so on, each once. `issued` gathers the ID tokens.
 */
export async function startIssuer(tls: https.ServerOptions, lifetimeSeconds = 600) {
  const issued: string[] = [];
  const answer = (path: string | undefined, form: URLSearchParams): [number, object] => {
    if (path === '/.well-known/openid-configuration') return [200, { token_endpoint: `${url}/token` }];
    if (form.get('client_id') !== 'app' || form.get('client_secret') !== 's/cret')
      return [401, { error: 'invalid_client' }];
    const token = form.get('refresh_token');
    if (token !== `refresh-${issued.length}`) return [400, { error: 'invalid_grant', error_description: token }];
    issued.push(idToken(lifetimeSeconds));
    return [200, { access_token: 'a', id_token: issued.at(-1), refresh_token: `refresh-${issued.length}` }];
  };
  const server = https.createServer(tls, (request, response) => {
    void text(request).then((body) => {
      const [status, json] = answer(request.url, new URLSearchParams(body));
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(json));
    });
  });
  const url = `https://${await listen(server)}`;
  return { url, issued };
}
