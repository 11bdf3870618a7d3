import { describe, expect, it } from 'vitest';
import { isHarmless, smallCluster, spreading, trialsOn } from '../../../test/support/capacity.ts';
import { clusterOf, configOf, simulated } from '../../../test/support/engine.ts';
import { node, pod, runningReplicas, workload, ZONE } from '../../../test/support/objects.ts';
import { gang, queue, volcanoConf } from '../../../test/support/volcano.ts';
import * as storage from '../../../test/support/volumes.ts';
import { QuotaUsage } from '../../apiserver/resource-quota.ts';
import { harmlessOutages } from './harmless-outages.ts';
import { survive } from './survive.ts';

const NODES = [node('a', { zone: 'z0' }), node('b', { zone: 'z0' }), node('c', { zone: 'z1' })];
const big = { requests: { cpu: '3' } };

describe('survive', () => {
  it('ranks a workload with no pod left above one that is short', async () => {
    const objects = [...NODES, ...runningReplicas('web', ['a', 'b'], big), ...runningReplicas('solo', ['c'], big)];
    const { survives, cases } = await survive(trialsOn(objects), 'node');
    expect(survives).toBe(false);
    expect(cases.map(({ lost, pending, workloads }) => [lost, pending, workloads])).toMatchObject([
      [['c'], 1, [{ workload: 'ReplicaSet default/solo', desired: 1, available: 0, reason: 'Insufficient cpu' }]],
      [['a'], 1, [{ workload: 'ReplicaSet default/web', desired: 2, available: 1 }]],
      [['b'], 1, [{ workload: 'ReplicaSet default/web' }]],
    ]);
  });

  it('names a workload that is down until its only pod is replaced', async () => {
    const { survives, cases } = await survive(trialsOn([...NODES, ...runningReplicas('solo', ['c'])]), 'zone');
    expect([survives, cases.map(({ name, lost, interrupted }) => [name, lost, interrupted])]).toEqual([
      true,
      [
        ['z1', ['c'], ['ReplicaSet default/solo']],
        ['z0', ['a', 'b'], []],
      ],
    ]);
  });

  it('counts a bare pod as lost, but no DaemonSet pod, static pod or pod that was pending', async () => {
    const objects = [
      ...NODES,
      pod('bare', { on: 'a' }),
      pod('agent', { on: 'b', owner: 'DaemonSet/agent' }),
      pod('proxy', { on: 'b', metadata: { annotations: { 'kubernetes.io/config.mirror': 'x' } } }),
      pod('huge', { requests: { cpu: '9' } }),
    ];
    const { cases, pendingBefore } = await survive(trialsOn(objects), 'node');
    expect([pendingBefore, cases.filter(({ survives }) => !survives).map(({ name }) => name)]).toEqual([1, ['a']]);
  });

  it('judges the cluster as the scenario leaves it', async () => {
    const add = [workload('Deployment', 'web', { replicas: 3, ...big })];
    expect((await survive(trialsOn(NODES, { add }), 'node')).cases.map(({ pending }) => pending)).toEqual([1, 1, 1]);
  });

  it('works under Volcano', async () => {
    const objects = [
      ...NODES,
      queue('default'),
      ...gang('g', { pods: 2, on: 'a', each: { owner: 'ReplicaSet/g', requests: { cpu: '2' } } }),
      ...runningReplicas('web', ['b', 'c'], big),
    ];
    const { cases } = await survive(trialsOn(objects, { setup: [configOf(), volcanoConf()] }), 'node');
    expect(cases[0]).toMatchObject({
      name: 'a',
      pending: 2,
      workloads: [{ workload: 'ReplicaSet default/g', available: 0 }],
    });
  });

  it('suggests the label that was meant', async () => {
    await expect(survive(trialsOn(NODES), 'hostname')).rejects.toMatchObject({
      hint: 'Did you mean kubernetes.io/hostname?',
    });
  });

  it.each(Array.from({ length: 12 }, (_, i) => i + 1))('equals a --fail of each case (cluster %i)', async (seed) => {
    const { objects } = smallCluster(seed);
    for (const each of ['node', ZONE]) {
      for (const { lost: fail, survives, pending, seed: worst } of (await survive(trialsOn(objects), each)).cases) {
        expect([survives, pending]).toEqual([
          isHarmless(objects, { fail }),
          simulated(objects, { fail, seed: worst }).pending.length,
        ]);
      }
    }
  });
});

