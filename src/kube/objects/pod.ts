import type {
  Condition,
  Labels,
  LabelSelector,
  NodeSelector,
  NodeSelectorTerm,
  ObjectOf,
  ResourceList,
} from './meta.ts';
import type { ClaimTemplate, InTreeDisks } from './storage.ts';

/** The scheduler of a pod that names none. */
export const DEFAULT_SCHEDULER_NAME = 'default-scheduler';

/** The two keys of an affinity. */
export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
export const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';

export interface ResourceRequirements {
  requests?: ResourceList;
  limits?: ResourceList;
}

export interface ContainerPort {
  containerPort?: number;
  hostPort?: number;
  hostIP?: string;
  protocol?: string;
}

export interface Container {
  name: string;
  image?: string;
  resources?: ResourceRequirements;
  ports?: readonly ContainerPort[];
  /** `Always` makes an init container a sidecar. */
  restartPolicy?: string;
  restartPolicyRules?: readonly { action?: string }[];
}

export interface Toleration {
  key?: string;
  operator?: string;
  value?: string;
  effect?: string;
  tolerationSeconds?: number;
}

export interface PreferredSchedulingTerm {
  weight: number;
  preference: NodeSelectorTerm;
}

export interface NodeAffinity {
  requiredDuringSchedulingIgnoredDuringExecution?: NodeSelector;
  preferredDuringSchedulingIgnoredDuringExecution?: readonly PreferredSchedulingTerm[];
}

export interface PodAffinityTerm {
  topologyKey: string;
  labelSelector?: LabelSelector;
  namespaces?: readonly string[];
  namespaceSelector?: LabelSelector;
  matchLabelKeys?: readonly string[];
  mismatchLabelKeys?: readonly string[];
}

export interface PodAffinity {
  requiredDuringSchedulingIgnoredDuringExecution?: readonly PodAffinityTerm[];
  preferredDuringSchedulingIgnoredDuringExecution?: readonly { weight: number; podAffinityTerm: PodAffinityTerm }[];
}

export interface Affinity {
  nodeAffinity?: NodeAffinity;
  podAffinity?: PodAffinity;
  podAntiAffinity?: PodAffinity;
}

export interface TopologySpreadConstraint {
  maxSkew: number;
  topologyKey: string;
  whenUnsatisfiable: string;
  labelSelector?: LabelSelector;
  minDomains?: number;
  nodeAffinityPolicy?: string;
  nodeTaintsPolicy?: string;
  matchLabelKeys?: readonly string[];
}

/** A volume that bears on placement or eviction. Secrets, ConfigMaps and projected volumes do not. */
export interface Volume extends InTreeDisks {
  name: string;
  persistentVolumeClaim?: { claimName: string };
  ephemeral?: { volumeClaimTemplate?: ClaimTemplate };
  emptyDir?: object;
  hostPath?: object;
  image?: { reference?: string };
}

export interface PodSpec {
  nodeName?: string;
  schedulerName?: string;
  /** Admission always sets it, so a pod without one was written by hand. */
  priority?: number;
  priorityClassName?: string;
  preemptionPolicy?: string;
  runtimeClassName?: string;
  hostNetwork?: boolean;
  hostUsers?: boolean;
  activeDeadlineSeconds?: number;
  containers: readonly Container[];
  initContainers?: readonly Container[];
  resources?: ResourceRequirements;
  overhead?: ResourceList;
  nodeSelector?: Labels;
  affinity?: Affinity;
  tolerations?: readonly Toleration[];
  topologySpreadConstraints?: readonly TopologySpreadConstraint[];
  volumes?: readonly Volume[];
  /** Its PodGroup of scheduling.k8s.io, from 1.36. */
  schedulingGroup?: { podGroupName?: string };
  /** Its group within a Workload, in 1.35. */
  workloadRef?: { name: string; podGroup: string; podGroupReplicaKey?: string };
  schedulingGates?: readonly { name: string }[];
  resourceClaims?: readonly PodResourceClaim[];
}

/** Names a claim, or the template from which each pod gets its own. */
export interface PodResourceClaim {
  name: string;
  resourceClaimName?: string;
  resourceClaimTemplateName?: string;
}

export interface ContainerState {
  waiting?: { reason?: string };
  running?: object;
  terminated?: { reason?: string; exitCode?: number };
}

export interface ContainerStatus {
  name: string;
  restartCount?: number;
  state?: ContainerState;
  resources?: ResourceRequirements;
  allocatedResources?: ResourceList;
}

export interface PodStatus {
  phase?: string;
  reason?: string;
  qosClass?: string;
  startTime?: string;
  nominatedNodeName?: string;
  conditions?: readonly Condition[];
  /** For the pod as a whole, from 1.36: what is in force, and what the kubelet has set aside. */
  resources?: ResourceRequirements;
  allocatedResources?: ResourceList;
  containerStatuses?: readonly ContainerStatus[];
  initContainerStatuses?: readonly ContainerStatus[];
  ephemeralContainerStatuses?: readonly ContainerStatus[];
  /** The claims that were made from templates. An entry without `resourceClaimName` needs none. */
  resourceClaimStatuses?: readonly { name: string; resourceClaimName?: string }[];
}

export interface PodObject extends ObjectOf<'Pod'> {
  spec: PodSpec;
  status?: PodStatus;
}

export interface PodTemplateSpec {
  metadata?: { labels?: Labels; annotations?: Labels };
  spec: PodSpec;
  /** Of the whole template as it was read. A template that was made from a pod has none. */
  digest?: string;
}
