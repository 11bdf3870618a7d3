// Valid input of the kinds that no recorded case has.
import { claimSpec } from '../../support/volumes.ts';
import { podSpec } from '../../support/objects.ts';
import { volcanoJob } from '../../support/volcano.ts';

const object = (apiVersion: string, kind: string, spec: object, metadata: object = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'x', ...metadata },
  spec,
});

const containers = [{ name: 'node', resources: { limits: { cpu: '1' } }, volumeMounts: [{ name: 'data' }] }];
const template = { spec: { schedulerName: 'volcano', containers } };
const data = { metadata: { name: 'data' }, spec: claimSpec() };
const roles = (first: string) => ({ [first]: { template }, Worker: { replicas: 2, template } });
const runPolicy = { schedulingPolicy: { queue: 'default', minAvailable: 2, minResources: { cpu: '1' } } };
const step = { labels: { 'trainer.kubeflow.org/trainjob-ancestor-step': 'trainer' } };
const jobSet = {
  replicatedJobs: [
    { name: 'node', replicas: 2, template: { metadata: step, spec: { parallelism: 2, completions: 2, template } } },
  ],
  volumeClaimPolicies: [{ templates: [data] }],
};
const ray = {
  enableInTreeAutoscaling: true,
  headGroupSpec: { template },
  workerGroupSpecs: [{ groupName: 'g', replicas: 2, minReplicas: 1, maxReplicas: 2, numOfHosts: 2, template }],
};
const inRack = { 'volcano.sh/network-topology-mode': 'hard', 'volcano.sh/network-topology-highest-tier-allowed': '1' };
const job = volcanoJob('x', {
  minAvailable: 2,
  maxRetry: 1,
  plugins: { ssh: [], pytorch: ['--master=ps', '--worker=worker'] },
  policies: [{ event: 'PodEvicted', action: 'RestartJob' }],
  volumes: [{ mountPath: '/data', volumeClaim: claimSpec() }],
  tasks: {
    ps: { replicas: 1, minAvailable: 1 },
    worker: {
      replicas: 4,
      task: {
        dependsOn: { name: ['ps'] },
        partitionPolicy: { totalPartitions: 2, partitionSize: 2, minPartitions: 1 },
      },
    },
  },
});

