import type { Condition, Labels, LabelSelector, ObjectOf } from './meta.ts';
import type { PodTemplateSpec } from './pod.ts';
import type { ClaimTemplate } from './storage.ts';

export const TEMPLATE_HASH_LABEL = 'pod-template-hash';
export const REVISION_HASH_LABEL = 'controller-revision-hash';
export const DELETION_COST = 'controller.kubernetes.io/pod-deletion-cost';
/** `kubectl rollout restart` sets it on a template. */
export const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

/** Helm and Argo CD delete a Job that has one of these before they create it again. */
export const HOOK_ANNOTATIONS = ['helm.sh/hook', 'argocd.argoproj.io/hook'];

/** The labels that Kubernetes adds to a template. */
export const CONTROLLER_LABELS: readonly string[] = [
  TEMPLATE_HASH_LABEL,
  'batch.kubernetes.io/controller-uid',
  'batch.kubernetes.io/job-name',
  'controller-uid',
  'job-name',
];

/** A whole number, or a percentage such as `25%`. */
export type IntOrPercent = number | string;

/** Absent fields have their kind's defaults, which the controllers know. */
export interface UpdateStrategy {
  type?: string;
  rollingUpdate?: { maxSurge?: IntOrPercent; maxUnavailable?: IntOrPercent; partition?: number };
}

interface Applied<Kind extends string, Spec> extends ObjectOf<Kind> {
  spec: Spec;
  /** The spec that `kubectl apply` last sent, from its annotation. */
  lastApplied?: Spec;
}

/** `replicas` is absent where a manifest leaves it out, since that differs from 1 when the manifest is applied. */
interface ReplicatedSpec {
  replicas?: number;
  selector?: LabelSelector;
  template?: PodTemplateSpec;
}

export type Deployment = Applied<'Deployment', ReplicatedSpec & { strategy?: UpdateStrategy; paused?: boolean }>;

export type ReplicaSet = Applied<'ReplicaSet', ReplicatedSpec>;

interface StatefulSetSpec extends ReplicatedSpec {
  ordinals?: { start?: number };
  podManagementPolicy?: string;
  updateStrategy?: UpdateStrategy;
  volumeClaimTemplates?: readonly ClaimTemplate[];
}

export interface StatefulSet extends Applied<'StatefulSet', StatefulSetSpec> {
  status?: { currentRevision?: string; updateRevision?: string };
}

export type ReplicationController = Applied<
  'ReplicationController',
  { replicas?: number; selector?: Labels; template?: PodTemplateSpec }
>;

export type DaemonSet = Applied<
  'DaemonSet',
  { selector?: LabelSelector; template?: PodTemplateSpec; updateStrategy?: UpdateStrategy }
>;

/** A template that a StatefulSet or a DaemonSet has had. */
export interface ControllerRevision extends ObjectOf<'ControllerRevision'> {
  data?: { spec?: { template?: PodTemplateSpec } };
}

export interface PodFailureRule {
  action: string;
  onPodConditions?: readonly { type: string; status?: string }[];
}

export interface JobSpec {
  parallelism?: number;
  completions?: number;
  completionMode?: string;
  manualSelector?: boolean;
  suspend?: boolean;
  backoffLimit?: number;
  backoffLimitPerIndex?: number;
  podReplacementPolicy?: string;
  podFailurePolicy?: { rules?: readonly PodFailureRule[] };
  selector?: LabelSelector;
  template?: PodTemplateSpec;
}

export interface Job extends Applied<'Job', JobSpec> {
  status?: { succeeded?: number; failed?: number; conditions?: readonly Condition[] };
}

export interface CronJob extends ObjectOf<'CronJob'> {
  spec: { suspend?: boolean; jobTemplate: { spec: JobSpec } };
}

export interface HorizontalPodAutoscaler extends ObjectOf<'HorizontalPodAutoscaler'> {
  spec: { scaleTargetRef: { kind: string; name: string }; minReplicas: number; maxReplicas: number };
}

export interface Service extends ObjectOf<'Service'> {
  spec?: { selector?: Labels };
}
