// Each takes a number of nodes, and scales all its other objects with it.
import { claimTemplate, deviceClass, fromTemplate, selecting, slice } from '../../test/support/devices.ts';
import { budget, HOST, node, pod, podSpec, workload, ZONE } from '../../test/support/objects.ts';
import { gang, hyperNode, queue, vgpuNode, vgpuRequests, volcanoJob } from '../../test/support/volcano.ts';
import * as storage from '../../test/support/volumes.ts';

const times = <T>(count: number, make: (i: number) => T | T[]): T[] =>
  Array.from({ length: count }, (_, i) => make(i)).flat() as T[];
const inNamespace = (namespace: string, object: any) => ({ ...object, metadata: { ...object.metadata, namespace } });
const plain = (apiVersion: string, kind: string, name: string, spec?: object) => ({
  apiVersion,
  kind,
  metadata: { name },
  spec,
});

const empty = (count: number) =>
  times(count, (i) =>
    node(`n${i}`, {
      zone: `z${i % 3}`,
      labels: { rack: `r${Math.floor(i / 20)}`, tenth: `${i % 10}` },
      resources: { cpu: '16', memory: '64Gi' },
    }),
  );

const teamOf = (app: number) => `team-${app >> 2}`;
const spreadOf = (app: string) => ({
  topologySpreadConstraints: [
    { maxSkew: 1, topologyKey: HOST, whenUnsatisfiable: 'ScheduleAnyway', labelSelector: { matchLabels: { app } } },
  ],
});
const deployment = (i: number, fields: object = {}) =>
  workload('Deployment', `app-${i}`, { replicas: 5, namespace: teamOf(i), ...spreadOf(`app-${i}`), ...fields });

/** For each node a Deployment of five pods with a budget and a Service, and a DaemonSet's pod. Four share a namespace. */
function deployments(count: number) {
  const apps = times<object>(count, (i) => {
    const [app, namespace] = [`app-${i}`, teamOf(i)];
    const { spec } = deployment(i);
    const labels = { app, 'pod-template-hash': 'a' };
    const ownerReferences = [{ apiVersion: 'apps/v1', kind: 'Deployment', name: app, controller: true }];
    const replicaSet = {
      apiVersion: 'apps/v1',
      kind: 'ReplicaSet',
      metadata: { name: `${app}-a`, namespace, labels, ownerReferences },
      spec: { ...spec, selector: { matchLabels: labels }, template: { ...spec.template, metadata: { labels } } },
    };
    const podAt = (j: number) =>
      pod(`${namespace}/${app}-a-${j}`, {
        on: `n${(i + 7 * j) % count}`,
        owner: `ReplicaSet/${app}-a`,
        labels,
        ...spreadOf(app),
      });
    return [
      deployment(i),
      replicaSet,
      inNamespace(namespace, budget(app, { maxUnavailable: 1 })),
      inNamespace(namespace, plain('v1', 'Service', app, { selector: { app } })),
      ...times(5, podAt),
    ];
  });
  const small = { requests: { cpu: '100m' } };
  const agents = times(count, (i) =>
    pod(`agent-${i}`, { on: `n${i}`, owner: 'DaemonSet/agent', labels: { app: 'agent' }, ...small }),
  );
  return [...empty(count), ...apps, workload('DaemonSet', 'agent', small), ...agents];
}

/** A new image for every workload of `deployments`. */
const release = (count: number) => [
  ...times(count, (i) => deployment(i, { image: 'app:2' })),
  workload('DaemonSet', 'agent', { requests: { cpu: '100m' }, image: 'app:2' }),
];

/** `deployments`, with a quota and a LimitRange in each namespace. */
const quotas = (count: number) => [
  ...deployments(count),
  ...times(count / 4, (i) =>
    [
      plain('v1', 'ResourceQuota', 'quota', { hard: { 'requests.cpu': '40', pods: '40' } }),
      plain('v1', 'LimitRange', 'range', { limits: [{ type: 'Container', max: { memory: '1Gi' } }] }),
    ].map((object) => inNamespace(`team-${i}`, object)),
  ),
];

/** `deployments` in one namespace, so that each selector has the most pods to tell apart. */
const oneNamespace = (count: number) =>
  [...deployments(count), plain('v1', 'ResourceQuota', 'quota', { hard: { pods: `${10 * count}` } })].map((object) =>
    (object as any).kind === 'Node' ? object : inNamespace('default', object),
  );

function statefulSet(i: number, fields: object = {}) {
  const set = workload('StatefulSet', `db-${i}`, { replicas: 3, ...fields });
  return { ...set, spec: { ...set.spec, volumeClaimTemplates: [storage.claim('data')] } };
}

/** A running pod with a claim that is bound to a volume in its node's zone. */
function withVolume(name: string, at: number, owner: string) {
  const data = `data-${name}`;
  return [
    storage.volume(data, {
      ...storage.onNodesWith(ZONE, `z${at % 3}`),
      claimRef: { name: data, namespace: 'default' },
    }),
    storage.boundClaim(data),
    pod(name, { on: `n${at}`, owner, labels: { app: owner.split('/')[1] }, ...storage.mounting(data) }),
  ];
}

const provisioned = () => storage.storageClass({ provisioner: 'disk.example.com' });

const statefulSets = (count: number) => [
  ...empty(count),
  provisioned(),
  ...times<object>(count, (i) => [
    statefulSet(i),
    budget(`db-${i}`, { maxUnavailable: 1 }),
    ...times<object>(3, (j) => withVolume(`db-${i}-${j}`, (i + j) % count, `StatefulSet/db-${i}`)),
  ]),
];

