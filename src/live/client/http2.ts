// A request on a shared HTTP/2 connection takes a fraction of the processor time of one over HTTP/1.1.
import { connect, constants, type ClientHttp2Session } from 'node:http2';
import tls, { type ConnectionOptions, type TLSSocket } from 'node:tls';
import { hostOf } from '../../base/address.ts';
import type { Exchange, StreamedResponse } from './exchange.ts';

/** As for the connections of `createAgent`. */
const IDLE_MS = 30_000;

/** The server did not act on the request, as with one that crosses its GOAWAY. So even a write may be sent again. */
export class RefusedStream extends Error {}

/** At most one HTTP/2 connection to a server. No request waits for it, so errors are left to HTTP/1.1 to report. */
export class Http2Connection {
  readonly #server: URL;
  readonly #tls: () => ConnectionOptions;
  readonly #sockets = new Set<TLSSocket>();
  #session: ClientHttp2Session | undefined;
  /** When to try connecting again, on the monotonic clock. */
  #retryAt = 0;

  constructor(server: URL, options: () => ConnectionOptions) {
    this.#server = server;
    this.#tls = options;
  }

  /** Undefined until the connection is up, and for a server or load balancer that speaks only HTTP/1.1. */
  session(): ClientHttp2Session | undefined {
    if (this.#session && !this.#session.closed && !this.#session.destroyed) return this.#session;
    if (performance.now() >= this.#retryAt) this.#connect();
    return undefined;
  }

  /** Lets the requests under way finish. Later ones get a new connection. */
  retire(): void {
    this.#session?.close();
  }

  destroy(): void {
    this.#retryAt = Infinity;
    this.#session?.destroy();
    for (const socket of this.#sockets) socket.destroy();
  }

  #connect(): void {
    this.#retryAt = performance.now() + IDLE_MS;
    const address = { host: hostOf(this.#server), port: Number(this.#server.port || 443) };
    const socket = tls.connect({ ...this.#tls(), ...address, ALPNProtocols: ['h2', 'http/1.1'] });
    this.#sockets.add(socket);
    socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket));
    socket.setTimeout(IDLE_MS, () => socket.destroy());
    socket.once('secureConnect', () => {
      if (socket.alpnProtocol !== 'h2') return void socket.destroy();
      socket.setTimeout(0);
      const session = connect(this.#server, { createConnection: () => socket });
      session.on('error', () => {}).setTimeout(IDLE_MS, () => session.close());
      this.#session = session;
      this.#retryAt = 0;
    });
  }
}

/** `exchange` for a request with a short answer that is not compressed. `timeoutMs` covers the whole of it. */
export function exchangeOn(
  session: ClientHttp2Session,
  { url, options, body, timeoutMs, signals, beforeSend }: Exchange,
): Promise<StreamedResponse> {
  return new Promise((resolve, reject) => {
    for (const signal of signals) signal.throwIfAborted();
    beforeSend?.();
    const target = { ':method': options.method, ':path': url.pathname + url.search };
    // By default Node ends a DELETE with its headers, before its body.
    const stream = session.request(Object.assign(target, options.headers as object), { endStream: false });
    const abort = (): void => void stream.destroy(signals.find((signal) => signal.aborted)?.reason as Error);
    // The other requests on a silent connection would fare no better.
    const timer = setTimeout(() => session.destroy(new Error(`no answer for ${timeoutMs / 1000} s`)), timeoutMs);
    for (const signal of signals) signal.addEventListener('abort', abort);

    let isAnswered = false;
    stream.on('error', (error: Error) =>
      reject(stream.rstCode === constants.NGHTTP2_REFUSED_STREAM ? new RefusedStream(error.message) : error),
    );
    stream.on('close', () => {
      clearTimeout(timer);
      for (const signal of signals) signal.removeEventListener('abort', abort);
      if (!isAnswered) reject(new Error('the connection was closed before an answer came'));
    });
    stream.on('response', (received) => {
      isAnswered = true;
      resolve({ code: received[':status'] ?? 0, headers: received, body: stream });
    });
    stream.end(body);
  });
}
