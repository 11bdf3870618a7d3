import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { node } from '../../../test/support/objects.ts';
import { gang, oneCycle, volcanoRound } from '../../../test/support/volcano.ts';

const URL = 'http://extender.example';
const confWith = (args, others = {}) => ({
  tiers: ['gang predicates extender'],
  settings: {
    extender: {
      arguments: Object.fromEntries(
        Object.entries({ urlPrefix: URL, ...args }).map(([key, value]) => [`extender.${key}`, value]),
      ),
      ...others,
    },
  },
});
const gapsOf = ({ notModelled }) => Object.fromEntries(notModelled.map(({ name, touches }) => [name, touches.length]));

describe('the extender plugin', () => {
  const run = (conf, extenders?) => volcanoRound([node('n'), gang('g')], { ...conf, extenders });
  const recorder = (answer = () => ({})) => {
    const calls: string[] = [];
    const call = (_, url, body) => {
      const { task } = JSON.parse(body);
      calls.push([url.split('/').at(-1), task?.Name, task?.NodeName].filter(Boolean).join(' '));
      return { status: 200, body: JSON.stringify(answer()) };
    };
    return { calls, call };
  };
  const EVENTS = { allocateFuncVerb: 'add', deallocateFuncVerb: 'remove', jobEnqueuedVerb: 'enqueued' };

  it.each([
    ['only hears of events', confWith({ onSessionOpenVerb: 'open', deallocateFuncVerb: 'remove' }), {}],
    ['has its switch off', confWith({ predicateVerb: 'p' }, { enablePredicate: false }), {}],
    ['serves an action that the conf lacks', confWith({ preemptableVerb: 'p' }), {}],
    [
      'manages no resource of these pods',
      confWith({ predicateVerb: 'p', managedResources: ['a.b/c'] }),
      { extender: 0 },
    ],
    ['judges whole groups', confWith({ jobReadyVerb: 'r', managedResources: ['a.b/c'] }), { extender: 1 }],
    [
      'is ignorable, since it is heeded while it is up',
      confWith({ predicateVerb: 'p', ignorable: true }),
      { extender: 1 },
    ],
    ['may refuse a placement', confWith({ allocateFuncVerb: 'add' }), { extender: 1 }],
  ])('is listed only for the pods that it could affect: it %s', (_, conf, gaps) => {
    expect(gapsOf(run(conf))).toEqual(gaps);
  });

  it.each(['predicateVerb', 'allocateFuncVerb'])('gives an exact result when it is down: %s', (verb) => {
    const results = [true, false].map((ignorable) => run(confWith({ [verb]: 'v', ignorable }), { down: [URL] }));
    expect(results.map((result) => [result.bound, gapsOf(result)])).toEqual([
      [{ g: 1 }, {}],
      [{}, {}],
    ]);
  });

  it('hears of nothing that a simulation does, even when it is asked', () => {
    const { calls, call } = recorder();
    run({ ...confWith({ ...EVENTS, onSessionOpenVerb: 'open', predicateVerb: 'fits' }), release: 16 }, { call });
    expect(calls).toEqual(['fits g-w-0']);
  });

  it('hears from a daemon of each placement, and of each that is taken back', () => {
    const { calls, call } = recorder();
    const cluster = clusterOf([node('n'), ...gang('a'), ...gang('b', { pods: 2, each: { requests: { cpu: '2' } } })]);
    oneCycle(cluster, { ...confWith(EVENTS), release: 16 }, { extender: { call, sendsEvents: true } });
    expect(calls).toEqual(['enqueued', 'enqueued', 'add a-w-0 n', 'add b-w-0 n', 'remove b-w-0 n']);
  });
});

it("lists Volcano's metrics only while a node lacks NodeMetrics", () => {
  const metricsOf = (name, cpu) => ({
    apiVersion: 'metrics.k8s.io/v1beta1',
    kind: 'NodeMetrics',
    metadata: { name },
    usage: { cpu, memory: '1Gi' },
  });
  const run = (...metrics) =>
    volcanoRound([node('a'), node('b'), metrics, gang('g')], {
      tiers: ['gang usage'],
      metrics: { type: 'prometheus_adaptor' },
    });
  expect(gapsOf(run(metricsOf('a', '3900m')))).toEqual({ metrics: 1 });
  expect(run(metricsOf('a', '3900m'), metricsOf('b', '1'))).toMatchObject({
    notModelled: [],
    bindings: [{ node: 'b' }],
  });
});
