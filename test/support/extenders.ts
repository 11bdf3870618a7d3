// Builders for TAS and TopoLVM, and a custom metrics adapter.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import YAML from 'yaml';
import { createAuthority } from './certificates.ts';
import type { Child } from './child.ts';
import type { ControlPlane } from './control-plane.ts';
import { node, pod } from './objects.ts';
import { waitFor } from './wait.ts';

type Fields = Record<string, any>;

export const EXAMPLES = path.resolve(import.meta.dirname, '../../examples/extenders');
export const example = (name: string) => YAML.parse(readFileSync(path.join(EXAMPLES, name), 'utf8'));
export const gib = (count: number) => String(Math.floor(count * 2 ** 30));

export const TAS_EXTENDER = {
  urlPrefix: 'http://127.0.0.1:1',
  filterVerb: 'scheduler/filter',
  prioritizeVerb: 'scheduler/prioritize',
  weight: 1,
  managedResources: [{ name: 'telemetry/scheduling', ignoredByScheduler: true }],
};

export const TOPOLVM_EXTENDER = {
  urlPrefix: 'http://127.0.0.1:2',
  filterVerb: 'predicate',
  prioritizeVerb: 'prioritize',
  weight: 1,
  managedResources: [{ name: 'topolvm.io/capacity', ignoredByScheduler: true }],
};

/** From text such as `temperature > 70 heat=high`. */
function rule(text: string) {
  const [metricname, sign, target = 0, ...labels] = text.split(' ');
  const operator = { '<': 'LessThan', '>': 'GreaterThan', '=': 'Equals' }[sign!];
  return { metricname, operator, target: Number(target), ...(labels.length > 0 && { labels }) };
}

/** Each strategy is a list of rules, which may start with `allOf` or `anyOf`. */
export function policy(name: string, strategies: Record<string, string[]>, namespace = 'default'): any {
  const strategyOf = ([first, ...rest]: string[]) =>
    first?.endsWith('Of')
      ? { logicalOperator: first, rules: rest.map(rule) }
      : { rules: (first ? [first, ...rest] : []).map(rule) };
  return {
    apiVersion: 'telemetry.intel.com/v1alpha1',
    kind: 'TASPolicy',
    metadata: { name, namespace },
    spec: {
      strategies: Object.fromEntries(Object.entries(strategies).map(([key, rules]) => [key, strategyOf(rules)])),
    },
  };
}

export function metric(name: string, values: Record<string, number | string>): any[] {
  return Object.entries(values).map(([nodeName, value]) => ({
    apiVersion: 'custom.metrics.k8s.io/v1beta2',
    kind: 'MetricValue',
    describedObject: { kind: 'Node', name: nodeName },
    metric: { name },
    value: String(value),
  }));
}

/** GiB by device class, as TopoLVM's annotations. */
export function capacity(classes: Record<string, number>, domain = 'topolvm.io') {
  return Object.fromEntries(Object.entries(classes).map(([name, size]) => [`capacity.${domain}/${name}`, gib(size)]));
}

export function lvmNode(name: string, free: Record<string, number>, fields: Fields = {}) {
  const plain = node(name, fields);
  return { ...plain, metadata: { ...plain.metadata, annotations: capacity(free) } };
}

/** A pod that names the TAS policy `tas`, or that the webhook has marked as wanting `lvm`, or both. */
export function extendedPod(key: string, { tas, lvm, requests = { cpu: '1' }, labels, ...fields }: Fields) {
  return pod(key, {
    requests: { ...requests, ...(tas && { 'telemetry/scheduling': '1' }), ...(lvm && { 'topolvm.io/capacity': '1' }) },
    labels: { ...labels, ...(tas && { 'telemetry-policy': tas }) },
    metadata: lvm && { annotations: capacity(lvm) },
    ...fields,
  });
}

/** The port in a daemon's first `Listening` line. */
export async function portOf(daemon: Child) {
  await daemon.waitForOutput('"Listening"');
  return Number(/"port":(\d+)/.exec(daemon.output)![1]);
}

/** Serves `values` through the real API server, as v1beta1 alone, like the adapter that comes with TAS. */
export async function startMetricsAdapter(plane: ControlPlane) {
  const adapter = { values: {} as Record<string, Record<string, number | string>>, isFailing: false, close: () => {} };
  const apiVersion = 'custom.metrics.k8s.io/v1beta1';
  const server = createServer(await (await createAuthority()).issue(), (request, response) => {
    const send = (status: number, body: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const [route] = decodeURIComponent(request.url!).split('?');
    if (route === `/apis/${apiVersion}`)
      return send(200, { kind: 'APIResourceList', groupVersion: apiVersion, resources: [] });
    const metricName = /\/nodes\/\*\/(.+)$/.exec(route!)?.[1] ?? '';
    const values = adapter.values[metricName];
    const code = adapter.isFailing ? 500 : 404;
    if (!values || adapter.isFailing) return send(code, { kind: 'Status', status: 'Failure', code });
    const timestamp = new Date().toISOString();
    const items = metric(metricName, values).map(({ describedObject, value }) => ({
      describedObject,
      metricName,
      timestamp,
      value,
    }));
    return send(200, { kind: 'MetricValueList', apiVersion, items });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  adapter.close = () => server.close().closeAllConnections();

  const service = { name: 'metrics-adapter', namespace: 'default' };
  await plane.create({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: service,
    spec: { type: 'ExternalName', externalName: '127.0.0.1' },
  });
  await plane.create({
    apiVersion: 'apiregistration.k8s.io/v1',
    kind: 'APIService',
    metadata: { name: 'v1beta1.custom.metrics.k8s.io' },
    spec: {
      service: { ...service, port: (server.address() as AddressInfo).port },
      group: 'custom.metrics.k8s.io',
      version: 'v1beta1',
      insecureSkipTLSVerify: true,
      groupPriorityMinimum: 100,
      versionPriority: 100,
    },
  });
  await waitFor('the adapter to be reachable', () => plane.request('GET', `/apis/${apiVersion}`));
  return adapter;
}
