// Matches pkg/scheduler/metrics/source in Volcano, which asks Prometheus and Elasticsearch once for each node.
import { httpRequest, type HttpRequest } from '../../base/http/request.ts';
import type { MetricsType } from '../../config/volcano/metrics.ts';
import type { NodeUsage } from '../../engine/volcano/options.ts';
import { nanosOf } from '../../kube/quantity.ts';
import type { ApiClient } from '../client/client.ts';
import { readNodeMetric } from '../extenders/custom-metrics.ts';

export interface Measurement extends NodeUsage {
  /** By `performance.now()`, so that a step of the wall clock does not age it. */
  at: number;
}

export interface UsageRequest {
  /** The conf's. */
  metrics: Readonly<Record<string, string>>;
  nodes: readonly string[];
  client: ApiClient;
  signal: AbortSignal;
}

/** Gives each node's mean load over ten minutes, or rejects. */
type UsageSource = (request: UsageRequest) => Promise<(node: string) => Measurement | undefined>;

const PROMETHEUS_QUERIES = [
  'avg_over_time(clamp_min(100 - (avg by (instance) (rate(node_cpu_seconds_total{mode="idle"}[5m])) * 100), 0)[10m:30s])',
  '100*avg_over_time((1-node_memory_MemAvailable_bytes/node_memory_MemTotal_bytes)[10m:30s])',
];
const CUSTOM_METRICS = ['node_cpu_usage_avg', 'node_memory_usage_avg'];
/** Well below Elasticsearch's limits on clauses and buckets. */
const NODES_PER_SEARCH = 500;

interface QueryResponse {
  data: { result: { metric?: { instance?: string }; value?: [number, string] }[] };
}

interface SearchResponse {
  /** Missing if no index matches. */
  aggregations?: { nodes: { buckets: Record<string, Record<'cpu' | 'mem', { value: number | null }>> } };
}

/** As in Volcano, a node without a series counts as idle. */
const prometheus: UsageSource = async (request) => {
  const [cpu, memory] = await Promise.all(
    PROMETHEUS_QUERIES.map(async (query) => {
      const url = urlOf(request, 'api/v1/query');
      url.searchParams.set('query', query);
      const { result } = (await ask<QueryResponse>('Prometheus', url, request)).data;
      return new Map(result.map(({ metric, value }) => [metric?.instance, Number(value?.[1]) || 0]));
    }),
  );
  const at = performance.now();
  return (node) => ({ cpu: cpu!.get(node) ?? 0, memory: memory!.get(node) ?? 0, at });
};

/** The custom metrics API. A node without a value is not measured, and a value is as old as the adapter says. */
const prometheusAdaptor: UsageSource = async ({ client, signal }) => {
  const measured = new Map<string, Measurement>();
  for (const [index, resource] of (['cpu', 'memory'] as const).entries()) {
    const values = await readNodeMetric(client, CUSTOM_METRICS[index]!, { signal, retries: 0 });
    if (values.length === 0) throw new Error(`the custom metrics API has no ${CUSTOM_METRICS[index]} of nodes`);
    for (const { describedObject, timestamp, value } of values) {
      const known = measured.get(describedObject.name) ?? { cpu: 0, memory: 0 };
      const at = timestamp ? performance.now() - (Date.now() - Date.parse(timestamp)) : -Infinity;
      measured.set(describedObject.name, { ...known, [resource]: Number(nanosOf(value)) / 1e7, at });
    }
  }
  return (node) => measured.get(node);
};

/** As in Volcano, a node without documents counts as idle. Each node is a filter, as a text field cannot be grouped by. */
const elasticsearch: UsageSource = async (request) => {
  const setting = (name: string): string | undefined => request.metrics[`elasticsearch.${name}`] || undefined;
  const url = urlOf(request, `${encodeURIComponent(setting('index') ?? 'metricbeat-*')}/_search`);
  const field = setting('hostnameFieldName') ?? 'host.hostname';
  // A login in the address comes first.
  const login = !url.username && setting('username') && setting('password');
  const headers = {
    'Content-Type': 'application/json',
    ...(login && { Authorization: `Basic ${Buffer.from(`${setting('username')}:${login}`).toString('base64')}` }),
  };
  const measured = new Map<string, Measurement>();
  for (let start = 0; start < request.nodes.length; start += NODES_PER_SEARCH) {
    const nodes = request.nodes.slice(start, start + NODES_PER_SEARCH);
    const body = JSON.stringify({
      size: 0,
      query: { range: { '@timestamp': { gte: 'now-10m', lt: 'now' } } },
      aggs: {
        nodes: {
          filters: { filters: Object.fromEntries(nodes.map((node) => [node, { term: { [field]: node } }])) },
          aggs: { cpu: { avg: { field: 'host.cpu.usage' } }, mem: { avg: { field: 'system.memory.actual.used.pct' } } },
        },
      },
    });
    const { aggregations } = await ask<SearchResponse>('Elasticsearch', url, request, { headers, body });
    if (!aggregations) throw new Error('no index of Elasticsearch matches elasticsearch.index');
    for (const [node, { cpu, mem }] of Object.entries(aggregations.nodes.buckets))
      measured.set(node, { cpu: 100 * (cpu.value ?? 0), memory: 100 * (mem.value ?? 0), at: performance.now() });
  }
  return (node) => measured.get(node);
};

export const USAGE_SOURCES: Readonly<Record<MetricsType, UsageSource>> = {
  prometheus,
  prometheus_adaptor: prometheusAdaptor,
  elasticsearch,
};

function urlOf({ metrics }: UsageRequest, path: string): URL {
  const url = new URL(metrics['address']!);
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/${path}`;
  return url;
}

async function ask<T>(
  server: string,
  url: URL,
  { metrics, signal }: UsageRequest,
  content?: Pick<HttpRequest, 'headers' | 'body'>,
): Promise<T> {
  const tls = { insecure: metrics['tls.insecureSkipVerify'] === 'true' };
  const limits = { timeoutMs: 30_000, maxBodyBytes: 64 * 2 ** 20 };
  const { status, body } = await httpRequest(url, { ...content, ...limits, tls, signal });
  if (status !== 200) throw new Error(`${server} answered ${status}`);
  return JSON.parse(body) as T;
}
