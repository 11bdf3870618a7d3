import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { InputError, messageOf } from '../../base/errors.ts';
import type { Logger } from '../logger.ts';
import { CertificateFiles, type Certificates, type TlsSettings } from './certificates.ts';
import { Responder, type ResponderOptions } from './respond.ts';

const MAX_CONNECTIONS = 1024;
const REQUEST_MS = 30_000;
/** Above the 90 s for which a Go client keeps an idle connection. */
const KEEP_ALIVE_MS = 120_000;
const CLOSE_MS = 5000;
const REPEAT_WARNING_MS = 10_000;

export interface ServerOptions extends ResponderOptions {
  /** As Go writes it: `:8080`, `127.0.0.1:0`, `[::1]:443`. */
  address: string;
  /** Files, which are reloaded, or a certificate that is held in memory. */
  tls?: TlsSettings | Certificates | undefined;
  /** How long a client may take over its handshake, over sending a request, and over reading the answer. */
  requestTimeoutMs?: number;
  maxConnections?: number;
}

export interface RunningServer {
  port: number;
  /** Takes no more connections, and gives the requests under way a few seconds to finish. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { address, logger, tls, requestTimeoutMs = REQUEST_MS, maxConnections = MAX_CONNECTIONS } = options;
  const where = parseAddress(address);
  const files = tls && 'certFile' in tls ? new CertificateFiles(tls) : undefined;
  const server = await createServer(options, files);
  const closing = new AbortController();
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    // The oldest gives way: to refuse the newest would let idle connections lock the probes out.
    const [oldest] = sockets;
    if (oldest && sockets.size > maxConnections) sockets.delete(oldest.destroy());
  });
  const responder = new Responder(options, requestTimeoutMs, closing.signal);
  server.on('request', (message, response) => void responder.respond(message, response));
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
    .on('tlsClientError', handshakeLogger(logger));
}

/** Warns of a refused client, at most once in a while. One that only opens and closes a connection, as a probe does, is no news. */
function handshakeLogger(logger: Logger): (error: NodeJS.ErrnoException, socket: TLSSocket) => void {
  let warnedAt = -Infinity;
  return (error, { authorizationError, remoteAddress }) => {
    // Node reports a certificate that it does not trust as a plain hang-up.
    const reason = String(authorizationError ?? error.code ?? error.message);
    const isNews = reason !== 'ECONNRESET' && performance.now() - warnedAt >= REPEAT_WARNING_MS;
    if (isNews) warnedAt = performance.now();
    logger[isNews ? 'warn' : 'debug']({ reason, client: remoteAddress }, 'A TLS handshake was refused');
  };
}
