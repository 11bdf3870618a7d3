import { describe, expect, it } from 'vitest';
import { policy } from '../../../test/support/descheduler.ts';
import { clusterOf, configOf, policyConfigOf } from '../../../test/support/engine.ts';
import { metric, policy as tasPolicy, TAS_EXTENDER } from '../../../test/support/extenders.ts';
import { budget, node, packingProfile, pod, runningReplicas, ZONE } from '../../../test/support/objects.ts';
import { volcanoConf } from '../../../test/support/volcano.ts';
import { outcomeOf } from '../results.ts';
import { Simulation } from '../simulation.ts';

function simulate(objects, value, { config, volcano, ...options } = {}) {
  const setup = [policyConfigOf(value), configOf(config), ...(volcano ? [volcano] : [])];
  return outcomeOf(
    new Simulation(clusterOf(objects), setup, {}, { seed: 1, now: Date.UTC(2030, 0), ...options }).run(),
  );
}

const cpu = (amount) => ({ requests: { cpu: amount } });
const nodes = (...names) => names.map((name) => node(name));
const HIGH = { HighNodeUtilization: { thresholds: { cpu: 25 } } };
const LOW = { thresholds: { cpu: 20 }, targetThresholds: { cpu: 50 } };
const SPARSE = [
  ...nodes('a', 'b'),
  ...runningReplicas('big', ['a'], { requests: { cpu: '2', memory: '8Gi' } }),
  ...runningReplicas('small', ['b'], { requests: { cpu: '250m', memory: '1Gi' } }),
];
const PACKING = { profiles: [packingProfile()] };

describe('a loop', () => {
  it('names the workload, the strategy, the score, and a change that was shown to end it', () => {
    const { loops, settled, evictions } = simulate(SPARSE, policy(HIGH));
    expect(settled).toBe(false);
    expect(new Set(evictions.map(({ pod }) => pod)).size).toBe(evictions.length);
    expect(loops).toMatchObject([
      {
        workload: 'ReplicaSet default/small',
        strategy: 'HighNodeUtilization',
        nodes: ['b'],
        confirmed: true,
        score: 'NodeResourcesFit',
        fix: { program: 'kube-scheduler', change: expect.stringContaining('MostAllocated'), verified: true },
      },
    ]);
  });

  it('ends under that change', () => {
    expect(simulate(SPARSE, policy(HIGH), { config: PACKING })).toMatchObject({
      settled: true,
      loops: [],
      evictions: [{ node: 'b', landedOn: 'a' }],
    });
  });

  it('never starts when a destination is required', () => {
    expect(simulate(SPARSE, policy(HIGH), { requireDestination: true })).toMatchObject({
      settled: true,
      evictions: [],
      spared: [{ by: 'destination' }],
    });
  });

  it('between two sparse nodes does not start either', () => {
    const objects = [...SPARSE, node('c')];
    expect(simulate(objects, policy(HIGH)).loops).toMatchObject([{ nodes: ['b', 'c'] }]);
    expect(simulate(objects, policy(HIGH), { requireDestination: true }).spared).toMatchObject([
      { message: expect.stringContaining('no better') },
    ]);
  });

  it('is slowed, not ended, by minPodAge', () => {
    const started = SPARSE.map((each) =>
      each.kind === 'Pod' ? { ...each, status: { ...each.status, startTime: '2029-01-01T00:00:00Z' } } : each,
    );
    expect(simulate(started, policy({ DefaultEvictor: { minPodAge: '1h' }, ...HIGH })).loops).toHaveLength(1);
  });

  it('is only likely when the rounds are cut short, and not claimed after one', () => {
    expect(simulate(SPARSE, policy(HIGH), { rounds: 2 }).loops).toMatchObject([{ confirmed: false }]);
    expect(simulate(SPARSE, policy(HIGH), { rounds: 1 }).loops).toEqual([]);
  });

  it('is found when a large pod overloads whichever node it lands on', () => {
    const { loops } = simulate(
      [...nodes('a', 'b', 'c'), ...runningReplicas('large', ['a'], cpu('3'))],
      policy({ LowNodeUtilization: LOW }),
    );
    expect(loops).toMatchObject([
      {
        cause: expect.stringContaining('as the strategy hoped'),
        fix: { change: expect.stringContaining('targetThresholds to cpu: 75'), verified: true },
      },
    ]);
  });

  it('of a large pod never starts when a destination is required, but a move that helps is made', () => {
    const moves = (workloads) =>
      simulate([...nodes('a', 'b'), ...workloads], policy({ LowNodeUtilization: LOW }), { requireDestination: true });
    expect(moves(runningReplicas('large', ['a'], cpu('3')))).toMatchObject({
      evictions: [],
      spared: [{ message: expect.stringContaining('would overload b') }],
    });
    expect(moves([...runningReplicas('large', ['a'], cpu('2200m')), pod('bare', { on: 'a' })])).toMatchObject({
      settled: true,
      evictions: [{ landedOn: 'b' }],
    });
  });

  it('names the other strategy when two hand a pod back and forth', () => {
    const preference = { matchExpressions: [{ key: ZONE, operator: 'In', values: ['x'] }] };
    const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
    const affinity = { nodeAffinity: { [PREFERRED]: [{ weight: 1, preference }] } };
    const objects = [
      node('a', { zone: 'x' }),
      node('b'),
      pod('bare', { on: 'a', ...cpu('500m') }),
      ...runningReplicas('web', ['b'], { ...cpu('2'), affinity }),
    ];
    const value = policy({
      RemovePodsViolatingNodeAffinity: { nodeAffinityType: [PREFERRED] },
      LowNodeUtilization: LOW,
    });
    expect(
      simulate(objects, value)
        .loops.map(({ cause }) => cause)
        .sort(),
    ).toEqual([
      'it lands on a, as the strategy hoped, and LowNodeUtilization evicts it from there',
      'it lands on b, as the strategy hoped, and RemovePodsViolatingNodeAffinity evicts it from there',
    ]);
  });

  it('is found when the replicas take turns, under a packing scheduler', () => {
    const objects = [...nodes('a', 'b'), ...runningReplicas('web', Array(12).fill('a'), cpu('250m')).slice(1)];
    const { loops } = simulate(objects, policy({ LowNodeUtilization: LOW }, { maxNoOfPodsToEvictTotal: 1 }), {
      config: PACKING,
    });
    expect(loops).toMatchObject([
      { score: 'NodeResourcesFit', fix: { change: expect.stringContaining('LeastAllocated'), verified: true } },
    ]);
  });

  it('names the filter when no hoped-for node can take the pod', () => {
    const objects = [
      node('a', { zone: 'x' }),
      node('b'),
      ...runningReplicas('web', ['a', 'a', 'a'], { ...cpu('800m'), nodeSelector: { [ZONE]: 'x' } }),
    ];
    expect(simulate(objects, policy({ LowNodeUtilization: LOW })).loops).toMatchObject([
      {
        score: null,
        cause: expect.stringContaining('NodeAffinity'),
        fix: { change: expect.stringContaining('nodeFit'), verified: true },
      },
    ]);
  });
});

