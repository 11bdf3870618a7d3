import type { Kind } from '../kube/objects/kinds.ts';

const ownerCost = (kind: string): string =>
  `pods of a ${kind} get no default spreading, and its replica count is unknown`;

const COSTS: Partial<Record<Kind, string>> = {
  Namespace: 'affinity terms that select namespaces by label may match the wrong pods',
  PriorityClass: 'added pods cannot take their priority from a class; existing pods keep theirs',
  KubePodGroup: 'pods with spec.schedulingGroup seem to have no group, and are not placed',
  KubeWorkload: 'pods with spec.workloadRef seem to have no group, and are not placed',
  RuntimeClass: "added pods lack their runtime's overhead, node selector and tolerations",
  LimitRange: "new pods lack their namespace's default requests and bounds",
  PodDisruptionBudget: 'preemption and eviction take pods that a budget would protect',
  Service: 'pods behind a Service may not get their default spreading',
  ReplicationController: ownerCost('ReplicationController'),
  ReplicaSet: ownerCost('ReplicaSet'),
  StatefulSet: ownerCost('StatefulSet'),
  Deployment: 'a Deployment cannot be told from one that is being added',
  DaemonSet: 'added nodes get no DaemonSet pods, and so seem to have more room',
  ControllerRevision: 'the pods of a StatefulSet or a DaemonSet are taken to have its present template',
  Job: 'a Job cannot be told from one that is being added',
  CronJob: "a CronJob's pods are listed under their Job",
  HorizontalPodAutoscaler: "an added workload's replicas are not kept within its autoscaler's bounds",
  PersistentVolume: 'pods with bound claims cannot be placed, as their volumes seem to be missing',
  PersistentVolumeClaim: 'pods that use claims cannot be placed, as their claims seem to be missing',
  StorageClass: 'claims that wait for their first consumer seem to be stuck, and so do their pods',
  CSINode: 'limits on the volumes attached to a node are not applied',
  CSIDriver: 'storage capacity is not checked for new volumes',
  CSIStorageCapacity: 'drivers that publish their capacity seem to have none left for new volumes',
  VolumeAttachment: "volumes that are still attached without a pod do not count against a node's limit",
  DeviceClass: 'pods that claim devices cannot be placed, as their classes seem to be missing',
  ResourceSlice: 'pods that claim devices cannot be placed, as no node seems to have any',
  DeviceTaintRule: 'devices that a rule has tainted seem to be usable',
  ResourceClaim: 'all devices seem to be free, and pods that name a claim cannot be placed',
  ResourceClaimTemplate: 'new pods that claim devices through a template cannot be placed',
  NodeMetrics: 'a descheduler strategy that goes by measured usage cannot be simulated',
  PodMetrics: 'a descheduler strategy that goes by measured usage finds no pod to evict',
  ResourceQuota: "no quota refuses a pod, and Volcano's resourcequota plugin admits every group",
  PodGroup: "Volcano's pods seem to have no group, and are not placed",
  Queue: "Volcano's groups seem to have no queue, and are not placed",
  HyperNode: 'a Volcano group that must stay in one network domain finds none, and is not placed',
  Numatopology: 'a Volcano pod with a NUMA policy finds no node',
  VolcanoJob: 'a Volcano Job whose group is not yet enqueued gets no pods',
  TASPolicy: 'TAS seems to fail for every pod that asks for it',
  MetricValue: 'no rule of a TASPolicy holds, and TAS prefers no node',
};

/** What a simulation gets wrong without the objects of a kind. */
export function costOfMissing(kind: Kind): string {
  return COSTS[kind] ?? `results are as if the cluster had no ${kind} objects`;
}
