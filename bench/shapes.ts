// Clusters that are awkward for the engine, or for the reader. Each has 5,000 nodes.
import { Random } from '../src/base/random.ts';
import { budget, HOST, node, pod, workload, ZONE } from '../test/support/objects.ts';
import { gang, queue } from '../test/support/volcano.ts';
import * as storage from '../test/support/volumes.ts';
import { listFile } from './clusters.ts';

const NODES = 5000;
const PENDING = 10_000;

function* times<T>(count: number, make: (i: number) => T) {
  for (let i = 0; i < count; i++) yield make(i);
}

function nodes(count = NODES) {
  return times(count, (i) =>
    node(`node-${i}`, {
      zone: `zone-${i % 3}`,
      resources: { cpu: '32', memory: '128Gi' },
      labels: { rack: `rack-${i % 250}` },
    }),
  );
}

/** Sixteen pods fill each node's cpu. They belong to 800 workloads, of which one in ten has a budget. */
function* fullNodes() {
  yield* nodes();
  yield* times(80, (i) => budget(`filler-${i * 10}`, { maxUnavailable: 2 }));
  yield* times(NODES * 16, (i) => {
    const app = `filler-${i % 800}`;
    return pod(`${app}-${i}`, {
      on: `node-${i % NODES}`,
      owner: `ReplicaSet/${app}`,
      labels: { app },
      priority: i % 3,
      requests: { cpu: '2', memory: '4Gi' },
    });
  });
}

/** Workloads of twenty replicas, each with a size of its own. */
function newcomers(count: number, fields: (app: string) => object) {
  return times(count, (i) => {
    const app = `app-${Math.floor(i / 20)}`;
    return pod(`${app}-${i}`, {
      owner: `ReplicaSet/${app}`,
      labels: { app },
      requests: { cpu: `${1000 + Math.floor(i / 20) * 7}m`, memory: '1Gi' },
      ...fields(app),
    });
  });
}

function apart(app: string) {
  const term = { topologyKey: HOST, labelSelector: { matchLabels: { app } } };
  return { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } } };
}

export const fullAndFailing = () =>
  listFile('full-failing', function* () {
    yield* fullNodes();
    yield* newcomers(PENDING, () => ({ priority: 0 }));
  });

export const fullAndPreempting = () =>
  listFile('full-preempting', function* () {
    yield* fullNodes();
    yield* newcomers(PENDING, (app) => ({ priority: 100, ...(app.endsWith('0') && apart(app)) }));
  });

/**
 * One queue fills the cluster with 800 gangs, each of which can spare `spare` of its 100 pods. Another queue waits with
 * 500 gangs of twenty, each with a size of its own.
 */
export const fullAndReclaiming = (spare: number) =>
  listFile(`full-reclaiming-${spare}`, function* () {
    yield* nodes();
    yield* [queue('holder'), queue('waiter')];
    for (let i = 0; i < (NODES * 16) / 100; i++) {
      const pods = [...times(100, (k) => ({ on: `node-${(i * 100 + k) % NODES}` }))];
      const each = { requests: { cpu: '2', memory: '4Gi' } };
      yield* gang(`filler-${i}`, { queue: 'holder', phase: 'Running', minMember: 100 - spare, pods, each });
    }
    for (let i = 0; i < PENDING / 20; i++) {
      const each = { requests: { cpu: `${1000 + i * 7}m`, memory: '1Gi' } };
      yield* gang(`app-${i}`, { queue: 'waiter', pods: 20, each });
    }
  });

export const oneLargeWorkload = () =>
  listFile('anti-affinity', function* () {
    yield* nodes();
    yield workload('ReplicaSet', 'large');
    yield* times(PENDING, (i) =>
      pod(`large-${i}`, { owner: 'ReplicaSet/large', labels: { app: 'large' }, ...apart('large') }),
    );
  });

/** 5,000 workloads, whose two replicas arrive far apart, and no two with the same node affinity. */
export const manySelectors = () =>
  listFile('selectors', function* () {
    yield* nodes();
    yield* times(PENDING, (i) => {
      const id = i % (PENDING / 2);
      const app = `app-${id}`;
      const matchExpressions = [
        { key: 'rack', operator: 'NotIn', values: [`rack-${id % 250}`, `rack-${Math.floor(id / 250)}`] },
      ];
      const nodeAffinity = {
        requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions }] },
      };
      const spread = {
        maxSkew: 1,
        topologyKey: ZONE,
        whenUnsatisfiable: 'DoNotSchedule',
        labelSelector: { matchLabels: { app } },
      };
      return pod(`${app}-${i}`, {
        labels: { app },
        affinity: { ...apart(app).affinity, nodeAffinity },
        topologySpreadConstraints: [spread],
      });
    });
  });

