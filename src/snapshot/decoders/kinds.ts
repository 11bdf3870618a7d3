import type { Kind, Kinds } from '../../kube/objects/kinds.ts';
import * as devices from './devices.ts';
import { nodeMetrics, podMetrics } from './metrics.ts';
import { namespace, node } from './node.ts';
import { pod } from './pod.ts';
import * as policy from './policy.ts';
import type { Decoder } from './decoder.ts';
import * as gangs from './gangs.ts';
import * as storage from './storage.ts';
import * as telemetry from './telemetry.ts';
import * as volcano from './volcano.ts';
import * as workloads from './workloads.ts';

export const DECODERS: { readonly [K in Kind]: Decoder<Kinds[K]> } = {
  Namespace: namespace,
  Node: node,
  Pod: pod,
  PriorityClass: policy.priorityClass,
  KubePodGroup: gangs.podGroup,
  KubeWorkload: gangs.workload,
  RuntimeClass: policy.runtimeClass,
  LimitRange: policy.limitRange,
  PodDisruptionBudget: policy.disruptionBudget,
  Service: workloads.service,
  ReplicationController: workloads.replicationController,
  ReplicaSet: workloads.replicaSet,
  StatefulSet: workloads.statefulSet,
  Deployment: workloads.deployment,
  DaemonSet: workloads.daemonSet,
  ControllerRevision: workloads.controllerRevision,
  Job: workloads.job,
  CronJob: workloads.cronJob,
  HorizontalPodAutoscaler: workloads.autoscaler,
  PersistentVolume: storage.volume,
  PersistentVolumeClaim: storage.claim,
  StorageClass: storage.storageClass,
  CSINode: storage.csiNode,
  CSIDriver: storage.csiDriver,
  CSIStorageCapacity: storage.storageCapacity,
  VolumeAttachment: storage.volumeAttachment,
  DeviceClass: devices.deviceClass,
  ResourceSlice: devices.resourceSlice,
  DeviceTaintRule: devices.deviceTaintRule,
  ResourceClaim: devices.resourceClaim,
  ResourceClaimTemplate: devices.resourceClaimTemplate,
  NodeMetrics: nodeMetrics,
  PodMetrics: podMetrics,
  ResourceQuota: policy.resourceQuota,
  PodGroup: volcano.podGroup,
  Queue: volcano.queue,
  HyperNode: volcano.hyperNode,
  Numatopology: volcano.numatopology,
  VgpuConfigMap: volcano.vgpuConfigMap,
  VolcanoJob: volcano.job,
  TASPolicy: telemetry.tasPolicy,
  MetricValue: telemetry.metricValue,
};
