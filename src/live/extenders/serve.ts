import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client';
import type { Daemon } from '../daemon.ts';
import { healthRoute, metricsRoute, type Routes } from '../server/routes.ts';
import { startServer, type ServerOptions } from '../server/server.ts';
import { MAX_BODY_BYTES } from './limits.ts';

export interface ExtenderServer extends Pick<ServerOptions, 'address' | 'routes' | 'tls'> {
  registry?: Registry;
  /** Why it cannot answer calls yet, if so. */
  whyNotReady?: () => string | undefined;
  /** Also serves the probes and the metrics there, in plain HTTP, for clients that have no certificate. */
  probeAddress?: string;
}

/** Serves an extender's routes, its probes and its metrics until the daemon ends. */
export async function serveExtender(daemon: Daemon, extender: ExtenderServer): Promise<void> {
  const { address, routes, tls, whyNotReady, probeAddress, registry = new Registry() } = extender;
  const { logger } = daemon;
  collectDefaultMetrics({ register: registry });
  const requests = new Counter({
    name: 'stowage_extender_requests_total',
    help: 'Requests answered, by path and status.',
    labelNames: ['path', 'code'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'stowage_extender_request_duration_seconds',
    help: 'The time from the start of a request to its answer.',
    labelNames: ['path'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5],
    registers: [registry],
  });
  const probes: Routes = {
    '/healthz': healthRoute(),
    '/readyz': healthRoute(whyNotReady),
    '/metrics': metricsRoute(registry),
  };

  const server = await startServer({
    address,
    tls,
    logger,
    routes: { ...routes, ...probes },
    maxBodyBytes: MAX_BODY_BYTES,
    onAnswered({ route: path = 'other', status, seconds }) {
      requests.inc({ path, code: status });
      durations.observe({ path }, seconds);
      logger.debug({ path, status, seconds }, 'Answered');
    },
  });
  daemon.defer(() => server.close());
  if (!probeAddress) return;
  const probeServer = await startServer({ address: probeAddress, logger, routes: probes });
  daemon.defer(() => probeServer.close());
}