describe('pods that kube-scheduler does not place alone', () => {
  const TAINTS = policy({ RemovePodsViolatingNodeTaints: {} });
  const tainted = node('a', { taints: [{ key: 'k', effect: 'NoSchedule' }] });
  const extenders = [{ ...TAS_EXTENDER, weight: 50 }];
  const watched = (on) =>
    runningReplicas('small', [on], {
      labels: { app: 'small', 'telemetry-policy': 'cool' },
      requests: { cpu: '250m', 'telemetry/scheduling': '1' },
    });
  const cool = (heat) => [
    tasPolicy('cool', { dontschedule: ['heat > 80'], scheduleonmetric: ['heat <'] }),
    ...metric('heat', heat),
  ];
  const big = [...nodes('a', 'b'), ...runningReplicas('big', ['a'], cpu('2'))];

  it('have no destination if an extender manages them, as it may turn every node down', () => {
    const objects = [tainted, node('b'), ...cool({ b: 90 }), ...watched('a'), ...runningReplicas('plain', ['a'])];
    expect(simulate(objects, TAINTS, { config: { extenders }, requireDestination: true })).toMatchObject({
      evictions: [{ pod: 'default/plain-0' }],
      pending: [],
      spared: [{ pod: 'default/small-0', message: expect.stringContaining('extender') }],
    });
  });

  it("loop under the name of the extender's score that pulls them", () => {
    const { loops } = simulate([...big, ...cool({ a: 60, b: 40 }), ...watched('b')], policy(HIGH), {
      config: { ...PACKING, extenders },
    });
    expect(loops).toMatchObject([{ score: 'TAS' }]);
    expect(loops[0].fix.change).not.toContain('disable the score TAS');
  });

  it("loop under the name of the extender's filter that keeps them out", () => {
    const objects = [...big, ...cool({ a: 90, b: 40 }), ...watched('b')];
    expect(simulate(objects, policy(HIGH), { config: { extenders } }).loops).toMatchObject([
      { cause: expect.stringContaining('TAS: Node violates') },
    ]);
  });

  it('are replaced and placed again by Volcano, and their loop says whose scores to read', () => {
    const objects = [...big, ...runningReplicas('small', ['b'], { ...cpu('250m'), schedulerName: 'volcano' })];
    expect(simulate(objects, policy(HIGH), { volcano: volcanoConf() })).toMatchObject({
      pending: [],
      loops: [{ score: null, cause: expect.stringContaining('Volcano places them') }],
    });
  });
});

