import type { Kind } from './kinds.ts';

/** Where the API server serves a kind. */
export interface ApiResource {
  /** Empty for the core group. */
  group: string;
  version: string;
  /** The versions to ask for, newest first, on releases that do not serve `version` yet. */
  earlierVersions?: readonly string[];
  plural: string;
  namespaced: boolean;
  /** The API's own name for the kind, where another group has taken that name in `Kinds`. */
  servedAs?: string;
}

const core = { group: '', version: 'v1' };
const apps = { group: 'apps', version: 'v1' };
const storage = { group: 'storage.k8s.io', version: 'v1' };
const scheduling = { group: 'scheduling.k8s.io', namespaced: true };
const volcano = { group: 'scheduling.volcano.sh', version: 'v1beta1' };
const metrics = { group: 'metrics.k8s.io', version: 'v1beta1' };
const devices = { group: 'resource.k8s.io', version: 'v1', earlierVersions: ['v1beta2', 'v1beta1', 'v1alpha3'] };
const onceBeta = { version: 'v1', earlierVersions: ['v1beta1'] };

export const RESOURCES: Readonly<Record<Kind, ApiResource>> = {
  Namespace: { ...core, plural: 'namespaces', namespaced: false },
  Node: { ...core, plural: 'nodes', namespaced: false },
  Pod: { ...core, plural: 'pods', namespaced: true },
  PriorityClass: { group: 'scheduling.k8s.io', version: 'v1', plural: 'priorityclasses', namespaced: false },
  KubePodGroup: {
    ...scheduling,
    version: 'v1beta1',
    earlierVersions: ['v1alpha2'],
    plural: 'podgroups',
    servedAs: 'PodGroup',
  },
  KubeWorkload: { ...scheduling, version: 'v1alpha1', plural: 'workloads', servedAs: 'Workload' },
  RuntimeClass: { group: 'node.k8s.io', ...onceBeta, plural: 'runtimeclasses', namespaced: false },
  LimitRange: { ...core, plural: 'limitranges', namespaced: true },
  PodDisruptionBudget: { group: 'policy', ...onceBeta, plural: 'poddisruptionbudgets', namespaced: true },
  Service: { ...core, plural: 'services', namespaced: true },
  ReplicationController: { ...core, plural: 'replicationcontrollers', namespaced: true },
  ReplicaSet: { ...apps, plural: 'replicasets', namespaced: true },
  StatefulSet: { ...apps, plural: 'statefulsets', namespaced: true },
  Deployment: { ...apps, plural: 'deployments', namespaced: true },
  DaemonSet: { ...apps, plural: 'daemonsets', namespaced: true },
  ControllerRevision: { ...apps, plural: 'controllerrevisions', namespaced: true },
  Job: { group: 'batch', version: 'v1', plural: 'jobs', namespaced: true },
  CronJob: { group: 'batch', ...onceBeta, plural: 'cronjobs', namespaced: true },
  HorizontalPodAutoscaler: {
    group: 'autoscaling',
    version: 'v1',
    plural: 'horizontalpodautoscalers',
    namespaced: true,
  },
  PersistentVolume: { ...core, plural: 'persistentvolumes', namespaced: false },
  PersistentVolumeClaim: { ...core, plural: 'persistentvolumeclaims', namespaced: true },
  StorageClass: { ...storage, plural: 'storageclasses', namespaced: false },
  CSINode: { ...storage, plural: 'csinodes', namespaced: false },
  CSIDriver: { ...storage, plural: 'csidrivers', namespaced: false },
  CSIStorageCapacity: { ...storage, ...onceBeta, plural: 'csistoragecapacities', namespaced: true },
  VolumeAttachment: { ...storage, plural: 'volumeattachments', namespaced: false },
  DeviceClass: { ...devices, plural: 'deviceclasses', namespaced: false },
  ResourceSlice: { ...devices, plural: 'resourceslices', namespaced: false },
  DeviceTaintRule: { ...devices, plural: 'devicetaintrules', namespaced: false },
  ResourceClaim: { ...devices, plural: 'resourceclaims', namespaced: true },
  ResourceClaimTemplate: { ...devices, plural: 'resourceclaimtemplates', namespaced: true },
  NodeMetrics: { ...metrics, plural: 'nodes', namespaced: false },
  PodMetrics: { ...metrics, plural: 'pods', namespaced: true },
  TASPolicy: { group: 'telemetry.intel.com', version: 'v1alpha1', plural: 'taspolicies', namespaced: true },
  // It has no list: values are asked for by metric.
  MetricValue: {
    group: 'custom.metrics.k8s.io',
    version: 'v1beta2',
    earlierVersions: ['v1beta1'],
    plural: 'nodes',
    namespaced: false,
  },
  ResourceQuota: { ...core, plural: 'resourcequotas', namespaced: true },
  PodGroup: { ...volcano, plural: 'podgroups', namespaced: true },
  Queue: { ...volcano, plural: 'queues', namespaced: false },
  HyperNode: { group: 'topology.volcano.sh', version: 'v1alpha1', plural: 'hypernodes', namespaced: false },
  Numatopology: { group: 'nodeinfo.volcano.sh', version: 'v1alpha1', plural: 'numatopologies', namespaced: false },
  VgpuConfigMap: { ...core, plural: 'configmaps', namespaced: true, servedAs: 'ConfigMap' },
  VolcanoJob: { group: 'batch.volcano.sh', version: 'v1alpha1', plural: 'jobs', namespaced: true, servedAs: 'Job' },
};

export function apiVersionOf({ group, version }: Pick<ApiResource, 'group' | 'version'>): string {
  return group ? `${group}/${version}` : version;
}