/** Like a StatefulSet's, each has labels and a claim of its own. */
function statefulPods() {
  return times(PENDING, (i) =>
    pod(`db-${i}`, { labels: { app: `db-${i % 500}`, index: `${i}` }, ...storage.mounting(`data-${i}`) }),
  );
}

/** Cloud disks: each claim is bound to a volume in one zone, and each node can attach 25. */
export const zonalVolumes = () =>
  listFile('zonal-volumes', function* () {
    const driver = 'csi.example';
    yield* nodes();
    yield* times(NODES, (i) => storage.attachLimit(`node-${i}`, driver, 25));
    yield* times(PENDING, (i) => storage.boundClaim(`data-${i}`));
    yield* times(PENDING, (i) =>
      storage.volume(`data-${i}`, {
        ...storage.onNodesWith(ZONE, `zone-${i % 3}`),
        csi: { driver, volumeHandle: `${i}` },
      }),
    );
    yield* statefulPods();
  });

/** Each node has two local volumes, and the claims take them all. */
export const localVolumes = () =>
  listFile('local-volumes', function* () {
    yield* nodes();
    yield storage.storageClass();
    yield* times(PENDING, (i) => storage.claim(`data-${i}`));
    yield* times(PENDING, (i) => storage.volume(`disk-${i}`, storage.onHost(`node-${i % NODES}`)));
    yield* statefulPods();
  });

/** Running pods of about 6 KB, thirty to a node, as `kubectl get --show-managed-fields` prints them. */
export const realisticDump = (pods = 150_000, replicas = 30) =>
  listFile(`realistic-${pods}-${replicas}`, function* () {
    const random = new Random(1);
    const nodeCount = Math.ceil(pods / 30);
    yield* nodes(nodeCount);
    yield* times(pods / replicas, (i) => workload('ReplicaSet', `app-${i}`));
    yield* times(pods, (i) => asStored(Math.floor(i / replicas), i, `node-${random.below(nodeCount)}`));
  });

function asStored(id: number, serial: number, on: string) {
  const app = `app-${id}`;
  const time = new Date(Date.UTC(2026, 0) + serial * 1000).toISOString().replace('.000', '');
  const base = pod(`${app}-${serial}`, {
    on,
    owner: `ReplicaSet/${app}`,
    labels: { app },
    priority: 0,
    requests: { cpu: '500m', memory: '1Gi' },
  });
  // Workloads differ in more than their strings.
  const env = [
    ...times(19 + (id % 3), (i) => ({ name: `SETTING_NUMBER_${i}`, value: `the value of setting ${i} for ${app}` })),
  ];
  const owned = Object.fromEntries(
    env.map(({ name }) => [`k:{"name":"${name}"}`, { '.': {}, 'f:name': {}, 'f:value': {} }]),
  );
  const managedFields = ['kube-controller-manager', 'kubelet'].map((manager) => ({
    manager,
    operation: 'Update',
    time,
    fieldsType: 'FieldsV1',
    fieldsV1: { 'f:spec': { 'f:env': owned } },
  }));
  const conditions = ['Initialized', 'Ready', 'ContainersReady', 'PodScheduled'].map((type) => ({
    type,
    status: 'True',
    lastProbeTime: null,
    lastTransitionTime: time,
  }));
  const token = `kube-api-access-${serial}`;
  return {
    ...base,
    metadata: { ...base.metadata, uid: `uid-${serial}`, creationTimestamp: time, managedFields },
    spec: {
      ...base.spec,
      containers: [
        {
          ...base.spec.containers[0],
          env,
          volumeMounts: [{ name: token, mountPath: '/var/run/secrets/kubernetes.io/serviceaccount' }],
        },
      ],
      volumes: [
        { name: token, projected: { sources: [{ serviceAccountToken: { path: 'token', expirationSeconds: 3607 } }] } },
      ],
    },
    status: {
      phase: 'Running',
      startTime: time,
      conditions,
      containerStatuses: [
        {
          name: 'main',
          ready: true,
          restartCount: 0,
          containerID: `containerd://${String(serial).padStart(64, '0')}`,
          state: { running: { startedAt: time } },
        },
      ],
    },
  };
}
