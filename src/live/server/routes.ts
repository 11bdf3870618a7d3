import type { IncomingMessage } from 'node:http';
import type { Registry } from 'prom-client';

/** Thrown by a route to answer with this status and message. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface Reply {
  status?: number;
  contentType?: string;
  /** Pieces may be slices of the request's body. */
  body: string | readonly Buffer[];
}

export interface Route {
  /** A GET route answers HEAD too, and gets no body. */
  method: 'GET' | 'POST';
  handle(request: { body: Buffer; message: IncomingMessage }): Reply | Promise<Reply>;
}

/** By path. */
export type Routes = Readonly<Record<string, Route>>;

/** `problem` gives the reason for a 500, or undefined when all is well. */
export function healthRoute(problem: () => string | undefined = () => undefined): Route {
  return {
    method: 'GET',
    handle() {
      const reason = problem();
      return reason === undefined ? { body: 'ok' } : { status: 500, body: reason };
    },
  };
}

export function metricsRoute(registry: Registry): Route {
  return { method: 'GET', handle: async () => ({ contentType: registry.contentType, body: await registry.metrics() }) };
}
