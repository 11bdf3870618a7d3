import { expect, it } from 'vitest';
import { shunning, smallCluster, spreading } from '../../../test/support/capacity.ts';
import { clusterOf, configOf, normalized } from '../../../test/support/engine.ts';
import { node, pod, ZONE } from '../../../test/support/objects.ts';
import type { Scenario } from '../simulation.ts';
import { Simulator } from '../simulator/simulator.ts';
import { harmOf } from './shortfall.ts';
import { StuckPods } from './stuck-pods.ts';

const setup = [configOf()];
const cpus = (count: number) => ({ requests: { cpu: `${count}` } });

it.each<[string, boolean, object, object?]>([
  ['is too large', true, cpus(9)],
  ['selects no node', true, { nodeSelector: { [ZONE]: 'none' } }],
  ['is too large, and spreads', true, { ...cpus(9), ...spreading('x') }],
  ['fits', false, cpus(1)],
  ['only shuns a pod, which may leave', false, shunning('old')],
  ['may preempt', false, { ...cpus(4), priority: 1 }],
  ['has another scheduler', false, { ...cpus(9), schedulerName: 'other' }],
])('tells whether a pod is stuck that %s', (_, expected, fields) => {
  const cluster = clusterOf([node('a'), pod('old', { on: 'a', labels: { app: 'old' } }), pod('x', fields)]);
  expect(new StuckPods(cluster, setup).pods.size).toBe(Number(expected));
});

it('finds the same harm whether or not stuck pods are passed over', () => {
  const seen = { passedOver: 0, placed: 0 };
  for (let seed = 1; seed <= 12; seed++) {
    const { objects, names, pick } = smallCluster(seed, 4, 8);
    const waiting = Array.from({ length: 6 }, (_, i) => {
      const app = pick('app0', 'app1', `new${i}`);
      const fields = pick(cpus(3), cpus(4), cpus(9), { nodeSelector: { [ZONE]: 'z2' } });
      return pod(`waiting-${i}`, { owner: `ReplicaSet/${app}`, labels: { app }, priority: pick(0, 0, -1), ...fields });
    });
    const important = pod('vip', { on: pick(...names), owner: 'ReplicaSet/vip', priority: 9, ...cpus(pick(1, 3)) });
    const simulator = new Simulator(clusterOf([...objects, important, ...waiting]));
    const job = (scenario: Scenario) => ({
      setup,
      scenario,
      options: { seed, now: 0 },
      outputs: ['shortfall'] as const,
    });
    const baseline = simulator.advance(job({})).shortfall!;
    const onNode = (name: string) => simulator.cluster.node(name)!.pods.map(({ key }) => key);
    const scenarios = names.flatMap((name): Scenario[] => [
      { fail: [name] },
      { fail: [name], forceDelete: onNode(name) },
      { forceDelete: onNode(name).slice(0, 2) },
      { drain: [name] },
      { add: normalized([node(pick(name, 'more'), { zone: 'z2', resources: { cpu: '12' } })]) },
      { add: normalized([pod('victim', { priority: -5, requests: { cpu: '100m' } })]) },
    ]);
    for (const scenario of scenarios) {
      const [plain, quick] = [false, true].map(
        (passesOverStuck) => simulator.run(job({ ...scenario, passesOverStuck })).shortfall!,
      );
      expect({ ...quick, workloads: harmOf(quick!, baseline) }).toEqual({
        ...plain,
        workloads: harmOf(plain!, baseline),
      });
      expect(plain!.workloads).toEqual(expect.arrayContaining(quick!.workloads));
      seen.passedOver += Number(quick!.workloads.length < plain!.workloads.length);
      seen.placed += Number(plain!.pending < baseline.pending);
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});
