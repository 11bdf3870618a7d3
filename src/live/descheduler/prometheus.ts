import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { proxyFromEnvironment } from '../../base/http/proxy.ts';
import { connectionFailureReason, httpRequest, type HttpResponse } from '../../base/http/request.ts';
import type { PrometheusProvider } from '../../config/descheduler/resolved.ts';
import { apiPath, type ApiClient } from '../client/client.ts';
import { SERVICE_ACCOUNT } from '../client/target.ts';

const SECRETS = { group: '', version: 'v1', plural: 'secrets', namespaced: true };
const TOKEN_KEY = 'prometheusAuthToken';
const QUERY_TIMEOUT_MS = 30_000;
const MAX_RESPONSE_BYTES = 64 * 2 ** 20;

interface QueryResponse {
  error?: string;
  data?: { resultType?: string; result?: { metric?: { instance?: string }; value?: [number, string] }[] };
}

/** An instant query's values by node, or why there are none. The token is read each time, so it may rotate. */
export async function queryPrometheus(
  client: ApiClient,
  provider: PrometheusProvider,
  query: string,
  signal: AbortSignal,
): Promise<Map<string, number> | string> {
  try {
    const { status, body } = await send(provider.url ?? '', query, await tokenFor(client, provider, signal), signal);
    const { data, error } = parseResponse(body);
    if (status === 200 && data) return valuesOf(data);
    return `Prometheus answered ${status}${error ? `: ${error}` : ' with no result'}`;
  } catch (error) {
    return `cannot query Prometheus: ${connectionFailureReason(error)}`;
  }
}

/** Without a Secret, a pod sends its service account's token, as upstream does. That can evict pods, so it needs TLS. */
async function tokenFor(
  client: ApiClient,
  { authToken, url = '' }: PrometheusProvider,
  signal: AbortSignal,
): Promise<string | undefined> {
  const reference = authToken?.secretReference;
  if (!reference) return /^https:/i.test(url) ? (await podFile('token'))?.trim() : undefined;
  const { data } = await client.get<{ data?: Record<string, string> }>(apiPath(SECRETS, reference), { signal });
  const token = Buffer.from(data?.[TOKEN_KEY] ?? '', 'base64')
    .toString()
    .trim();
  if (!token) throw new Error(`the Secret ${reference.namespace}/${reference.name} has no ${TOKEN_KEY}`);
  return token;
}

async function podFile(name: string): Promise<string | undefined> {
  if (!process.env['KUBERNETES_SERVICE_HOST']) return undefined;
  return readFile(path.join(SERVICE_ACCOUNT, name), 'utf8').catch(() => undefined);
}

async function send(
  base: string,
  query: string,
  token: string | undefined,
  signal: AbortSignal,
): Promise<HttpResponse> {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/api/v1/query`;
  url.searchParams.set('query', query);
  return httpRequest(url, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    tls: { ca: await podFile('ca.crt'), withSystemCas: true },
    proxy: proxyFromEnvironment(url),
    timeoutMs: QUERY_TIMEOUT_MS,
    maxBodyBytes: MAX_RESPONSE_BYTES,
    signal,
  });
}

/** A proxy in between may answer in plain text or HTML. */
function parseResponse(body: string): QueryResponse {
  try {
    return { ...(JSON.parse(body) as QueryResponse) };
  } catch {
    return {};
  }
}

function valuesOf({ resultType, result = [] }: NonNullable<QueryResponse['data']>): Map<string, number> | string {
  if (resultType !== 'vector') return `the Prometheus query gives a ${resultType}, not a vector`;
  const values = new Map<string, number>();
  for (const { metric, value } of result) {
    const share = Number(value?.[1]);
    if (metric?.instance === undefined) return 'a sample of the Prometheus query has no instance label';
    if (!(share >= 0 && share <= 1))
      return `the Prometheus query gives ${value?.[1]} for ${metric.instance}, which is not from 0 to 1`;
    values.set(metric.instance, share);
  }
  return values;
}
