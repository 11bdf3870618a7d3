import type { DeviceClass, DeviceTaintRule, ResourceClaim, ResourceClaimTemplate, ResourceSlice } from './devices.ts';
import type { KubePodGroup, KubeWorkload } from './gangs.ts';
import type { ObjectOf } from './meta.ts';
import type { NodeMetrics, PodMetrics } from './metrics.ts';
import type { NodeObject } from './node.ts';
import type { PodObject } from './pod.ts';
import type { LimitRange, PodDisruptionBudget, PriorityClass, ResourceQuota, RuntimeClass } from './policy.ts';
import type {
  CSIDriver,
  CSINode,
  CSIStorageCapacity,
  PersistentVolume,
  PersistentVolumeClaim,
  StorageClass,
  VolumeAttachment,
} from './storage.ts';
import type { MetricValue, TasPolicy } from './telemetry.ts';
import type { HyperNode, Numatopology, PodGroup, Queue, VgpuConfigMap, VolcanoJob } from './volcano.ts';
import type {
  ControllerRevision,
  CronJob,
  DaemonSet,
  Deployment,
  HorizontalPodAutoscaler,
  Job,
  ReplicaSet,
  ReplicationController,
  Service,
  StatefulSet,
} from './workloads.ts';

/** Every kind that Stowage reads. */
export interface Kinds {
  Namespace: ObjectOf<'Namespace'>;
  Node: NodeObject;
  Pod: PodObject;
  PriorityClass: PriorityClass;
  KubePodGroup: KubePodGroup;
  KubeWorkload: KubeWorkload;
  RuntimeClass: RuntimeClass;
  LimitRange: LimitRange;
  PodDisruptionBudget: PodDisruptionBudget;
  Service: Service;
  ReplicationController: ReplicationController;
  ReplicaSet: ReplicaSet;
  StatefulSet: StatefulSet;
  Deployment: Deployment;
  DaemonSet: DaemonSet;
  ControllerRevision: ControllerRevision;
  Job: Job;
  CronJob: CronJob;
  HorizontalPodAutoscaler: HorizontalPodAutoscaler;
  PersistentVolume: PersistentVolume;
  PersistentVolumeClaim: PersistentVolumeClaim;
  StorageClass: StorageClass;
  CSINode: CSINode;
  CSIDriver: CSIDriver;
  CSIStorageCapacity: CSIStorageCapacity;
  VolumeAttachment: VolumeAttachment;
  DeviceClass: DeviceClass;
  ResourceSlice: ResourceSlice;
  DeviceTaintRule: DeviceTaintRule;
  ResourceClaim: ResourceClaim;
  ResourceClaimTemplate: ResourceClaimTemplate;
  NodeMetrics: NodeMetrics;
  PodMetrics: PodMetrics;
  TASPolicy: TasPolicy;
  MetricValue: MetricValue;
  ResourceQuota: ResourceQuota;
  PodGroup: PodGroup;
  Queue: Queue;
  HyperNode: HyperNode;
  Numatopology: Numatopology;
  VgpuConfigMap: VgpuConfigMap;
  VolcanoJob: VolcanoJob;
}

export type Kind = keyof Kinds;
export type KubeObject = Kinds[Kind];

/** Looks up the objects, other than pods and nodes, that a cluster holds. */
export interface ObjectLookup {
  /** `key` is `namespace/name`, or the name alone for a kind outside any namespace. */
  get<K extends Kind>(kind: K, key: string): Kinds[K] | undefined;
  list<K extends Kind>(kind: K): Iterable<Kinds[K]>;
}
