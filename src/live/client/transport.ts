import { setMaxListeners } from 'node:events';
import type { OutgoingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { InputError, StowageError } from '../../base/errors.ts';
import { pause, unlessAborted } from '../time.ts';
import { Credentials, type Authentication } from './credentials.ts';
import { ApiError, ConnectionError, type Status } from './errors.ts';
import { exchange, type StreamedResponse } from './exchange.ts';
import { exchangeOn, RefusedStream } from './http2.ts';
import type { Target } from './target.ts';
import { Throttle, type Limits } from './throttle.ts';

/** A little over the minute after which the API server gives up on a request by itself. */
const TIMEOUT_MS = 70_000;
const RETRIES = 10;
const MAX_REDIRECTS = 10;
const LONGEST_RETRY_AFTER_MS = 60_000;

export interface RequestOptions {
  query?: Record<string, string | number | boolean | undefined>;
  signal?: AbortSignal | undefined;
  /** How long the server may stay silent. */
  timeoutMs?: number;
  /** How often to honour Retry-After. Give 0 for an eviction, whose 429 is a refusal. */
  retries?: number;
  /** Skips the rate limit and the queue, as a lease's renewal must. */
  urgent?: boolean;
  /** Asks for a compressed response. That helps over a slow link, but only costs time for a daemon in the cluster. */
  gzip?: boolean | undefined;
}

export interface TransportOptions extends Limits {
  userAgent: string;
  /** Sends writes over HTTP/2 where it can, but for urgent ones. For a client that makes thousands. */
  multiplex: boolean;
}

/** A condition on writes, checked at the last moment before each attempt leaves. */
export interface WriteGuard {
  /** Throws to refuse. */
  check(): void;
  /** Cancels the writes that are queued or under way. */
  signal: AbortSignal;
}

export interface ApiRequest extends RequestOptions {
  method: string;
  path: string;
  body?: string | undefined;
  contentType?: string;
  guard?: WriteGuard | undefined;
}

/** Carries requests to one API server: credentials, limits, retries and typed errors. */
export class Transport {
  /** The address, without any user name or password. */
  readonly server: string;
  readonly #target: Target;
  readonly #credentials: Credentials;
  readonly #throttle: Throttle;
  readonly #options: TransportOptions;

  constructor(target: Target, options: TransportOptions) {
    this.server = target.server.origin + target.server.pathname.replace(/\/+$/, '');
    this.#target = target;
    this.#credentials = new Credentials(target);
    this.#throttle = new Throttle(options);
    this.#options = options;
  }

  async json(request: ApiRequest): Promise<unknown> {
    const text = await this.#withRetries(request, readText);
    try {
      return JSON.parse(text);
    } catch {
      throw new InputError(`${this.server} did not answer ${request.path} with JSON`, {
        hint: 'Check that this address is a Kubernetes API server, and that no proxy answers in its place.',
      });
    }
  }

  /** The lines of a streamed response, as they come. It does not count against the rate or concurrency limit. */
  async *lines(request: ApiRequest, onOpen: () => void): AsyncGenerator<string[]> {
    const body = await this.#withRetries({ ...request, urgent: true }, (stream) => Promise.resolve(stream));
    onOpen();
    let unfinished = '';
    try {
      for await (const chunk of body.setEncoding('utf8') as AsyncIterable<string>) {
        const lines = chunk.split('\n');
        lines[0] = unfinished + lines[0]!;
        unfinished = lines.pop()!;
        yield lines;
      }
    } catch (error) {
      throw this.#toStowageError(error, request);
    }
  }

  close(): void {
    this.#credentials.close();
  }

  async #withRetries<T>(request: ApiRequest, read: (body: Readable) => Promise<T>): Promise<T> {
    const { method, urgent, retries = RETRIES, signal = request.guard?.signal } = request;
    // Many requests share one signal, and Node would print a warning among the logs.
    if (signal) setMaxListeners(0, signal);
    let reauthenticated = false;
    let reconnected = false;
    for (let retried = 0; ;) {
      const attempt = (): Promise<Outcome<T>> => this.#attempt(request, signal, read);
      const outcome = await (urgent ? attempt() : this.#throttle.run(attempt, signal));
      if ('value' in outcome) return outcome.value;
      const { error, retryAfterMs } = outcome;
      if (error instanceof ApiError && error.code === 401 && !reauthenticated) reauthenticated = true;
      else if (isSafeToResend(method, error) && !reconnected) reconnected = true;
      else if (retryAfterMs !== undefined && retried++ < retries) await pause(retryAfterMs, signal);
      else throw error;
    }
  }

  async #attempt<T>(
    request: ApiRequest,
    signal: AbortSignal | undefined,
    read: (body: Readable) => Promise<T>,
  ): Promise<Outcome<T>> {
    const loading = this.#credentials.current();
    try {
      const authentication = this.#credentials.loaded ?? (await unlessAborted(loading, signal));
      const { code, headers, body } = await this.#send(request, authentication);
      if (code >= 200 && code < 300) return { value: await read(body) };
      if (code === 401) this.#credentials.invalidate(loading);
      const error = new ApiError(code, statusOf(await readText(body), authentication), this.server);
      const seconds = code === 429 || code >= 500 ? Number(headers['retry-after']) : NaN;
      return { error, retryAfterMs: seconds >= 0 ? Math.min(seconds * 1000, LONGEST_RETRY_AFTER_MS) : undefined };
    } catch (error) {
      return { error: this.#toStowageError(error, request) };
    }
  }

  async #send(request: ApiRequest, { agent, http2, headers: identity }: Authentication): Promise<StreamedResponse> {
    const { method, path, query, body, contentType = 'application/json', guard, timeoutMs = TIMEOUT_MS } = request;
    let url = new URL(this.server + path);
    for (const name in query) if (query[name] !== undefined) url.searchParams.set(name, String(query[name]));
    const headers: OutgoingHttpHeaders = { 'user-agent': this.#options.userAgent, accept: 'application/json' };
    Object.assign(headers, identity);
    if (request.gzip && !this.#target.cluster['disable-compression']) headers['accept-encoding'] = 'gzip';
    if (body !== undefined) {
      headers['content-type'] = contentType;
      headers['content-length'] = Buffer.byteLength(body);
    }
    const signals = [request.signal, guard?.signal].filter((signal) => signal !== undefined);
    const beforeSend = guard && ((): void => guard.check());
    const options = { method, agent, headers };
    for (let redirects = 0; ; redirects++) {
      // A read asks for the connection too, so that it is up before the first write.
      const session = this.#options.multiplex ? http2?.session() : undefined;
      const isMultiplexed = session && method !== 'GET' && !request.urgent;
      const outgoing = { url, options, body, timeoutMs, signals, beforeSend };
      const response = await (isMultiplexed ? exchangeOn(session, outgoing) : exchange(outgoing));
      const next = redirectTarget(response, method, url);
      if (!next || redirects === MAX_REDIRECTS) return response;
      response.body.destroy();
      url = next;
    }
  }

  #toStowageError(error: unknown, { signal, guard }: ApiRequest): unknown {
    if (error instanceof StowageError) return error;
    const aborted = [signal, guard?.signal].find((candidate) => candidate?.aborted);
    if (aborted) return aborted.reason;
    this.#credentials.dropIdleConnections();
    return new ConnectionError(this.server, error as Error, this.#target.proxy);
  }
}

type Outcome<T> = { value: T } | { error: unknown; retryAfterMs?: number | undefined };

/** `text` of node:stream/consumers costs several times as much for a response as short as a binding's. */
async function readText(body: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  await finished(body.on('data', (chunk: Buffer) => chunks.push(chunk)));
  return Buffer.concat(chunks).toString();
}

/** Where to repeat a request. Never on another server, which would get the credentials. */
function redirectTarget({ code, headers: { location } }: StreamedResponse, method: string, from: URL): URL | undefined {
  const keepsMethod = code === 307 || code === 308 || (method === 'GET' && code >= 301 && code <= 303);
  const url = keepsMethod && location && URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  return url?.origin === from.origin ? url : undefined;
}

/** A write that the server refused unread, or a read whose connection was reset. */
function isSafeToResend(method: string, error: unknown): boolean {
  if (!(error instanceof ConnectionError)) return false;
  const cause = error.cause as NodeJS.ErrnoException;
  return method === 'GET' ? /^(ECONNRESET|EPIPE)$/.test(cause.code ?? '') : cause instanceof RefusedStream;
}

/** A gateway in between may answer in plain text or HTML, and may repeat the credential that it refused. */
function statusOf(body: string, { secret = '' }: Authentication): Status {
  // A token as short as a word would also match ordinary text.
  const text = secret.length < 8 ? body : body.replaceAll(secret, '[redacted]');
  try {
    return { ...(JSON.parse(text) as Status) };
  } catch {
    return { message: text.replace(/\s+/g, ' ').trim().slice(0, 200) };
  }
}
