import type { Condition, Labels, LabelSelector, ObjectMeta, ObjectOf, ResourceList } from './meta.ts';
import type { PodTemplateSpec } from './pod.ts';
import type { ClaimSpec } from './storage.ts';

/** On a pod: the name of its PodGroup. */
export const GROUP_ANNOTATION = 'scheduling.k8s.io/group-name';
/** On a pod: its role in the group. */
export const ROLE_KEY = 'volcano.sh/task-spec';
/** On the pods of a Volcano Job's task that has partitions: the number of the partition. */
export const PARTITION_LABEL = 'volcano.sh/partition-id';
/** On a pod or its owner: the queue for the group that is made for it. */
export const QUEUE_ANNOTATION = 'scheduling.volcano.sh/queue-name';
/** On the pods of a Volcano Job: its queue. */
export const JOB_QUEUE_KEY = 'volcano.sh/queue-name';
/** On a pod that Stowage bound to bring a group to its minimum: the group's uid. */
export const STARTS_GANG = 'stowage/starts-gang';

/** vc-scheduler's own feature gate, which kube-scheduler lacks. */
export const QUEUE_GATE_FEATURE = 'SchedulingGatesQueueAdmission';

export interface NetworkTopology {
  mode?: string;
  highestTierAllowed?: number;
  highestTierName?: string;
}

/** Splits a group's pods into subgroups: the selected pods with equal values for the keys form one. */
export interface SubGroupPolicy {
  name?: string;
  subGroupSize?: number;
  minSubGroups?: number;
  labelSelector?: LabelSelector;
  matchLabelKeys?: readonly string[];
  networkTopology?: NetworkTopology;
}

/** Whether a group must stay inside one network domain, rather than prefer to. Hard is the default mode. */
export function isHardTopology(topology: NetworkTopology | undefined): boolean {
  return topology !== undefined && topology.mode !== 'soft';
}

export interface PodGroup extends ObjectOf<'PodGroup'> {
  spec: {
    minMember?: number;
    minTaskMember?: Readonly<Record<string, number>>;
    minResources?: ResourceList;
    queue?: string;
    priorityClassName?: string;
    networkTopology?: NetworkTopology;
    subGroupPolicy?: readonly SubGroupPolicy[];
  };
  status?: {
    phase?: string;
    running?: number;
    succeeded?: number;
    failed?: number;
    conditions?: readonly Condition[];
  };
}

/** Its own, and those of its subgroups. */
export function topologiesOf(group: PodGroup | undefined): NetworkTopology[] {
  return [group?.spec, ...(group?.spec.subGroupPolicy ?? [])].flatMap((each) => each?.networkTopology ?? []);
}

export interface NodeGroupTerms {
  requiredDuringSchedulingIgnoredDuringExecution?: readonly string[];
  preferredDuringSchedulingIgnoredDuringExecution?: readonly string[];
}

export interface Queue extends ObjectOf<'Queue'> {
  spec: {
    weight?: number;
    capability?: ResourceList;
    deserved?: ResourceList;
    guarantee?: { resource?: ResourceList };
    reclaimable?: boolean;
    priority?: number;
    parent?: string;
    dequeueStrategy?: string;
    affinity?: { nodeGroupAffinity?: NodeGroupTerms; nodeGroupAntiAffinity?: NodeGroupTerms };
  };
  status?: { state?: string; allocated?: ResourceList };
}

export interface HyperNodeMember {
  type: string;
  selector: { exactMatch?: { name?: string }; regexMatch?: { pattern?: string }; labelMatch?: LabelSelector };
}

/** A network domain, such as the nodes under one switch. A lower tier is a faster network. */
export interface HyperNode extends ObjectOf<'HyperNode'> {
  spec: { tier: number; tierName?: string; members?: readonly HyperNodeMember[] };
}

/** A node's CPUs, as Volcano's resource exporter reports them. It has the node's name. */
export interface Numatopology extends ObjectOf<'Numatopology'> {
  spec: {
    /** The kubelet's `CPUManagerPolicy` and `TopologyManagerPolicy`. */
    policies?: Labels;
    resReserved?: Labels;
    /** `allocatable` lists the free CPUs, as in `0-3,8`. */
    numares?: { cpu?: { allocatable?: string } };
    cpuDetail?: Readonly<Record<string, { numa?: number; socket?: number; core?: number }>>;
  };
}

/** The key of the vGPU device plugin's ConfigMap that vc-scheduler reads too. */
export const DEVICE_CONFIG_KEY = 'device-config.yaml';

/** A ConfigMap that has that key. No other ConfigMap is read. */
export interface VgpuConfigMap extends ObjectOf<'VgpuConfigMap'> {
  data?: { [DEVICE_CONFIG_KEY]?: string };
}

/** What a Job's controller does after an event. A Job or a task lists them, and the first that matches counts. */
export interface LifecyclePolicy {
  action?: string;
  event?: string;
  events?: readonly string[];
  exitCode?: number;
  timeout?: string;
}

export interface PartitionPolicy {
  totalPartitions?: number;
  partitionSize?: number;
  minPartitions?: number;
  networkTopology?: NetworkTopology;
}

/** A claim that all the pods of a Job mount. The controller makes it from `volumeClaim` if it has no name. */
export interface JobVolume {
  mountPath?: string;
  volumeClaimName?: string;
  volumeClaim?: ClaimSpec;
}

export interface VolcanoTask {
  name?: string;
  replicas?: number;
  minAvailable?: number;
  template?: PodTemplateSpec;
  topologyPolicy?: string;
  partitionPolicy?: PartitionPolicy;
  /** Its pods are made once those tasks run, or with `iteration: any` once one of them does. */
  dependsOn?: { name?: readonly string[]; iteration?: string };
  policies?: readonly LifecyclePolicy[];
}

/** A `Job` of `batch.volcano.sh`. */
export interface VolcanoJob extends ObjectOf<'VolcanoJob'> {
  spec: {
    schedulerName?: string;
    minAvailable?: number;
    queue?: string;
    priorityClassName?: string;
    tasks?: readonly VolcanoTask[];
    networkTopology?: NetworkTopology;
    volumes?: readonly JobVolume[];
    policies?: readonly LifecyclePolicy[];
    maxRetry?: number;
    /** Each plugin's arguments. */
    plugins?: Readonly<Record<string, readonly string[]>>;
  };
  status?: { retryCount?: number };
}

export function isVolcanoJob({ apiVersion }: { apiVersion: string }): boolean {
  return apiVersion.startsWith('batch.volcano.sh/');
}

/** `namespace/name` of the Volcano Job that owns an object. */
export function volcanoJobOf({ namespace, ownerReferences }: ObjectMeta): string | undefined {
  const owner = ownerReferences?.find(isVolcanoJob);
  return owner && `${namespace}/${owner.name}`;
}
