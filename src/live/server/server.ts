import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import https from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { InputError, messageOf } from '../../base/errors.ts';
import { formatCount } from '../../base/text.ts';
import type { Logger } from '../logger.ts';
import { CertificateFiles, type Certificates, type TlsSettings } from './certificates.ts';
import { HttpError, type Reply, type Routes } from './routes.ts';

const MAX_BODY_BYTES = 1 << 20;
const REQUEST_MS = 30_000;
/** Above the 90 s for which a Go client keeps an idle connection. */
const KEEP_ALIVE_MS = 120_000;
const CLOSE_MS = 5000;

export interface ServerOptions {
  /** As Go writes it: `:8080`, `127.0.0.1:0`, `[::1]:443`. */
  address: string;
  routes: Routes;
  logger: Logger;
  /** Files, which are reloaded, or a certificate that is held in memory. */
  tls?: TlsSettings | Certificates | undefined;
  maxBodyBytes?: number;
  /** How long a client may take over its handshake, and over sending a request. */
  requestTimeoutMs?: number;
  /** For metrics. `route` is undefined for a path that has none. */
  onAnswered?: (answer: { route: string | undefined; status: number; seconds: number }) => void;
}

export interface RunningServer {
  port: number;
  /** Takes no more connections, and gives the requests under way a few seconds to finish. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { address, logger, tls } = options;
  const where = parseAddress(address);
  const files = tls && 'certFile' in tls ? new CertificateFiles(tls) : undefined;
  const server = await createServer(options, files);
  const closing = new AbortController();
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  server.on('request', (message, response) => void respond(message, response, options, closing.signal));
  try {
    await once(server.listen(where), 'listening');
  } catch (cause) {
    throw new InputError(`cannot listen on ${address}: ${messageOf(cause)}`, {
      hint: 'Choose another address, or stop what holds it.',
      cause,
    });
  }
  server.on('error', (err) => logger.error({ err }, 'Cannot accept a connection'));
  if (server instanceof https.Server) void files?.keepCurrent(server, logger, closing.signal);
  const { port } = server.address() as AddressInfo;
  logger.info({ host: where.host, port, tls: tls !== undefined, paths: Object.keys(options.routes) }, 'Listening');

  const close = async (): Promise<void> => {
    closing.abort();
    const cutOff = setTimeout(() => sockets.forEach((socket) => socket.destroy()), CLOSE_MS);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(cutOff);
  };
  return { port, close };
}

function parseAddress(address: string): { host: string | undefined; port: number } {
  const [, bracketed, plain, port] = /^(?:\[(.+)\]|([^:]*)):(\d{1,5})$/.exec(address) ?? [];
  if (Number(port) <= 65_535) return { host: bracketed ?? (plain || undefined), port: Number(port) };
  throw new InputError(`"${address}" is not an address to listen on`, {
    hint: 'Write HOST:PORT, or :PORT for every interface.',
  });
}

async function createServer(options: ServerOptions, files: CertificateFiles | undefined): Promise<http.Server> {
  const { logger, tls, requestTimeoutMs: requestTimeout = REQUEST_MS } = options;
  const timeouts = {
    requestTimeout,
    keepAliveTimeout: KEEP_ALIVE_MS,
    connectionsCheckingInterval: Math.min(1000, requestTimeout),
  };
  if (!tls) return http.createServer(timeouts);
  const clients = {
    requestCert: 'certFile' in tls && tls.verifyClients === true,
    rejectUnauthorized: true,
    handshakeTimeout: requestTimeout,
  };
  return https
    .createServer({ ...timeouts, ...clients, ...('certFile' in tls ? await files?.load() : tls) })
    .on('tlsClientError', (error) => logger.debug({ reason: error.message }, 'A TLS handshake failed'));
}

async function respond(
  message: IncomingMessage,
  response: ServerResponse,
  options: ServerOptions,
  closing: AbortSignal,
): Promise<void> {
  const started = performance.now();
  const [path = ''] = (message.url ?? '').split('?');
  const route = Object.hasOwn(options.routes, path) ? options.routes[path] : undefined;
  let reply: Reply;
  try {
    if (!route) throw new HttpError(404, 'not found');
    if (route.method !== (message.method === 'HEAD' ? 'GET' : message.method)) {
      response.setHeader('Allow', route.method);
      throw new HttpError(405, `use ${route.method}`);
    }
    reply = await route.handle({ message, body: await readBody(message, options.maxBodyBytes ?? MAX_BODY_BYTES) });
  } catch (error) {
    if (!(error instanceof HttpError)) options.logger.error({ err: error, path }, 'A request failed');
    reply =
      error instanceof HttpError
        ? { status: error.status, body: error.message }
        : { status: 500, body: 'internal error' };
  }
  const { status = 200, contentType = 'text/plain; charset=utf-8', body } = reply;
  if (closing.aborted) response.setHeader('Connection', 'close');
  const headers = {
    'Content-Type': contentType,
    'Content-Length': Buffer.byteLength(body),
    'X-Content-Type-Options': 'nosniff',
  };
  response.writeHead(status, headers).end(body);
  options.onAnswered?.({ route: route && path, status, seconds: (performance.now() - started) / 1000 });
}

/** The rest of a body that is too large is read and dropped: closing on it could cost the client the answer. */
function readBody(message: IncomingMessage, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] | undefined = [];
    let size = 0;
    const refuse = (): void => {
      chunks = undefined;
      reject(new HttpError(413, `the body is over the limit of ${formatCount(limit)} bytes`));
    };
    if (Number(message.headers['content-length']) > limit) refuse();
    message.on('data', (chunk: Buffer) => (chunks && (size += chunk.length) > limit ? refuse() : chunks?.push(chunk)));
    message.on('end', () => resolve(Buffer.concat(chunks ?? [])));
    message.on('error', () => reject(new HttpError(400, 'the body was cut short')));
  });
}
