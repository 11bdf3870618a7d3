// Terse builders of raw Kubernetes objects, as a user would write them.

type Fields = Record<string, any>;

export const ZONE = 'topology.kubernetes.io/zone';
export const HOST = 'kubernetes.io/hostname';

/** `resources` is the allocatable; 4 cpus, 16Gi and 110 pods unless it says otherwise. */
export function node(name: string, { resources, labels, zone, images, ...spec }: Fields = {}) {
  const allocatable = { cpu: '4', memory: '16Gi', pods: '110', ...resources };
  return {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name, labels: { [HOST]: name, ...(zone && { [ZONE]: zone }), ...labels } },
    spec,
    status: { capacity: allocatable, allocatable, images, conditions: [{ type: 'Ready', status: 'True' }] },
  };
}

export function podSpec({ requests = { cpu: '1' }, image = 'registry.example/app:1', ports, ...spec }: Fields = {}) {
  // The API server insists that an extended resource's limit equals its request.
  const limits = Object.fromEntries(Object.entries(requests).filter(([name]) => name.includes('/')));
  return { containers: [{ name: 'main', image, ports, resources: { requests, limits } }], ...spec };
}

/** `on` makes it a ready pod on that node, and `owner`, such as `ReplicaSet/web`, gives it a controller. */
export function pod(key: string, { on, owner, labels, metadata, status, ...spec }: Fields = {}) {
  const [name, namespace = 'default'] = key.split('/').reverse();
  const [kind, ownerName] = owner?.split('/') ?? [];
  const ownerReferences = owner && [
    { apiVersion: 'apps/v1', kind, name: ownerName, uid: `uid-${ownerName}`, controller: true },
  ];
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, namespace, labels, ownerReferences, ...metadata },
    spec: podSpec({ nodeName: on, ...spec }),
    status: on ? { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }], ...status } : status,
  };
}

/** A Deployment, ReplicaSet, StatefulSet or DaemonSet whose pods have the label `app: name`. */
export function workload(kind: string, name: string, { replicas, namespace = 'default', ...spec }: Fields = {}) {
  const labels = { app: name };
  const template = { metadata: { labels }, spec: podSpec(spec) };
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata: { name, namespace },
    spec: { replicas, selector: { matchLabels: labels }, template },
  };
}

/** A ReplicaSet with one running pod on each of `nodes`. */
export function runningReplicas(name: string, nodes: string[], spec: Fields = {}) {
  const pods = nodes.map((on, i) =>
    pod(`${name}-${i}`, { on, owner: `ReplicaSet/${name}`, labels: { app: name }, ...spec }),
  );
  return [workload('ReplicaSet', name, { replicas: nodes.length, ...spec }), ...pods];
}

export function budget(app: string, spec: Fields, status?: Fields) {
  const metadata = { name: app, namespace: 'default' };
  return {
    apiVersion: 'policy/v1',
    kind: 'PodDisruptionBudget',
    metadata,
    spec: { selector: { matchLabels: { app } }, ...spec },
    status,
  };
}

export function listOf(objects: readonly object[]) {
  return JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects });
}

export function schedulerConfig(fields: Fields = {}) {
  return JSON.stringify({
    apiVersion: 'kubescheduler.config.k8s.io/v1',
    kind: 'KubeSchedulerConfiguration',
    ...fields,
  });
}

/** A profile that fills nodes up before it starts on new ones. */
export function packingProfile(schedulerName = 'default-scheduler') {
  return {
    schedulerName,
    pluginConfig: [{ name: 'NodeResourcesFit', args: { scoringStrategy: { type: 'MostAllocated' } } }],
  };
}