describe('outages that need no simulation', () => {
  const sureOf = (cluster) => harmlessOutages(cluster, [configOf()], new QuotaUsage(cluster));
  const quota = (hard) => ({ apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'q' }, spec: { hard } });
  const data = (claim = {}, volume = {}) => [storage.boundClaim('data', claim), storage.volume('data', volume)];
  const mounting = storage.mounting('data');
  const DISK = { csi: { driver: 'disk', volumeHandle: 'a' } };

  it.each<[string, boolean, object[], object?]>([
    ['a quota that is used up', true, [quota({ pods: '2', cpu: '2' })]],
    ['a quota that is overdrawn', false, [quota({ cpu: '1' })]],
    ['a quota that wants limits', false, [quota({ 'limits.cpu': '9' })]],
    ['a quota with room for more objects', true, [quota({ 'count/pods': '5' })]],
    ['a quota with room for one more object', false, [quota({ 'count/pods': '3' })]],
    ['a volume of a large zone', true, data({}, storage.onNodesWith(ZONE, 'z0')), mounting],
    ['a volume of its node', false, data({}, storage.onHost('n0')), mounting],
    ['a volume for one pod', false, data({ accessModes: ['ReadWriteOncePod'] }), mounting],
    [
      'a volume that no node can attach',
      false,
      [...data({}, DISK), ...Array.from({ length: 8 }, (_, i) => storage.attachLimit(`n${i}`, 'disk', 0))],
      mounting,
    ],
  ])('agree with a simulation for %s', (_, expected, others, spec) => {
    const nodes = Array.from({ length: 8 }, (__, i) => node(`n${i}`, { zone: 'z0' }));
    const objects = [...nodes, ...runningReplicas('web', ['n0', 'n0'], spec), ...others];
    const cluster = clusterOf(objects);
    expect([sureOf(cluster)([cluster.node('n0')!]), isHarmless(objects, { fail: ['n0'] })]).toEqual([
      expected,
      expected,
    ]);
  });

  it('are harmless on seeds that nothing has tried', () => {
    let shown = 0;
    for (let seed = 1; seed <= 8; seed++) {
      const { objects } = smallCluster(seed, 14, 12 + seed);
      const cluster = clusterOf(objects);
      const isSure = sureOf(cluster);
      const sure = cluster.nodes.filter((each) => each.pods.length > 0 && isSure([each]));
      shown += sure.length;
      expect(sure.filter(({ name }) => !isHarmless(objects, { fail: [name] }, [7, 8]))).toEqual([]);
    }
    expect(shown).toBeGreaterThan(30);
  });

  it.each<[string, object]>([
    ['tolerates the outage', { tolerations: [{ operator: 'Exists' }] }],
    ['is of a StatefulSet', { owner: 'StatefulSet/db' }],
    ['must spread to a zone that is full', spreading('x')],
  ])('do not include one whose pod %s', (_, fields) => {
    const roomy = Array.from({ length: 8 }, (__, i) => node(`n${i}`, { zone: 'z0' }));
    const cluster = clusterOf([
      ...roomy,
      node('full', { zone: 'z1', resources: { cpu: '0' } }),
      pod('x', { on: 'n0', owner: 'ReplicaSet/x', labels: { app: 'x' }, ...fields }),
      ...runningReplicas('plain', ['n1']),
    ]);
    const isSure = sureOf(cluster);
    expect([isSure([cluster.node('n0')!]), isSure([cluster.node('n1')!])]).toEqual([false, true]);
  });
});
