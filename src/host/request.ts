import http from 'node:http';
import https, { type RequestOptions } from 'node:https';
import { TLSSocket } from 'node:tls';

const TIMEOUT_MS = 5000;

export interface Reply {
  status: number;
  /** The fingerprint of the server's certificate; empty over plain HTTP. */
  certificate: string;
}

/** One GET on a connection of its own. The body is not read. */
export function get(url: URL, options: RequestOptions): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const request = (url.protocol === 'https:' ? https : http).get(url, { ...options, agent: false, signal });
    request.on('error', (error) => reject(signal.aborted ? new Error(`no answer in ${TIMEOUT_MS / 1000}s`) : error));
    request.on('response', ({ statusCode = 0, socket }) => {
      const certificate = socket instanceof TLSSocket ? (socket.getPeerCertificate().fingerprint256 ?? '') : '';
      resolve({ status: statusCode, certificate });
      request.destroy();
    });
  });
}
