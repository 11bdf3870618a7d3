import http, { type IncomingHttpHeaders, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { TLSSocket } from 'node:tls';
import { createAgent, type ConnectionConfig } from './agent.ts';

export interface HttpRequest extends ConnectionConfig {
  /** Makes the request a POST. */
  body?: string | undefined;
  headers?: OutgoingHttpHeaders;
  /** For the whole request, from the name lookup to the last byte. */
  timeoutMs: number;
  /** A longer response is an error. With 0, the response's body is not read. */
  maxBodyBytes: number;
  /** From `createAgent`, in place of `tls` and `proxy`. Default: a connection for this request alone. */
  agent?: http.Agent;
  /** Connects to this IP address, in place of looking up the URL's host. */
  address?: string | undefined;
  signal?: AbortSignal | undefined;
}

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
  /** The SHA-256 fingerprint of the server's certificate. Empty over plain HTTP. */
  certificate: string;
}

/** One request to any server but the API server, whose client is in `live/client`. Redirects are not followed. */
export async function httpRequest(url: URL, request: HttpRequest): Promise<HttpResponse> {
  const { body, headers, timeoutMs, maxBodyBytes, address } = request;
  const agent = request.agent ?? (await createAgent(url, request));
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = request.signal ? AbortSignal.any([request.signal, timeout]) : timeout;
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST';
      const options = { method, headers, agent, signal, ...(address && { hostname: address }) };
      (url.protocol === 'http:' ? http : https).request(url, options, resolve).on('error', reject).end(body);
      // A request that still waits for its proxy has no socket, and would not report the abort.
      signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    });
    const { statusCode: status = 0, socket } = response;
    const certificate = socket instanceof TLSSocket ? (socket.getPeerX509Certificate()?.fingerprint256 ?? '') : '';
    return { status, headers: response.headers, certificate, body: await readBody(response, maxBodyBytes) };
  } catch (error) {
    throw timeout.aborted ? new Error(`no answer within ${formatTimeout(timeoutMs)}`) : error;
  } finally {
    if (!request.agent) agent.destroy();
  }
}

/** Why a connection failed, in a few words. */
export function connectionFailureReason(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  // OpenSSL buries its reason among codes and source lines. A failure at several addresses has no message.
  return message.replace(/^.*error:[0-9A-F]{8}:[^:]*:[^:]*:([^:]+).*/s, '$1') || String(code);
}

async function readBody(response: IncomingMessage, maxBytes: number): Promise<string> {
  if (maxBytes === 0) {
    response.destroy();
    return '';
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > maxBytes) throw new Error(`the reply is over the limit of ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function formatTimeout(ms: number): string {
  return ms < 1000 ? `${ms} ms` : `${ms / 1000} s`;
}