/** Half are new, and half get a new image. */
const newStatefulSets = (count: number) => times(count, (i) => statefulSet(2 * i, { image: 'app:2' }));

/** ReplicaSets of one pod with a volume, three to a node. */
const volumes = (count: number) => [
  ...empty(count),
  provisioned(),
  ...times<object>(3 * count, (i) => [
    workload('ReplicaSet', `app-${i}`, { replicas: 1, ...storage.mounting(`data-app-${i}`) }),
    ...withVolume(`app-${i}`, i % count, `ReplicaSet/app-${i}`),
  ]),
];

/** `deployments`, and as much again that is pending. Nearly half of that cannot fit. */
const overfull = (count: number) => [
  ...deployments(count),
  ...times(4 * count, (i) =>
    pod(`big-${i}`, { owner: `ReplicaSet/big-${i >> 2}`, labels: { app: `big-${i >> 2}` }, requests: { cpu: '4' } }),
  ),
];

/** One for every ten nodes. */
const queues = (count: number) => [
  ...empty(count),
  ...times(count / 10, (i) => queue(`q${i}`, { weight: 1 + (i % 3), deserved: { cpu: '160' }, reclaimable: true })),
];

/** A running and a waiting gang for each node. */
const gangs = (count: number) => [
  ...queues(count),
  ...times<object>(count, (i) => [
    ...gang(`old-${i}`, { pods: 2, minMember: 1, on: `n${i}`, queue: `q${i % (count / 20)}`, each: cpus(5) }),
    ...gang(`new-${i}`, { pods: 4, queue: `q${i % (count / 10)}`, each: cpus(2) }),
  ]),
];

/** Two gangs for each node, which all find room. */
const lightGangs = (count: number) => [
  ...queues(count),
  ...times<object>(2 * count, (i) =>
    gang(`g${i}`, { pods: 4, queue: `q${i % (count / 10)}`, each: { ...cpus(1), owner: `ReplicaSet/g${i}` } }),
  ),
];

const cpus = (count: number) => ({ requests: { cpu: `${count}` } });

/** Gangs that must each stay in a rack of twenty nodes. */
const racks = (count: number) => [
  ...empty(count),
  queue('default'),
  ...times(count / 20, (i) => hyperNode(`r${i}`, 1, ...times(20, (j) => `n${20 * i + j}`))),
  hyperNode('all', 2, ...times(count / 20, (i) => `r${i}`)),
  ...times<object>(count / 4, (i) =>
    gang(`g${i}`, { pods: 8, each: cpus(4), networkTopology: { mode: 'hard', highestTierAllowed: 1 } }),
  ),
];

const vgpus = (count: number) => [
  ...times(count, (i) => vgpuNode(`n${i}`, 4)),
  queue('default'),
  ...times<object>(3 * count, (i) => gang(`g${i}`, { each: { requests: vgpuRequests(2000 + 1000 * (i % 5)) } })),
];

const volcanoJobs = (count: number) =>
  times(count, (i) =>
    volcanoJob(`job-${i}`, { queue: `q${i % (count / 10)}`, tasks: { ps: { replicas: 1 }, worker: { replicas: 3 } } }),
  );

const operatorJobs = (count: number) =>
  times(count / 4, (i) => {
    const template = { spec: podSpec() };
    const roles = { Master: { template }, Worker: { replicas: 3, template } };
    return [
      plain('kubeflow.org/v1', 'PyTorchJob', `torch-${i}`, { pytorchReplicaSpecs: roles }),
      plain('jobset.x-k8s.io/v1alpha2', 'JobSet', `set-${i}`, {
        replicatedJobs: [{ name: 'w', replicas: 2, template: { spec: { parallelism: 2, template } } }],
      }),
      plain('leaderworkerset.x-k8s.io/v1', 'LeaderWorkerSet', `lws-${i}`, {
        replicas: 2,
        leaderWorkerTemplate: { size: 2, workerTemplate: template },
      }),
      plain('ray.io/v1', 'RayCluster', `ray-${i}`, {
        headGroupSpec: { template },
        workerGroupSpecs: [{ groupName: 'g', replicas: 3, maxReplicas: 3, template }],
      }),
    ];
  });

/** Four devices and five pods to a node. Every ten pods have a claim template with a selector of its own. */
const devices = (count: number) => [
  ...empty(count),
  deviceClass(),
  ...times(count, (i) =>
    slice(
      `n${i}`,
      times(4, () => ({ attributes: { generation: { int: i % 4 } } })),
    ),
  ),
  ...times(count / 2, (i) =>
    claimTemplate(`t${i}`, { selectors: selecting(`device.attributes["gpu.example.com"].generation >= ${i % 4}`) }),
  ),
  ...times(5 * count, (i) => pod(`p${i}`, fromTemplate(`t${Math.floor(i / 10)}`))),
];

const copy = () => [workload('Deployment', 'copy', { replicas: 2, ...spreadOf('copy') })];

export const SHAPES = {
  empty,
  deployments,
  release,
  quotas,
  oneNamespace,
  statefulSets,
  newStatefulSets,
  volumes,
  overfull,
  queues,
  gangs,
  lightGangs,
  racks,
  vgpus,
  volcanoJobs,
  operatorJobs,
  devices,
  copy,
};