/** Each is the content of a file for `--add`. */
export const OPERATOR_OBJECTS: object[][] = [
  [object('kubeflow.org/v1', 'PyTorchJob', { pytorchReplicaSpecs: roles('Master'), runPolicy })],
  [object('kubeflow.org/v1', 'TFJob', { tfReplicaSpecs: roles('Chief') })],
  [object('kubeflow.org/v2beta1', 'MPIJob', { mpiReplicaSpecs: roles('Launcher'), runPolicy })],
  [
    object('jobset.x-k8s.io/v1alpha2', 'JobSet', jobSet, {
      annotations: { 'alpha.jobset.sigs.k8s.io/exclusive-topology': 'rack' },
    }),
  ],
  [
    object('trainer.kubeflow.org/v1alpha1', 'ClusterTrainingRuntime', {
      mlPolicy: { numNodes: 1, mpi: { runLauncherAsNode: true } },
      podGroupPolicy: { volcano: { networkTopology: { mode: 'hard', highestTierAllowed: 1 } } },
      template: { spec: jobSet },
    }),
    object('trainer.kubeflow.org/v1alpha1', 'TrainJob', {
      runtimeRef: { name: 'x' },
      trainer: { numNodes: 2, resourcesPerNode: { limits: { cpu: '2' } } },
      runtimePatches: [{ trainingRuntimeSpec: { template: { spec: { replicatedJobs: [{ name: 'node' }] } } } }],
    }),
  ],
  [
    object('leaderworkerset.x-k8s.io/v1', 'LeaderWorkerSet', {
      replicas: 2,
      leaderWorkerTemplate: { size: 2, workerTemplate: template, volumeClaimTemplates: [data] },
    }),
  ],
  [object('ray.io/v1', 'RayCluster', ray, { labels: inRack })],
  [object('ray.io/v1', 'RayJob', { rayClusterSpec: ray, submitterPodTemplate: { spec: podSpec() } })],
  [
    object('sparkoperator.k8s.io/v1beta2', 'SparkApplication', {
      type: 'Python',
      batchScheduler: 'volcano',
      memoryOverheadFactor: '0.5',
      sparkConf: { 'spark.executor.cores': '2', 'spark.executor.pyspark.memory': '100' },
      dynamicAllocation: { enabled: true, minExecutors: 2 },
      driver: { cores: 1, coreRequest: '500m', memory: '512m', sidecars: [{ name: 'logs' }] },
      executor: { instances: 2, memoryOverhead: '1g', gpu: { name: 'nvidia.com/gpu', quantity: 1 } },
    }),
  ],
  [
    object('argoproj.io/v1alpha1', 'Workflow', {
      entrypoint: 'main',
      arguments: { parameters: [{ name: 'cpu', value: '1' }] },
      volumes: [{ name: 'data', emptyDir: {} }],
      templates: [
        { name: 'main', steps: [[{ name: 'a', template: 'both' }]] },
        {
          name: 'both',
          dag: {
            tasks: [
              { name: 'a', template: 'pod' },
              { name: 'b', template: 'job', depends: 'a' },
            ],
          },
        },
        {
          name: 'pod',
          inputs: { parameters: [{ name: 'cpu', default: '{{workflow.parameters.cpu}}' }] },
          container: { ...containers[0], resources: { limits: { cpu: '{{inputs.parameters.cpu}}' } } },
        },
        { name: 'job', resource: { action: 'create', manifest: JSON.stringify(job) } },
      ],
    }),
  ],
  [job],
  [
    object('batch.volcano.sh/v1alpha1', 'CronJob', {
      jobTemplate: { metadata: { labels: { a: 'b' } }, spec: job.spec },
    }),
  ],
  [
    object('flow.volcano.sh/v1alpha1', 'JobTemplate', job.spec),
    object('flow.volcano.sh/v1alpha1', 'JobFlow', {
      flows: [{ name: 'x' }, { name: 'y', dependsOn: { targets: ['x'] } }],
    }),
  ],
];

/** With a valid value of each. */
export const VOLCANO_ANNOTATIONS = Object.entries({
  'scheduling.volcano.sh/group-min-member': '2',
  'volcano.sh/cooldown-time': '10m',
  'volcano.sh/gpu-index': '0,1',
  'volcano.sh/gpu-unhealthy-ids': '0,1',
  'volcano.sh/hierarchy': 'root/a/b',
  'volcano.sh/hierarchy-weights': '1/2/3',
  'volcano.sh/jdb-max-unavailable': '50%',
  'volcano.sh/jdb-min-available': '1',
  'volcano.sh/node-vgpu-register': 'GPU-0,10,10000,NVIDIA-A100,true,mig:GPU-1,10,10000,NVIDIA-T4,true,hami-core:',
  'volcano.sh/nodegroup-resource-limits': '{"a":{"cpu":"2"}}',
  'volcano.sh/numa-topology-policy': 'restricted',
  'volcano.sh/oversubscription-cpu': '2000',
  'volcano.sh/resource-strategy-weight': '{"cpu":2}',
  'volcano.sh/revocable-zone': '*',
  'volcano.sh/task-priority': '2',
  'volcano.sh/task-topology-affinity': 'ps,worker;chief',
  'volcano.sh/vgpu-ids-new': 'GPU-0[group1-0],NVIDIA,1000,10:;',
  'sla-waiting-time': '1h',
});

export const TRACES = [
  'name,submit,duration,queue,replicas,minAvailable,priority,cpu,memory\na,0,1h,default,2,1,5,1,1Gi\nb,30,02:00:00,,1,,,500m,\n',
  'name;namespace;submit;duration;nvidia.com/gpu\r\n"a";ml;2026-01-31T12:00:00Z;1,5;1\r\nb;ml;31.01.2026 13:00;1d;8\r\n',
];

