// Matches pkg/scheduler/metrics/source/metrics_client_prometheus.go in Volcano, which asks once for each node.
import { connectionFailureReason, httpRequest } from '../../base/http/request.ts';
import type { NodeUsage } from '../../engine/volcano/options.ts';
import { readsUsage } from '../../engine/volcano/registry.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../time.ts';
import type { ReloadingConf } from './conf.ts';

const QUERIES = [
  'avg_over_time(clamp_min(100 - (avg by (instance) (rate(node_cpu_seconds_total{mode="idle"}[5m])) * 100), 0)[10m:30s])',
  '100*avg_over_time((1-node_memory_MemAvailable_bytes/node_memory_MemTotal_bytes)[10m:30s])',
];
const DEFAULT_INTERVAL_MS = 30_000;
/** How often to look whether a new conf wants metrics. */
const IDLE_MS = 1000;
const MAX_AGE_MS = 5 * 60_000;

interface QueryResponse {
  data: { result: { metric?: { instance?: string }; value?: [number, string] }[] };
}

/** Each node's load, from the Prometheus that the conf's `metrics` name. */
export class NodeUsageCollector {
  #byNode: ReadonlyMap<string, number>[] = [];
  #collectedAt = -Infinity;

  /** As in Volcano, a node that Prometheus has no series for counts as idle. */
  usageOf(node: string): NodeUsage | undefined {
    if (performance.now() - this.#collectedAt > MAX_AGE_MS) return undefined;
    const [cpu, memory] = this.#byNode;
    return { cpu: cpu!.get(node) ?? 0, memory: memory!.get(node) ?? 0 };
  }

  /** Collects once, if the conf asks for it. A failure is logged, and the last figures stay. */
  async collect({ current }: Pick<ReloadingConf, 'current'>, logger: Logger, signal: AbortSignal): Promise<void> {
    if (!readsUsage(current)) return;
    try {
      this.#byNode = await Promise.all(QUERIES.map((text) => query(current.metrics, text, signal)));
      this.#collectedAt = performance.now();
    } catch (error) {
      if (!signal.aborted) logger.warn({ reason: connectionFailureReason(error) }, 'Cannot get the usage of nodes');
    }
  }

  /** Collects after each interval, until `signal` aborts. */
  async follow(conf: Pick<ReloadingConf, 'current'>, logger: Logger, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const given = parseDurationMs(conf.current.metrics['interval'] ?? '') ?? 0;
      await pause(readsUsage(conf.current) ? (given > 0 ? given : DEFAULT_INTERVAL_MS) : IDLE_MS, signal);
      await this.collect(conf, logger, signal);
    }
  }
}

async function query(
  metrics: Readonly<Record<string, string>>,
  text: string,
  signal: AbortSignal,
): Promise<Map<string, number>> {
  const url = new URL(metrics['address'] ?? '');
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/api/v1/query`;
  url.searchParams.set('query', text);
  const tls = { insecure: metrics['tls.insecureSkipVerify'] === 'true' };
  const { status, body } = await httpRequest(url, { tls, timeoutMs: 30_000, maxBodyBytes: 64 * 2 ** 20, signal });
  if (status !== 200) throw new Error(`Prometheus answered ${status}`);
  const { result } = (JSON.parse(body) as QueryResponse).data;
  return new Map(result.map(({ metric, value }) => [metric?.instance ?? '', Number(value?.[1]) || 0]));
}
