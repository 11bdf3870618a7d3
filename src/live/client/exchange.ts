import http, { type ClientRequest, type IncomingHttpHeaders, type RequestOptions } from 'node:http';
import https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

export interface Exchange {
  url: URL;
  options: RequestOptions;
  body: string | undefined;
  /** How long the server may stay silent, before its response or in the middle of it. */
  timeoutMs: number;
  signals: readonly AbortSignal[];
  /** Runs once the connection is up, in the same turn as the first byte is sent. Throwing stops the request. */
  beforeSend: (() => void) | undefined;
}

export interface StreamedResponse {
  code: number;
  headers: IncomingHttpHeaders;
  /** Decompressed. The caller must read it to its end, or destroy it. */
  body: Readable;
}

/**
 * One request to the API server. Resolves when the response's headers have come. Unlike `httpRequest`, it streams
 * the body, and lets a leader check its lease at the last moment before a write is sent.
 */
export function exchange({ url, options, body, timeoutMs, signals, beforeSend }: Exchange): Promise<StreamedResponse> {
  return new Promise((resolve, reject) => {
    for (const signal of signals) signal.throwIfAborted();
    const request = (url.protocol === 'https:' ? https : http).request(url, options);
    let stream: Readable | undefined;

    const fail = (error: Error): void => {
      release();
      reject(error);
      stream?.destroy(error);
      request.destroy(error);
    };
    const abort = (): void => fail(signals.find((signal) => signal.aborted)?.reason as Error);
    const timeOut = (): void => fail(new Error(`no answer for ${timeoutMs / 1000} s`));
    // The socket's own timeout would not cover a lookup or a proxy that hangs.
    const headersTimer = setTimeout(timeOut, timeoutMs);
    const release = (): void => {
      clearTimeout(headersTimer);
      for (const signal of signals) signal.removeEventListener('abort', abort);
    };
    for (const signal of signals) signal.addEventListener('abort', abort);

    request.on('error', fail).on('close', release);
    request.on('response', (response) => {
      clearTimeout(headersTimer);
      request.setTimeout(timeoutMs, timeOut);
      stream =
        response.headers['content-encoding'] === 'gzip' ? pipeline(response, createGunzip(), () => {}) : response;
      // The reader gets any error from the stream itself, even if it starts later.
      stream.on('error', () => {});
      resolve({ code: response.statusCode ?? 0, headers: response.headers, body: stream });
    });
    whenConnected(request, () => {
      try {
        beforeSend?.();
        // With a string, Node would encode the headers as UTF-8 too.
        request.end(body && Buffer.from(body));
      } catch (error) {
        fail(error as Error);
      }
    });
  });
}

function whenConnected(request: ClientRequest, send: () => void): void {
  request.once('socket', (socket) => {
    if (request.reusedSocket) send();
    else if ('encrypted' in socket) socket.once('secureConnect', send);
    else if (socket.connecting) socket.once('connect', send);
    else send();
  });
}
