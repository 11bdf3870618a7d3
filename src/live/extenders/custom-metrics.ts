import { normalizeAs } from '../../snapshot/normalize.ts';
import { metricNamesOf } from '../../engine/extenders/tas/strategies.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { METRIC_NAME, type MetricValue } from '../../kube/objects/telemetry.ts';
import type { ApiClient } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';
import { listPages } from '../client/list.ts';
import type { RequestOptions } from '../client/transport.ts';
import { METRIC_MAX_AGE_MS } from './limits.ts';

/** Every node's value of one custom metric; none if the adapter does not know it, or if there is no adapter. */
export async function readNodeMetric(client: ApiClient, name: string, options: RequestOptions): Promise<MetricValue[]> {
  const { group, version, earlierVersions = [] } = RESOURCES.MetricValue;
  for (const each of METRIC_NAME.test(name) ? [version, ...earlierVersions] : []) {
    try {
      const list = await client.get<{ items?: unknown } | null>(`/apis/${group}/${each}/nodes/*/${name}`, options);
      const items = Array.isArray(list?.items) ? (list.items as object[]) : [];
      // The value is of the metric that was asked for, whatever the adapter calls it.
      return items.map((item) => normalizeAs('MetricValue', { ...item, metric: { name } }));
    } catch (error) {
      if (!isApiError(error, 404)) throw error;
    }
  }
  return [];
}

export function isFresh({ timestamp }: MetricValue, now: number, maxAgeMs: number): boolean {
  return timestamp === undefined || now - Date.parse(timestamp) <= maxAgeMs;
}

/** For a snapshot: the present values of the metrics that the cluster's policies read. */
export async function readPolicyMetrics(client: ApiClient, signal: AbortSignal): Promise<MetricValue[]> {
  const names = new Set<string>();
  try {
    for await (const { items } of listPages(client, RESOURCES.TASPolicy, { signal })) {
      for (const name of items.flatMap((item) => metricNamesOf(normalizeAs('TASPolicy', item)))) names.add(name);
    }
  } catch (error) {
    // The listing of the policies themselves reports this.
    if (!isApiError(error, 403, 404, 503)) throw error;
  }
  const values = await Promise.all([...names].map((name) => readNodeMetric(client, name, { signal, retries: 0 })));
  return values.flat().filter((value) => isFresh(value, Date.now(), METRIC_MAX_AGE_MS));
}
