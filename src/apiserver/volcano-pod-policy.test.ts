// kube-apiserver 1.34 gave these answers under the policy of Volcano 1.15.1.
import { expect, it } from 'vitest';
import { clusterOf, normalized } from '../../test/support/engine.ts';
import { node, pod, workload } from '../../test/support/objects.ts';
import { completeSetup } from '../simulation/setup.ts';
import { Simulation } from '../simulation/simulation.ts';
import { Refusal } from './refusal.ts';
import { applyVolcanoPodPolicy } from './volcano-pod-policy.ts';

const inGroup = (group, spec = {}) => ({ metadata: { annotations: { 'volcano.sh/resource-group': group } }, ...spec });
const applied = (raw): any => applyVolcanoPodPolicy(normalized([raw])[0] as any);

it.each([
  ['default-scheduler', pod('a')],
  ['volcano', pod('volcano-system/a')],
  ['default-scheduler', pod('volcano-system/a', inGroup('other'))],
])('gives a pod to %s (%#)', (schedulerName, raw) => {
  expect(applied(raw).spec.schedulerName).toBe(schedulerName);
});

it('moves a pod of the resource group to its nodes, and a copy of it no further', () => {
  const once = applied(pod('a', inGroup('default', { nodeSelector: { z: '1' } })));
  expect(once.spec).toMatchObject({
    schedulerName: 'volcano',
    nodeSelector: { z: '1', 'volcano.sh/node-group': 'compute' },
    tolerations: [{ key: 'volcano.sh/node-group', operator: 'Equal', value: 'compute', effect: 'NoSchedule' }],
  });
  expect(applyVolcanoPodPolicy(once)).toEqual(once);
});

it('refuses one that has no nodeSelector', () => {
  expect(applied(pod('a', inGroup('default')))).toBeInstanceOf(Refusal);
});

it("acts on the pods that a simulation's controllers make", () => {
  const cluster = clusterOf([node('n')]);
  const add = normalized([workload('Deployment', 'web', { namespace: 'volcano-system' })]);
  new Simulation(cluster, completeSetup([], 34), { add, hasVolcanoPodPolicy: true }, { seed: 1, now: 0 }).run();
  expect(cluster.pendingPods().map(({ schedulerName }) => schedulerName)).toEqual(['volcano']);
});
