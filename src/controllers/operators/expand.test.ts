import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { node, pod, podSpec } from '../../../test/support/objects.ts';
import { volcanoRound } from '../../../test/support/volcano.ts';
import { expandCustomObject } from './expand.ts';

const template = (fields = {}) => ({ spec: podSpec(fields) });
const onVolcano = template({ schedulerName: 'volcano' });
const objectOf =
  (group, kind) =>
  (spec, metadata = {}) => ({ apiVersion: `${group}/v1`, kind, metadata: { name: 'x', ...metadata }, spec });
const [pyTorchJob, mpiJob] = ['PyTorchJob', 'MPIJob'].map((kind) => objectOf('kubeflow.org', kind));
const [rayCluster, rayJob] = ['RayCluster', 'RayJob'].map((kind) => objectOf('ray.io', kind));
const [trainJob, runtime] = ['TrainJob', 'ClusterTrainingRuntime'].map((kind) =>
  objectOf('trainer.kubeflow.org', kind),
);
const jobSet = objectOf('jobset.x-k8s.io', 'JobSet');
const leaderWorkerSet = objectOf('leaderworkerset.x-k8s.io', 'LeaderWorkerSet');

const expand = (raw, others = [], live = []): any[] => expandCustomObject(raw, [raw, ...others], clusterOf(live));
/** Pods by name, and groups as `NAME:MINIMUM`. */
const summary = (objects) =>
  objects.map(({ kind, metadata: { name }, spec }) => (kind === 'Pod' ? name : `${name}:${spec.minMember}`)).join(' ');

const TORCH = {
  pytorchReplicaSpecs: { Master: { template: template() }, Worker: { replicas: 2, template: template() } },
};
const MPI = { mpiReplicaSpecs: { Launcher: { template: onVolcano }, Worker: { replicas: 2, template: onVolcano } } };
const RAY = {
  headGroupSpec: { template: template() },
  workerGroupSpecs: [{ groupName: 'g', replicas: 9, minReplicas: 1, maxReplicas: 2, template: template() }],
};
const IN_QUEUE = { labels: { 'volcano.sh/queue-name': 'default' } };
const job = (name, spec = {}, fields = {}) => ({
  name,
  template: { spec: { template: template(), ...spec } },
  ...fields,
});

it.each([
  ['x-master-0 x-worker-0 x-worker-1', pyTorchJob(TORCH)],
  [
    'x:2 x-master-0 x-worker-0 x-worker-1',
    pyTorchJob({ ...TORCH, runPolicy: { schedulingPolicy: { queue: 'q', minAvailable: 2 } } }),
  ],
  ['', pyTorchJob({ ...TORCH, runPolicy: { suspend: true } })],
  ['x:3 x-launcher-0 x-worker-0 x-worker-1', mpiJob(MPI)],
  ['x:3 x-worker-0 x-worker-1', mpiJob({ ...MPI, launcherCreationPolicy: 'WaitForWorkersReady' })],
  [
    'x-w-0-0 x-w-0-1 x-w-1-0 x-w-1-1',
    jobSet({
      replicatedJobs: [
        job('init'),
        job('w', { parallelism: 2 }, { replicas: 2, dependsOn: [{ name: 'init', status: 'Complete' }] }),
      ],
    }),
  ],
  [
    'x-0:2 x-0 x-0-1 x-1:2 x-1 x-1-1',
    leaderWorkerSet({ replicas: 2, leaderWorkerTemplate: { size: 2, workerTemplate: onVolcano } }),
  ],
  ['x-head x-g-worker-0 x-g-worker-1', rayCluster(RAY)],
  ['ray-x-pg:2 x-head x-g-worker-0 x-g-worker-1', rayCluster({ ...RAY, enableInTreeAutoscaling: true }, IN_QUEUE)],
  ['ray-x-pg:3 x-head x-g-worker-0 x-g-worker-1 x-submitter', rayJob({ rayClusterSpec: RAY }, IN_QUEUE)],
])('makes "%s"', (expected, raw) => {
  expect(summary(expand(raw))).toBe(expected);
});

describe('a TrainJob', () => {
  const containers = [{ name: 'node', resources: { limits: { cpu: '1', memory: '1Gi' } } }];
  const metadata = { labels: { 'trainer.kubeflow.org/trainjob-ancestor-step': 'trainer' } };
  const torch = runtime({
    podGroupPolicy: { volcano: {} },
    template: {
      spec: {
        replicatedJobs: [{ name: 'node', template: { metadata, spec: { template: { spec: { containers } } } } }],
      },
    },
  });
  const raw = trainJob({
    runtimeRef: { name: 'x' },
    trainer: { numNodes: 2, resourcesPerNode: { limits: { cpu: '3' } } },
  });

  it('fills in its runtime', () => {
    const objects = expand(raw, [torch]);
    expect(summary(objects)).toBe('x:2 x-node-0-0 x-node-0-1');
    expect(objects[0].spec.minResources).toMatchObject({
      cpu: '6',
      memory: expect.stringMatching(/^(2Gi|2147483648)$/),
    });
  });

  it('is left out without its runtime', () => expect(expand(raw)).toMatch('ClusterTrainingRuntime x is not among'));

  it('applies its runtimePatches in turn', () => {
    const patchOf = (spec) => ({
      trainingRuntimeSpec: {
        template: { spec: { replicatedJobs: [{ name: 'node', template: { spec: { template: { spec } } } }] } },
      },
    });
    const runtimePatches = [
      patchOf({ nodeSelector: { a: '1' }, tolerations: [{ key: 'old' }], containers: [{ name: 'node', env: [] }] }),
      patchOf({ nodeSelector: { b: '2' }, tolerations: [{ key: 'new' }] }),
    ];
    const [, { spec }] = expand(trainJob({ runtimeRef: { name: 'x' }, runtimePatches }), [torch]);
    expect(spec).toMatchObject({ nodeSelector: { a: '1', b: '2' }, tolerations: [{ key: 'new' }], containers });
  });
});

