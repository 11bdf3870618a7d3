import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { sumOf } from '../../base/collections.ts';
import type { Logger } from '../logger.ts';
import { unlessAborted } from '../time.ts';
import { RequestBody } from './body.ts';
import { RequestBudget, type Share } from './budget.ts';
import { HttpError, type Reply, type Routes } from './routes.ts';

const MAX_BODY_BYTES = 1 << 20;
/** Go sends one request at a time. Node would take thousands from one connection, and hold all their answers. */
const MAX_PIPELINED = 4;
/** TLS makes a copy of all that is written at once. */
const WRITE_BYTES = 256 << 10;

export interface ResponderOptions {
  routes: Routes;
  logger: Logger;
  maxBodyBytes?: number;
  /** For metrics. `route` is undefined for a path that has none. */
  onAnswered?: (answer: { route: string | undefined; status: number; seconds: number }) => void;
}

/** Answers a server's requests, within one budget of memory. */
export class Responder {
  readonly #options: ResponderOptions;
  readonly #timeoutMs: number;
  readonly #closing: AbortSignal;
  readonly #budget = new RequestBudget();
  readonly #underWay = new WeakMap<Socket, number>();

  /** `timeoutMs` is how long a client may take over reading its answer. */
  constructor(options: ResponderOptions, timeoutMs: number, closing: AbortSignal) {
    this.#options = options;
    this.#timeoutMs = timeoutMs;
    this.#closing = closing;
  }

  async respond(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const { socket } = message;
    if (this.#count(socket, 1) > MAX_PIPELINED) socket.destroy();
    if (socket.destroyed) return;
    const started = performance.now();
    const [path = ''] = (message.url ?? '').split('?');
    const gone = new AbortController();
    const abort = (): void => gone.abort(new HttpError(400, 'the client has gone'));
    socket.once('close', abort);
    const share = this.#budget.share(gone.signal);
    const body = new RequestBody();

    const reply = await this.#replyTo(path, message, response, body, share);
    message.resume();
    const route = Object.hasOwn(this.#options.routes, path) ? path : undefined;
    this.#options.onAnswered?.({ route, status: reply.status ?? 200, seconds: (performance.now() - started) / 1000 });
    if (this.#closing.aborted) response.setHeader('Connection', 'close');
    const cutOff = setTimeout(() => socket.destroy(), this.#timeoutMs);
    await send(response, reply, gone.signal).catch(() => socket.destroy());

    clearTimeout(cutOff);
    socket.off('close', abort);
    this.#count(socket, -1);
    body.free();
    share.release();
  }

  async #replyTo(
    path: string,
    message: IncomingMessage,
    response: ServerResponse,
    body: RequestBody,
    share: Share,
  ): Promise<Reply> {
    const { routes, logger, maxBodyBytes = MAX_BODY_BYTES } = this.#options;
    const route = Object.hasOwn(routes, path) ? routes[path] : undefined;
    try {
      if (!route) throw new HttpError(404, 'not found');
      if (route.method !== (message.method === 'HEAD' ? 'GET' : message.method)) {
        response.setHeader('Allow', route.method);
        throw new HttpError(405, `use ${route.method}`);
      }
      // A probe never waits behind large requests.
      if (route.method === 'GET') return await route.handle({ message, body: Buffer.alloc(0) });
      const bytes = await body.read(message, maxBodyBytes, share);
      await share.takeTurn();
      return await route.handle({ message, body: bytes });
    } catch (error) {
      if (error instanceof HttpError) return { status: error.status, body: error.message };
      logger.error({ err: error, path }, 'A request failed');
      return { status: 500, body: 'internal error' };
    }
  }

  #count(socket: Socket, change: number): number {
    const count = (this.#underWay.get(socket) ?? 0) + change;
    this.#underWay.set(socket, count);
    return count;
  }
}

async function send(response: ServerResponse, reply: Reply, signal: AbortSignal): Promise<void> {
  const { status = 200, contentType = 'text/plain; charset=utf-8', body } = reply;
  const pieces = typeof body === 'string' ? [Buffer.from(body)] : body;
  response.writeHead(status, {
    'Content-Type': contentType,
    'Content-Length': sumOf(pieces, ({ length }) => length),
    'X-Content-Type-Options': 'nosniff',
  });
  await unlessAborted(pipeline(inSmallPieces(pieces), response), signal);
}

function* inSmallPieces(pieces: readonly Buffer[]): Generator<Buffer> {
  for (const piece of pieces) {
    for (let at = 0; at < piece.length; at += WRITE_BYTES) yield piece.subarray(at, at + WRITE_BYTES);
  }
}
