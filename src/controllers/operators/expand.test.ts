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

describe('a SparkApplication', () => {
  const spark = (spec = {}) =>
    objectOf('sparkoperator.k8s.io', 'SparkApplication')({ driver: {}, executor: {}, ...spec });
  const offHeap = { 'spark.memory.offHeap.enabled': 'true', 'spark.memory.offHeap.size': '1g' };

  it.each([
    [{}, '1 1408Mi, 1 1408Mi'],
    [{ driver: { cores: 2, coreRequest: '500m', memory: '512m' }, executor: { memory: '8g' } }, '500m 896Mi, 1 9011Mi'],
    [{ type: 'Python', sparkConf: { 'spark.executor.pyspark.memory': '100' } }, '1 1433Mi, 1 1533Mi'],
    [{ memoryOverheadFactor: '0.5', executor: { memoryOverhead: '1G' } }, '1 1536Mi, 1 2048Mi'],
    [{ sparkConf: { ...offHeap, 'spark.executor.cores': '4', 'spark.driver.memory': '2g' } }, '1 2432Mi, 4 2432Mi'],
  ])('with %j requests %s', (spec, expected) => {
    const requests = expand(spark(spec)).map((each) => each.spec.containers[0].resources.requests);
    expect(requests.map(({ cpu, memory }) => `${cpu} ${memory}`).join(', ')).toBe(expected);
  });

  it.each([
    ['x-driver x-exec-1 x-exec-2', { executor: { instances: 2 } }],
    ['x-driver x-exec-1 x-exec-2', { dynamicAllocation: { enabled: true, minExecutors: 2, maxExecutors: 9 } }],
    ['spark-x-pg:1 x-driver x-exec-1', { batchScheduler: 'volcano' }],
    [
      'x-driver x-exec-1',
      { batchScheduler: 'volcano', driver: { annotations: { 'scheduling.k8s.io/group-name': 'g' } } },
    ],
    ['', { suspend: true }],
  ])('makes "%s" of %j', (expected, spec) => expect(summary(expand(spark(spec)))).toBe(expected));

  it('gives an executor its GPUs, placement, sidecars and the volumes that it mounts', () => {
    const volumes = ['a', 'b'].map((name) => ({ name, persistentVolumeClaim: { claimName: name } }));
    const executor = {
      gpu: { name: 'nvidia.com/gpu', quantity: 2 },
      nodeSelector: { pool: 'gpu' },
      tolerations: [{ key: 'gpu', operator: 'Exists' }],
      sidecars: [{ name: 'logs' }],
      volumeMounts: [{ name: 'b' }],
    };
    expect(expand(spark({ executor, volumes, nodeSelector: { zone: 'z' } })).at(-1).spec).toMatchObject({
      containers: [{ resources: { requests: { 'nvidia.com/gpu': '2' } } }, { name: 'logs' }],
      nodeSelector: { pool: 'gpu', zone: 'z' },
      tolerations: executor.tolerations,
      volumes: [volumes[1]],
    });
  });

  it('is enqueued only if its executors have room too', () => {
    const add = expand(spark({ batchScheduler: 'volcano', executor: { instances: 3 } }));
    const boundOn = (cpu) => volcanoRound([node('n', { resources: { cpu } })], { add }).bindings.length;
    expect([boundOn('3'), boundOn('4')]).toEqual([0, 4]);
  });

  it.each([
    [{ mode: 'client' }, 'client'],
    [{ batchScheduler: 'yunikorn' }, 'yunikorn'],
    [{ executor: { template: template() } }, 'pod template'],
    [{ sparkConf: { 'spark.kubernetes.executor.node.selector.pool': 'a' } }, 'node.selector'],
    [{ sparkConf: { 'spark.executor.resource.gpu.amount': '1' } }, 'resource.gpu'],
    [{ sparkConf: { 'spark.executor.memory': '1.5g' } }, 'would refuse'],
  ])('is left out with %j', (spec, reason) => expect(expand(spark(spec))).toMatch(reason));

  it("refuses Kubernetes' units of memory", () =>
    expect(() => expand(spark({ driver: { memory: '4Gi' } }))).toThrow(/spec.driver.memory must be a size as Java/));
});

