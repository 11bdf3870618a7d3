import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { rootCertificates } from 'node:tls';
import { messageOf } from '../../base/errors.ts';
import type { PrometheusProvider } from '../../config/descheduler/resolved.ts';
import { apiPath, type ApiClient } from '../client/client.ts';
import { SERVICE_ACCOUNT } from '../client/target.ts';

const SECRETS = { group: '', version: 'v1', plural: 'secrets', namespaced: true };
const TOKEN_KEY = 'prometheusAuthToken';
const QUERY_MS = 30_000;

interface Answer {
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
    const response = await send(provider.url ?? '', query, await tokenFor(client, provider, signal), signal);
    const answer = (await json(response).catch(() => undefined)) as Answer | null | undefined;
    if (response.statusCode === 200 && answer?.data) return valuesOf(answer.data);
    return `Prometheus answered ${response.statusCode}${answer?.error ? `: ${answer.error}` : ' with no result'}`;
  } catch (error) {
    return `cannot query Prometheus: ${messageOf(error)}`;
  }
}

/** Without a Secret, a pod sends its service account's token, as upstream does. */
async function tokenFor(
  client: ApiClient,
  { authToken }: PrometheusProvider,
  signal: AbortSignal,
): Promise<string | undefined> {
  const reference = authToken?.secretReference;
  if (!reference) return (await podFile('token'))?.trim();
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
): Promise<IncomingMessage> {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/api/v1/query`;
  url.searchParams.set('query', query);
  const clusterCa = await podFile('ca.crt');
  const request = (url.protocol === 'http:' ? http : https).get(url, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    ca: clusterCa && [...rootCertificates, clusterCa],
    agent: false,
    timeout: QUERY_MS,
    signal,
  });
  request.on('timeout', () => request.destroy(new Error(`no answer in ${QUERY_MS / 1000} s`)));
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  // From here on, a failure reaches the reader of the body.
  request.on('error', () => undefined);
  return response;
}

function valuesOf({ resultType, result = [] }: NonNullable<Answer['data']>): Map<string, number> | string {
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
