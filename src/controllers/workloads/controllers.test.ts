import { describe, expect, it } from 'vitest';
import { simulated } from '../../../test/support/engine.ts';
import { node, pod, workload } from '../../../test/support/objects.ts';
import { NODES, settled, web, withSpec } from '../../../test/support/releases.ts';

const rolling = (maxSurge: number, maxUnavailable: number) => ({ rollingUpdate: { maxSurge, maxUnavailable } });
const quota = (pods: number) => ({
  apiVersion: 'v1',
  kind: 'ResourceQuota',
  metadata: { name: 'q' },
  spec: { hard: { pods: `${pods}` } },
});
const NEVER_FITS = { requests: { cpu: '9' } };

describe('a Deployment', () => {
  it('counts the ReplicaSet whose pods were all refused', () => {
    const refused = settled([web({}, { priorityClassName: 'gold' })]);
    expect(simulated(refused, { add: [web({}, NEVER_FITS)] }).pending).toHaveLength(1);
  });

  it('scales up from 0 while it is paused', () => {
    const idle = settled([web({ replicas: 0, paused: true })], settled([web()]));
    expect(simulated(idle, { add: [web({ paused: true })] }).bindings).toHaveLength(3);
  });

  it('shares out a change of replicas, even if its new ReplicaSet has just that many', () => {
    const strategy = rolling(2, 0);
    const before = settled([web({ replicas: 4, strategy })], NODES, 0);
    const paused = settled([web({ replicas: 4, strategy }, NEVER_FITS)], before);
    const big = node('big', { resources: { cpu: '18' } });
    const add = [big, web({ replicas: 4, strategy, paused: true }, NEVER_FITS)];
    expect(
      simulated(settled(add, paused), { add: [web({ replicas: 2, strategy, paused: true }, NEVER_FITS)] }).workloads,
    ).toMatchObject([{ status: 'paused', updated: 1, available: 4 }]);
  });

  it.each([
    ['its quota is raised', [quota(1), web()], quota(3)],
    [
      'its class comes',
      [web({}, { priorityClassName: 'gold' })],
      { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', metadata: { name: 'gold' }, value: 1 },
    ],
  ])('gets the pods that were refused once %s', (_, before, added) => {
    expect(simulated(settled(before), { add: [added] }).workloads).toMatchObject([
      { workload: 'Deployment default/web', status: 'complete', available: 3 },
    ]);
  });

  it('gives a default class that is newer than its pods to the next ones', () => {
    const cluster = settled([web({ replicas: 1 })]);
    for (const each of cluster) if (each.kind === 'Pod') each.spec.priority = 0;
    const standard = { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', metadata: { name: 'standard' } };
    const pods = settled([{ ...standard, value: 7, globalDefault: true }, web({ replicas: 2 })], cluster);
    expect(pods.flatMap(({ kind, spec }) => (kind === 'Pod' ? spec.priority : []))).toEqual([0, 7]);
  });
});

it("gives the ordinals below a StatefulSet's partition the template that was last rolled out", () => {
  const db = (image: string, spec: object = {}) => withSpec(workload('StatefulSet', 'db', { image }), spec);
  const first = settled([db('db:1')]);
  const currentRevision = first.find(({ kind }) => kind === 'ControllerRevision').metadata.name;
  first.find(({ kind }) => kind === 'StatefulSet').status = { currentRevision };
  const held = db('db:3', { replicas: 3, updateStrategy: { rollingUpdate: { partition: 2 } } });
  const pods = settled([held], settled([db('db:2')], first)).filter(({ kind }) => kind === 'Pod');
  expect(pods.map(({ spec }) => spec.containers[0].image)).toEqual(['db:2', 'db:2', 'db:3']);
});

describe('a DaemonSet', () => {
  const agent = (updateStrategy: object, podSpec: object = {}) =>
    withSpec(workload('DaemonSet', 'agent', podSpec), { updateStrategy });

  it('loses no place of its surge to a node that is down', () => {
    const everywhere = (image: string) => agent(rolling(1, 0), { image, tolerations: [{ operator: 'Exists' }] });
    expect(simulated(settled([everywhere('app:1')]), { add: [everywhere('app:2')], fail: ['a'] })).toMatchObject({
      workloads: [{ desired: 3, updated: 2, available: 2 }],
    });
  });

  it.each([rolling(1, 0), rolling(0, 1)])('drops the surge pod of a release that stuck, under %j', (strategy) => {
    const stuck = settled([agent(rolling(1, 0), NEVER_FITS)], settled([agent(rolling(1, 0))], NODES, 0));
    expect(simulated(stuck.toReversed(), { add: [agent(strategy, { image: 'app:3' })] })).toMatchObject({
      workloads: [{ status: 'complete' }],
      summary: { running: 3, pending: 0 },
    });
  });

  it('that is stuck in the snapshot deletes its old pod on a node that fails', () => {
    const stuck = settled([agent(rolling(0, 1), NEVER_FITS)], settled([agent(rolling(0, 1))], NODES, 0));
    const old = stuck.filter(({ kind, spec }) => kind === 'Pod' && spec.nodeName);
    const after = settled([], stuck, 1, { fail: [old[0].spec.nodeName] });
    expect(after.filter(({ metadata }) => metadata.deletionTimestamp).map(({ metadata }) => metadata.name)).toEqual([
      old[0].metadata.name,
    ]);
  });

  it('may have more pods unavailable than it wants, as those on dead nodes count', () => {
    const [before, after] = ['app:1', 'app:2'].map((image) => agent(rolling(0, 3), { image }));
    expect(simulated(settled([before]), { add: [after], fail: ['a', 'b'] }).workloads).toMatchObject([
      { status: 'complete', desired: 1 },
    ]);
  });
});

describe('a Job that loses a pod', () => {
  const onDisruption = (action: string) => ({
    podFailurePolicy: { rules: [{ action, onPodConditions: [{ type: 'DisruptionTarget' }] }] },
  });

  it.each([
    ['fail', { backoffLimit: 1 }, 2, ''],
    ['fail', { backoffLimit: 0 }, 0, 'backoffLimit of 0'],
    ['fail', { podReplacementPolicy: 'Failed' }, 1, 'podReplacementPolicy'],
    ['fail', onDisruption('Ignore'), 1, 'podReplacementPolicy'],
    ['drain', { backoffLimit: 0 }, 0, 'backoffLimit of 0'],
    ['drain', { podReplacementPolicy: 'Failed' }, 2, ''],
    ['drain', { backoffLimit: 0, ...onDisruption('Ignore') }, 2, ''],
    ['drain', onDisruption('FailJob'), 0, 'podFailurePolicy'],
  ])('to --%s, with %j, keeps %i', (scenario, spec, available, why) => {
    const job = withSpec(workload('Job', 'etl', { requests: { cpu: '3' } }), {
      parallelism: 2,
      backoffLimit: 6,
      ...spec,
    });
    const cluster = settled([{ ...job, apiVersion: 'batch/v1', metadata: { name: 'etl', generation: 1 } }]);
    const busy = cluster.find(({ kind }) => kind === 'Pod').spec.nodeName;
    expect(simulated(cluster, { [scenario]: [busy] }).workloads).toMatchObject([
      { status: why ? 'stuck' : 'complete', desired: 2, available, message: expect.stringContaining(why) },
    ]);
  });

  it.each([
    [{ backoffLimit: 1 }, 2, 0],
    [{ backoffLimit: 2 }, 2, 3],
    [{ backoffLimit: 1, template: undefined }, 2, 0],
    [{}, 6, 7],
    [{}, 7, 0],
  ])('written by hand with %j, after losing %i pods, keeps %i', (spec, lost, available) => {
    const job = { ...withSpec(workload('Job', 'etl'), spec), apiVersion: 'batch/v1' };
    const pods = Array.from({ length: lost + 1 }, (_, index) =>
      pod(`etl-${index}`, { on: index < lost ? 'a' : 'b', owner: 'Job/etl', requests: { cpu: '100m' } }),
    );
    expect(simulated([node('a'), node('b'), job, ...pods], { drain: ['a'] }).workloads).toMatchObject([
      { status: available ? 'complete' : 'stuck', desired: lost + 1, available },
    ]);
  });
});
