import { expect, it } from 'vitest';
import { clusterOf, configOf } from '../../../test/support/engine.ts';
import { node, packingProfile, runningReplicas } from '../../../test/support/objects.ts';
import { randomCluster } from '../../../test/support/random-cluster.ts';
import { Simulator } from '../simulator/simulator.ts';
import { WorkerPool } from '../simulator/worker-pool.ts';
import { compareRuns } from './compare.ts';
import { compareSetups } from './compare-setups.ts';
import { ASSUMED_NOISE, figureOf } from './figure.ts';

it.each([
  ['far apart', [100, 104, 102], [130, 128, 133], true],
  ['overlapping', [100, 110, 105], [108, 118, 113], false],
  ['apart, but by less than their own spread', [100, 110, 105], [111, 121, 116], false],
  ['steady, and one apart', [7, 7, 7], [8, 8, 8], true],
  ['equal', [7], [7], false],
])('judges runs that are %s', (_, before, after, isEffect) => {
  expect(figureOf(before, after, ASSUMED_NOISE.none).isEffect).toBe(isEffect);
});

it('assumes some noise of single runs', () => {
  expect([1040, 1300].map((after) => figureOf([1000], [after], ASSUMED_NOISE.count).isEffect)).toEqual([false, true]);
});

it.each([1, 2, 3])('finds no effect between runs that differ only in their seeds (cluster %i)', (seed) => {
  const { first, nodes, others, pods } = randomCluster(seed, { nodes: 20, pods: 250 });
  const alike = nodes.map(({ metadata }, i) => node(metadata.name, { zone: `zone-${i % 3}`, resources: { cpu: '8' } }));
  const cluster = clusterOf([...first, ...alike, ...others, ...pods]);
  const simulator = new Simulator(cluster);
  const job = { setup: [configOf()], scenario: {}, outputs: ['run' as const] };
  const runs = Array.from({ length: 10 }, (_, i) => simulator.run({ ...job, options: { seed: i, now: 0 } }).run!);
  expect(
    new Set(runs.map(({ spreads }) => [...spreads.values()].map(({ zone, host }) => [zone, host]).join())).size,
  ).toBeGreaterThan(1);

  const { effects } = compareRuns(runs.slice(0, 5), runs.slice(5), []);
  expect([effects.pending, effects.nodesUsed, ...effects.pendingByWorkload].filter(({ isEffect }) => isEffect)).toEqual(
    [],
  );
  expect(effects.lostSpread).toEqual([]);
});

it('names the workload that a config takes out of its zones and hosts', async () => {
  const nodes = ['a', 'b', 'c'].map((name) => node(name, { zone: name }));
  const cluster = clusterOf([
    ...nodes,
    ...runningReplicas('web', ['a', 'b', 'c'], { requests: { cpu: '1', memory: '4Gi' } }),
  ]);
  const profile = { ...packingProfile(), plugins: { multiPoint: { disabled: [{ name: 'PodTopologySpread' }] } } };
  const scenario = { replay: new Set(['default-scheduler']) };
  const variants = {
    before: { setup: [configOf()], scenario },
    after: { setup: [configOf({ profiles: [profile] })], scenario },
  };
  const { effects } = (await compareSetups(new WorkerPool(cluster, 0), variants, { run: { seed: 1, now: 0 } }))
    .comparison;
  expect(effects.lostSpread).toEqual(
    ['zone', 'host'].map((over) => ({ workload: 'ReplicaSet default/web', over, pods: 3, before: 3, after: 1 })),
  );
  expect(effects.nodesUsed).toEqual({ before: 3, after: 1, noise: 0, isEffect: true });
});