describe('an Argo Workflow', () => {
  const [workflow, workflowTemplate] = ['Workflow', 'WorkflowTemplate'].map((kind) => objectOf('argoproj.io', kind));
  const manifest = `{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, metadata: {generateName: j-},
    spec: {tasks: [{name: w, replicas: {{inputs.parameters.n}}, template: ${JSON.stringify(template())}}]}}`.replace(
    '{',
    '# a Job\n{',
  );
  const specOf = (main, resource = {}) => ({
    entrypoint: 'main',
    templates: [
      { name: 'main', ...main },
      {
        name: 'job',
        inputs: { parameters: [{ name: 'n', default: '1' }] },
        resource: { action: 'create', successCondition: 'status.state.phase = Completed', manifest, ...resource },
      },
    ],
  });
  const step = (name, n?, fields = {}) => ({
    name,
    template: 'job',
    arguments: { parameters: n ? [{ name: 'n', value: n }] : [] },
    ...fields,
  });
  const dag = (...tasks) => ({ dag: { tasks } });
  const replicasOf = (objects) => objects.flatMap(({ spec }) => spec.tasks?.[0].replicas ?? []);

  it.each([
    ['like steps in a row share their room', { steps: [[step('a')], [step('b'), step('c')], [step('d')]] }, [1, 1]],
    ['a later, larger step counts', { steps: [[step('a')], [step('b', 8)]] }, [1, 8]],
    [
      'a diamond is two wide',
      dag(
        step('d', 1, { depends: 'b && c.Succeeded' }),
        step('a'),
        ...['b', 'c'].map((name) => step(name, 1, { dependencies: ['a'] })),
      ),
      [1, 1],
    ],
    [
      'a task that waits for either may run beside both',
      dag(step('a'), step('b'), step('c', 1, { depends: 'a || b' })),
      [1, 1, 1],
    ],
  ])('%s', (_, main, expected) => expect(replicasOf(expand(workflow(specOf(main))))).toEqual(expected));

  it('keeps the room of a Job that its step does not wait for', () => {
    const spec = specOf({ steps: [[step('a')], [step('b')]] }, { successCondition: 'status.state.phase = Running' });
    const add = expand(workflow(spec));
    expect(volcanoRound([node('n')], { add, rounds: 3 }).bindings).toHaveLength(2);
  });

  it("runs the WorkflowTemplate that it names, with its own arguments over the template's", () => {
    const parameters = [{ name: 'size', value: '2' }];
    const base = { ...specOf(dag(step('a', '{{workflow.parameters.size}}'))), arguments: { parameters } };
    const own = workflow({
      workflowTemplateRef: { name: 'x' },
      arguments: { parameters: [{ name: 'size', value: 5 }] },
    });
    expect(replicasOf(expand(own, [workflowTemplate(base)]))).toEqual([5]);
    expect(expand(own)).toMatch('WorkflowTemplate x');
  });

  it("makes a container's pod, placed as the Workflow says", () => {
    const container = { resources: { limits: { cpu: '3' } }, volumeMounts: [{ name: 'v' }], args: ['{{pod.name}}'] };
    const volumes = [{ name: 'v', persistentVolumeClaim: { claimName: 'c' } }];
    const placement = { schedulerName: 'volcano', nodeSelector: { pool: 'a' }, volumes };
    expect(expand(workflow({ ...specOf({ container }), ...placement }))).toMatchObject([
      { kind: 'Pod', spec: { ...placement, containers: [{ resources: { requests: { cpu: '3' } } }] } },
    ]);
  });

  it.each([
    ['withParam', specOf(dag(step('a', 1, { withParam: '[1]' })))],
    ['podSpecPatch', specOf({ container: {}, podSpecPatch: '{}' })],
    ['onExit', { ...specOf({ container: {} }), onExit: 'job' }],
    [
      '{{tasks.z.outputs.result}}',
      specOf({ container: { resources: { limits: { cpu: '{{tasks.z.outputs.result}}' } } } }),
    ],
    ['{{tasks.z.outputs.result}}', specOf({ container: {}, nodeSelector: { a: '{{tasks.z.outputs.result}}' } })],
    ['runs nothing', specOf({})],
    ['calls itself', specOf(dag({ name: 'a', template: 'main' }))],
    ['never start', specOf(dag(step('a', 1, { dependencies: ['a'] })))],
    ['action delete', specOf(dag(step('a')), { action: 'delete' })],
    ['creates a Thing', specOf(dag(step('a')), { manifest: 'apiVersion: a.b/v1\nkind: Thing' })],
  ])('is left out for %s', (reason, spec) => expect(expand(workflow(spec))).toMatch(reason));
});

describe("Volcano's own kinds", () => {
  const spec = { tasks: [{ name: 'w', replicas: 2, template: template() }] };
  const cronJob = objectOf('batch.volcano.sh', 'CronJob');
  const [jobFlow, jobTemplate] = ['JobFlow', 'JobTemplate'].map((kind) => objectOf('flow.volcano.sh', kind));

  it('runs a CronJob once, unless it is suspended', () => {
    const add = expand(cronJob({ schedule: '@daily', jobTemplate: { spec } }));
    expect(volcanoRound([node('n')], { add, rounds: 3 }).bound).toEqual({ x: 2 });
    expect(expand(cronJob({ schedule: '@daily', suspend: true, jobTemplate: { spec } }))).toEqual([]);
  });

  const after = (name, ...targets) => ({ name, dependsOn: { targets } });
  const large = { tasks: [{ ...spec.tasks[0], replicas: 9 }] };
  const templates = Object.entries({ a: spec, b: spec, c: spec, large }).map(([name, own]) =>
    jobTemplate(own, { name }),
  );

  it.each([
    ['x-a x-large', [after('large', 'a'), after('a')]],
    ['x-a x-large', [after('a'), after('large', 'a'), after('b', 'large')]],
    ['x-a x-c', [after('a'), after('b', 'a'), after('c', 'a')]],
    ['x-a x-b', [after('a'), after('b'), after('c', 'a', 'b')]],
  ])("runs a JobFlow's Jobs at once, but for those that take an earlier one's room: %s", (names, flows) => {
    expect(expand(jobFlow({ flows }), templates).map(({ metadata }) => metadata.name)).toEqual(names.split(' '));
  });

  it.each([
    [['x-a'], [after('a'), after('z', 'a'), after('large', 'z')]],
    [[], [after('z'), after('a')]],
    [['x-a'], [after('z', 'a'), after('large', 'a'), after('a')]],
  ])('stops a JobFlow at the first flow that is due and has no template: %j', (names, flows) => {
    const { made, awaits }: any = expand(jobFlow({ flows }), templates);
    expect([made.map(({ metadata }) => metadata.name), awaits.name]).toEqual([names, 'z']);
  });
});
