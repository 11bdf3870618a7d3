import { createServer } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../../test/support/cli.ts';
import { memoryLogger } from '../../../test/support/logs.ts';
import { listen } from '../../../test/support/mock-servers.ts';
import { volcanoConf } from '../../../test/support/volcano.ts';
import { connect } from '../client/client.ts';
import { NodeUsageCollector } from './node-usage.ts';

/** One server is both the API server and the address of the metrics. A number is an answer's status. */
async function collectorOf(metrics, answer, nodes = ['a', 'b', 'c']) {
  const requests: any[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      requests.push({ url: request.url, headers: request.headers, body: body && JSON.parse(body) });
      const given = answer(requests.at(-1));
      response.writeHead(typeof given === 'number' ? given : 200).end(JSON.stringify(given));
    });
  });
  const address = `http://${await listen(server)}`;
  const kubeconfig = JSON.stringify({
    'current-context': 'test',
    contexts: [{ name: 'test', context: { cluster: 'test' } }],
    clusters: [{ name: 'test', cluster: { server: address } }],
  });
  const client = await connect({ kubeconfig: path.join(tempFolder({ kubeconfig }), 'kubeconfig') });
  onTestFinished(() => client.close());
  const { logger, logged } = memoryLogger();
  const current = volcanoConf({ tiers: ['usage'], metrics: { address, ...metrics } }).resolved;
  const collector = new NodeUsageCollector({ conf: { current }, client, nodeNames: () => nodes, logger });
  const collect = async () => {
    await collector.collect(new AbortController().signal);
    return nodes.map((node) => collector.usageOf(node)).map((usage) => usage && [usage.cpu, usage.memory]);
  };
  return { collect, collector, requests, logged };
}

describe('prometheus_adaptor', () => {
  const type = 'prometheus_adaptor';
  const item = (name, value, minutesOld = 0) => ({
    describedObject: { kind: 'Node', name },
    timestamp: new Date(Date.now() - minutesOld * 60_000).toISOString(),
    value,
  });

  it.each(['v1beta2', 'v1beta1'])(
    'reads shares from %s, and leaves out an old value and a missing one',
    async (version) => {
      const answers = {
        [`/apis/custom.metrics.k8s.io/${version}/nodes/*/node_cpu_usage_avg`]: [item('a', '955m'), item('b', '1', 6)],
        [`/apis/custom.metrics.k8s.io/${version}/nodes/*/node_memory_usage_avg`]: [
          item('a', '0.25'),
          item('b', '1', 6),
        ],
      };
      const { collect } = await collectorOf({ type }, ({ url }) => (answers[url] ? { items: answers[url] } : 404));
      expect(await collect()).toEqual([[95.5, 25], undefined, undefined]);
    },
  );

  it('keeps a value when the wall clock is set forward', async () => {
    const { collect, collector } = await collectorOf({ type }, () => ({ items: [item('a', '1')] }));
    await collect();
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
    const usage = collector.usageOf('a');
    clock.mockRestore();
    expect(usage).toMatchObject({ cpu: 100 });
  });

  it('measures nothing while the adapter lacks one of the two metrics', async () => {
    const { collect, logged } = await collectorOf({ type }, ({ url }) =>
      url.includes('cpu') ? { items: [item('a', '1')] } : 404,
    );
    expect(await collect()).toEqual([undefined, undefined, undefined]);
    expect(logged('has no node_memory_usage_avg')).toBe(true);
  });
});

describe('elasticsearch', () => {
  const type = 'elasticsearch';
  const documents = [
    { 'host.hostname': 'a', 'host.name': 'b', 'host.cpu.usage': 0.5, 'system.memory.actual.used.pct': 0.25 },
    { 'host.hostname': 'a', 'host.name': 'b', 'host.cpu.usage': 1, 'system.memory.actual.used.pct': 0.25 },
    { 'host.hostname': 'n1200', 'host.cpu.usage': 0.125, 'system.memory.actual.used.pct': 1 },
  ];
  const mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([key, each]) => [key, map(each)]));
  const search = ({ body }) => {
    const { filters, aggs } = body.aggs.nodes;
    const buckets = mapValues(filters.filters, ({ term }) => {
      const found = documents.filter((each) => Object.entries(term).every(([key, value]) => each[key] === value));
      const mean = (field) => found.reduce((sum, each) => sum + each[field], 0) / found.length;
      return mapValues(aggs, ({ avg }) => ({ value: found.length > 0 ? mean(avg.field) : null }));
    });
    return { aggregations: { nodes: { buckets } } };
  };

  it("takes the means of Metricbeat's last ten minutes, and a node without any as idle", async () => {
    const { collect, requests } = await collectorOf({ type }, search, ['a', 'b']);
    expect(await collect()).toEqual([
      [75, 25],
      [0, 0],
    ]);
    expect(requests).toMatchObject([
      { url: '/metricbeat-*/_search', body: { query: { range: { '@timestamp': { gte: 'now-10m' } } } } },
    ]);
    expect(requests[0].headers.authorization).toBeUndefined();
  });

  it("uses the conf's index, field and login", async () => {
    const settings = { index: 'load-*', hostnameFieldName: 'host.name', username: 'reader', password: 'pä:ss' };
    const metrics = Object.fromEntries(Object.entries(settings).map(([key, each]) => [`elasticsearch.${key}`, each]));
    const { collect, requests } = await collectorOf({ type, ...metrics }, search, ['a', 'b']);
    expect(await collect()).toEqual([
      [0, 0],
      [75, 25],
    ]);
    const authorization = `Basic ${Buffer.from('reader:pä:ss').toString('base64')}`;
    expect(requests).toMatchObject([{ url: '/load-*/_search', headers: { authorization } }]);
  });

  it('asks for many nodes in a few searches', async () => {
    const nodes = Array.from({ length: 1201 }, (_, index) => `n${index}`);
    const { collect, requests } = await collectorOf({ type }, search, nodes);
    const usage = await collect();
    expect([usage.filter(Boolean).length, usage.at(-1), requests.length]).toEqual([1201, [12.5, 100], 3]);
  });

  it.each([
    [401, 'Elasticsearch answered 401'],
    [{ hits: {} }, 'no index of Elasticsearch matches'],
  ])('keeps the last figures after the answer %j, and does not take the nodes as idle', async (failure, reason) => {
    let isFailing = false;
    const { collect, logged } = await collectorOf({ type }, (request) => (isFailing ? failure : search(request)), [
      'a',
    ]);
    await collect();
    isFailing = true;
    expect(await collect()).toEqual([[75, 25]]);
    expect(logged(reason)).toBe(true);
  });
});