it("makes a LeaderWorkerSet's claims for each pod, and a JobSet's once for the pods that mount them", () => {
  const data = { metadata: { name: 'data' }, spec: { resources: { requests: { storage: '1Gi' } } } };
  const claimsOf = (raw, live = []) =>
    expand(raw, [], live).map(({ kind, metadata, spec }) =>
      kind === 'Pod' ? `${metadata.name}>${spec.volumes?.[0].persistentVolumeClaim.claimName ?? ''}` : metadata.name,
    );
  const set = leaderWorkerSet({
    leaderWorkerTemplate: { size: 2, workerTemplate: template(), volumeClaimTemplates: [data] },
  });
  const kept = { ...data, apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data-x-0' } };
  expect(claimsOf(set, [kept])).toEqual(['x-0>data-x-0', 'data-x-0-1', 'x-0-1>data-x-0-1']);

  const mounting = { spec: { containers: [{ name: 'c', volumeMounts: [{ name: 'data' }] }] } };
  const replicatedJobs = [job('a', { parallelism: 2, template: mounting }), job('b')];
  expect(claimsOf(jobSet({ replicatedJobs, volumeClaimPolicies: [{ templates: [data] }] }))).toEqual([
    'data-x',
    'x-a-0-0>data-x',
    'x-a-0-1>data-x',
    'x-b-0-0>',
  ]);
});

it('makes a gang of a TFJob', () => {
  const tfReplicaSpecs = { PS: { template: onVolcano }, Worker: { replicas: 2, template: onVolcano } };
  expect(summary(expand(objectOf('kubeflow.org', 'TFJob')({ tfReplicaSpecs })))).toBe(
    'x:3 x-ps-0 x-worker-0 x-worker-1',
  );
});

it('makes only the submitter of a RayJob for a cluster that exists', () => {
  expect(summary(expand(rayJob({ clusterSelector: { 'ray.io/cluster': 'shared' } })))).toBe('x-submitter');
});

it('leaves out what Kueue manages, and what is running already', () => {
  expect(expand(pyTorchJob(TORCH, { labels: { 'kueue.x-k8s.io/queue-name': 'q' } }))).toMatch('Kueue');
  expect(expand(rayJob({ rayClusterSpec: RAY }), [], [pod('p', { labels: { 'ray.io/cluster': 'x-ab12c' } })])).toMatch(
    'its pods already',
  );
});

it('names a wrong field, and refuses too many pods', () => {
  expect(() => expand(pyTorchJob({ pytorchReplicaSpecs: { Worker: {} } }))).toThrow(
    /PyTorchJob x: spec.pytorchReplicaSpecs.Worker.template/,
  );
  expect(() => expand(jobSet({ replicatedJobs: [job('w', { parallelism: 1e6 }, { replicas: 1e6 })] }))).toThrow(
    /over the limit/,
  );
});

it('gives each group of a LeaderWorkerSet a zone of its own', () => {
  const annotations = { 'leaderworkerset.sigs.k8s.io/exclusive-topology': 'zone' };
  const add = expand(
    leaderWorkerSet({ replicas: 3, leaderWorkerTemplate: { size: 2, workerTemplate: onVolcano } }, { annotations }),
  );
  const { bindings } = volcanoRound(
    ['a', 'b'].map((zone) => node(zone, { labels: { zone } })),
    { add },
  );
  expect(bindings.map((each) => each.node).join('')).toMatch(/^(aabb|bbaa)$/);
});

it("does not let a RayJob's submitter stand in for a worker", () => {
  const add = expand(rayJob({ rayClusterSpec: RAY }, IN_QUEUE));
  const boundOn = (cpu) =>
    volcanoRound([node('n', { resources: { cpu } })], { add, tiers: ['gang predicates'] }).bindings.length;
  expect([boundOn('2500m'), boundOn('3500m')]).toEqual([0, 4]);
});

describe("Volcano's own kinds", () => {
  const spec = { tasks: [{ name: 'w', replicas: 2, template: template() }] };
  const cronJob = objectOf('batch.volcano.sh', 'CronJob');
  const [jobFlow, jobTemplate] = ['JobFlow', 'JobTemplate'].map((kind) => objectOf('flow.volcano.sh', kind));

  it('runs a CronJob once, unless it is suspended', () => {
    const add = expand(cronJob({ jobTemplate: { spec } }));
    expect(volcanoRound([node('n')], { add, rounds: 3 }).bound).toEqual({ x: 2 });
    expect(expand(cronJob({ suspend: true, jobTemplate: { spec } }))).toEqual([]);
  });

  it("starts a JobFlow's first Jobs, and needs their templates", () => {
    const flow = jobFlow({ flows: [{ name: 'a' }, { name: 'b', dependsOn: { targets: ['a'] } }] });
    expect(expand(flow, [jobTemplate(spec, { name: 'a' })])).toMatchObject([
      { kind: 'VolcanoJob', metadata: { name: 'x-a' } },
    ]);
    expect(expand(flow)).toMatch('JobTemplate a');
  });
});