describe('a destination', () => {
  const storage = { storageClassName: 'local', accessModes: ['ReadWriteOnce'] };
  const spec = { ...storage, resources: { requests: { storage: '1Gi' } } };
  const objects = [
    node('a', { taints: [{ key: 'k', effect: 'NoSchedule' }] }),
    node('b'),
    {
      apiVersion: 'storage.k8s.io/v1',
      kind: 'StorageClass',
      metadata: { name: 'local' },
      provisioner: 'kubernetes.io/no-provisioner',
      volumeBindingMode: 'WaitForFirstConsumer',
    },
    {
      apiVersion: 'v1',
      kind: 'PersistentVolume',
      metadata: { name: 'only' },
      spec: { ...storage, capacity: { storage: '1Gi' } },
      status: { phase: 'Available' },
    },
    ...runningReplicas('web', ['a', 'a'], {
      volumes: [{ name: 'scratch', ephemeral: { volumeClaimTemplate: { spec } } }],
    }),
  ];

  it('is found for a pod with an ephemeral volume, and a volume is promised only once', () => {
    const value = policy({ RemovePodsViolatingNodeTaints: {} });
    expect(simulate(objects, value, { requireDestination: true })).toMatchObject({
      evictions: [{ pod: 'default/web-0', landedOn: 'b' }],
      pending: [],
    });
  });
});

describe('rounds with a descheduler', () => {
  const tainted = [node('a', { taints: [{ key: 'k', effect: 'NoSchedule' }] }), node('b')];
  const TAINTS = policy({ RemovePodsViolatingNodeTaints: {} });

  it('take slow progress under a budget for no loop', () => {
    const objects = [
      ...tainted,
      ...runningReplicas('web', Array(20).fill('a'), cpu('100m')),
      budget('web', { maxUnavailable: 1 }),
    ];
    expect(simulate(objects, TAINTS)).toMatchObject({ settled: true, loops: [], rounds: 21, summary: { evicted: 20 } });
  });

  it('show the replacement that is left pending', () => {
    const { evictions, pending, settled } = simulate(
      [...tainted, ...runningReplicas('web', ['a', 'b'], cpu('3'))],
      TAINTS,
    );
    expect([settled, evictions]).toMatchObject([true, [{ landedOn: null, replacement: pending[0].pod }]]);
  });

  it('do not age out replacements', () => {
    const old = runningReplicas('web', ['b'], { metadata: { creationTimestamp: '2029-01-01T00:00:00Z' } });
    expect(simulate([...tainted, ...old], policy({ PodLifeTime: { maxPodLifeTimeSeconds: 60 } }))).toMatchObject({
      settled: true,
      summary: { evicted: 1 },
    });
  });

  it('move measured usage with the pods, and say when there is none', () => {
    const metrics = (kind, name, fields) => ({
      apiVersion: 'metrics.k8s.io/v1beta1',
      kind,
      metadata: { name },
      ...fields,
    });
    const usage = (amount) => ({ usage: { cpu: amount, memory: '1Gi' } });
    const objects = [...nodes('a', 'b'), ...runningReplicas('web', ['a', 'a', 'a'], cpu('500m'))];
    const measured = [
      metrics('NodeMetrics', 'a', usage('3')),
      metrics('NodeMetrics', 'b', usage('0')),
      ...[0, 1, 2].map((i) => metrics('PodMetrics', `web-${i}`, { containers: [usage('1')] })),
    ];
    const value = policy(
      {
        LowNodeUtilization: {
          thresholds: { cpu: 30 },
          targetThresholds: { cpu: 50 },
          metricsUtilization: { source: 'KubernetesMetrics' },
        },
      },
      { metricsProviders: [{ source: 'KubernetesMetrics' }] },
    );
    expect(simulate([...objects, ...measured], value)).toMatchObject({ settled: true, evictions: [{ landedOn: 'b' }] });
    expect(simulate(objects, value).notModelled).toMatchObject([
      { name: 'LowNodeUtilization', message: expect.stringContaining('no NodeMetrics for a') },
    ]);
  });
});
