import { expect, it } from 'vitest';
import { simulated } from '../../test/support/engine.ts';
import { node, pod, runningReplicas, workload } from '../../test/support/objects.ts';

const quota = (spec: object, status?: object) => ({
  apiVersion: 'v1',
  kind: 'ResourceQuota',
  metadata: { name: 'q' },
  spec,
  status,
});
const range = (limit: object) => ({
  apiVersion: 'v1',
  kind: 'LimitRange',
  metadata: { name: 'r' },
  spec: { limits: [limit] },
});
const refusedOf = (objects: object[], add: object[]) =>
  simulated([node('a'), ...objects], { add }).refused.map(({ pod: key }) => key);
const elsewhere = {
  podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: 'z', namespaces: ['x'] }] },
};

it.each([
  ['BestEffort', ['idle']],
  ['NotBestEffort', ['plain', 'timed', 'social']],
  ['Terminating', ['timed']],
  ['NotTerminating', ['plain', 'idle', 'social']],
  ['CrossNamespacePodAffinity', ['social']],
])('applies a quota of the scope %s to %j', (scope, names) => {
  const pods = [
    pod('plain'),
    pod('idle', { requests: {} }),
    pod('timed', { activeDeadlineSeconds: 9 }),
    pod('social', { affinity: elsewhere }),
  ];
  expect(refusedOf([quota({ hard: { pods: '0' }, scopes: [scope] })], pods)).toEqual(
    names.map((name) => `default/${name}`),
  );
});

it('counts what the status records, or the pods if they hold more', () => {
  const hard = { 'requests.cpu': '3' };
  const added = [pod('x'), pod('y')];
  expect(refusedOf([quota({ hard }, { used: { 'requests.cpu': '2' } })], added)).toEqual(['default/y']);
  expect(
    refusedOf([quota({ hard }, { used: { 'requests.cpu': '0' } }), ...runningReplicas('web', ['a', 'a'])], added),
  ).toEqual(['default/y']);
});

it('applies a quota that comes after the pods in the files, and keeps what was used of the one that it replaces', () => {
  const old = quota({ hard: { pods: '1' } }, { used: { pods: '1' } });
  expect(refusedOf([old], [pod('x'), pod('y'), quota({ hard: { pods: '2' } })])).toEqual(['default/y']);
});

it('creates a refused replacement once the old pod has gone', () => {
  const result = simulated(
    [node('a'), node('b'), quota({ hard: { pods: '2' } }), ...runningReplicas('web', ['a', 'a'])],
    { drain: ['a'] },
  );
  expect(result).toMatchObject({ refused: [], evictions: [{ landedOn: 'b' }, { landedOn: 'b' }] });
});

it('refuses the replacement of a pod that is older than its LimitRange', () => {
  const objects = [
    node('a'),
    node('b'),
    ...runningReplicas('web', ['a'], { priority: 0 }),
    range({ type: 'Pod', max: { cpu: '500m' } }),
  ];
  expect(simulated(objects, { drain: ['a'] })).toMatchObject({
    refused: [{ reason: 'LimitRange', workload: 'ReplicaSet default/web' }],
    workloads: [{ status: 'stuck', desired: 1, available: 0 }],
  });
});

it.each([
  [quota({ hard: { 'requests.storage': '15Gi' } }), 1, 'requests.storage=10Gi'],
  [range({ type: 'PersistentVolumeClaim', max: { storage: '5Gi' } }), 2, 'the maximum storage is 5Gi'],
])('creates no pod of a StatefulSet whose claim is refused (%#)', (limit, count, message) => {
  const set = workload('StatefulSet', 'db', { replicas: 2 });
  const volumeClaimTemplates = [{ metadata: { name: 'data' }, spec: { resources: { requests: { storage: '10Gi' } } } }];
  const add = [{ ...set, spec: { ...set.spec, podManagementPolicy: 'Parallel', volumeClaimTemplates } }];
  const { refused } = simulated([node('a'), limit], { add });
  expect(refused.map((each) => each.message)).toEqual(Array(count).fill(expect.stringContaining(message)));
});

it('refuses a workload that is one too many of its kind', () => {
  const add = ['one', 'two'].map((name) => workload('Deployment', name));
  expect(simulated([node('a'), quota({ hard: { 'count/deployments.apps': '1' } })], { add }).workloads).toMatchObject([
    { workload: 'Deployment default/two', status: 'stuck', message: expect.stringContaining('exceeded quota') },
    { workload: 'Deployment default/one', status: 'complete' },
  ]);
});

it.each(['count/deployments.apps', 'count/replicasets.apps'])('refuses every pod for want of %s', (resource) => {
  const added = [workload('Deployment', 'web', { replicas: 3 })];
  expect(refusedOf([quota({ hard: { [resource]: '0' } })], added)).toHaveLength(3);
});