const scheduler = {
  apiVersion: 'kubescheduler.config.k8s.io/v1',
  kind: 'KubeSchedulerConfiguration',
  profiles: [{ schedulerName: 'a' }],
};
const schedulerText = `apiVersion: ${scheduler.apiVersion}\nkind: ${scheduler.kind}\nprofiles:\n  - schedulerName: a\n`;
const volcanoText = 'actions: allocate\ntiers:\n  - plugins:\n      - name: gang\n';
const image = 'registry.k8s.io/kube-scheduler:v1.31.0';
const descheduler = {
  image: { tag: 'v0.34.0' },
  cmdOptions: { v: 3 },
  deschedulerPolicy: { profiles: [{ name: 'a', plugins: { balance: { enabled: ['RemoveDuplicates'] } } }] },
};
const kubeadm = {
  apiVersion: 'kubeadm.k8s.io/v1beta4',
  kind: 'ClusterConfiguration',
  kubernetesVersion: 'v1.31.0',
  scheduler: {
    extraArgs: [{ name: 'config', value: '/conf/a.yaml' }],
    extraVolumes: [{ name: 'v', hostPath: '/custom', mountPath: '/conf' }],
  },
};
const file = { path: '/custom/a.yaml', encoding: 'base64', content: btoa(schedulerText) };

/** Each is the documents of a file that has a config inside another tool's. */
export const WRAPPED_CONFIGS: object[][] = [
  [
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' }, data: { 'a.yaml': schedulerText } },
    object('apps/v1', 'Deployment', {
      template: {
        spec: {
          containers: [
            {
              name: 'a',
              image,
              command: ['kube-scheduler', '--config=/conf/a.yaml', '--feature-gates=A=true'],
              volumeMounts: [{ name: 'v', mountPath: '/conf/a.yaml', subPath: 'a.yaml' }],
            },
          ],
          volumes: [{ name: 'v', configMap: { name: 'c', items: [{ key: 'a.yaml', path: 'a.yaml' }] } }],
        },
      },
    }),
  ],
  [{ umbrella: descheduler }],
  [{ basic: { image_tag_version: 'v1.12.0' }, custom: { scheduler_config_override: volcanoText } }],
  [
    object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', {
      chart: { spec: { chart: 'descheduler', version: '0.34.0' } },
      values: descheduler,
    }),
  ],
  [
    object('argoproj.io/v1alpha1', 'Application', {
      sources: [
        { repoURL: 'x', chart: 'descheduler', targetRevision: '0.34.0', helm: { values: JSON.stringify(descheduler) } },
        { repoURL: 'x', helm: { valuesObject: descheduler, parameters: [{ name: 'image.tag', value: 'v0.33.0' }] } },
      ],
    }),
  ],
  [{ cluster: { scheduler: { image, extraArgs: { v: '2' }, config: scheduler } } }],
  [{ kind: 'KubeSchedulerConfig', image, config: { profiles: scheduler.profiles } }],
  [
    object('controlplane.cluster.x-k8s.io/v1beta1', 'KubeadmControlPlane', {
      version: 'v1.31.0',
      kubeadmConfigSpec: { clusterConfiguration: { scheduler: kubeadm.scheduler }, files: [file] },
    }),
  ],
  [
    {
      apiVersion: 'kind.x-k8s.io/v1alpha4',
      kind: 'Cluster',
      kubeadmConfigPatches: [JSON.stringify(kubeadm)],
      nodes: [{ image: 'kindest/node:v1.31.0', extraMounts: [{ hostPath: './mine', containerPath: '/custom' }] }],
    },
    scheduler,
  ],
  [kubeadm, { write_files: [file] }],
  [object('kops.k8s.io/v1alpha2', 'Cluster', { kubernetesVersion: '1.31.0', kubeScheduler: { qps: 5 } }), scheduler],
  [{ 'kube-scheduler-arg': ['config=/conf/a.yaml', 'v=2'] }, scheduler],
  [[{ copy: { dest: '/a', content: schedulerText } }]],
  [{ kube_version: 'v1.31.0', kube_scheduler_profiles: scheduler.profiles, kube_scheduler_extenders: [] }],
];
