import type { Labels, LabelSelector, ObjectOf } from './meta.ts';
import type { PodTemplateSpec } from './pod.ts';
import type { ClaimTemplate } from './storage.ts';

interface ReplicatedSpec {
  replicas?: number;
  selector?: LabelSelector;
  template?: PodTemplateSpec;
}

export interface Deployment extends ObjectOf<'Deployment'> {
  spec: ReplicatedSpec & { paused?: boolean };
}

export interface ReplicaSet extends ObjectOf<'ReplicaSet'> {
  spec: ReplicatedSpec;
}

export interface StatefulSet extends ObjectOf<'StatefulSet'> {
  spec: ReplicatedSpec & { ordinals?: { start?: number }; volumeClaimTemplates?: readonly ClaimTemplate[] };
}

export interface ReplicationController extends ObjectOf<'ReplicationController'> {
  spec: { replicas?: number; selector?: Labels; template?: PodTemplateSpec };
}

export interface DaemonSet extends ObjectOf<'DaemonSet'> {
  spec: { selector?: LabelSelector; template?: PodTemplateSpec };
}

export interface Job extends ObjectOf<'Job'> {
  spec: {
    parallelism?: number;
    completions?: number;
    completionMode?: string;
    manualSelector?: boolean;
    suspend?: boolean;
    template?: PodTemplateSpec;
  };
}

export interface Service extends ObjectOf<'Service'> {
  spec?: { selector?: Labels };
}
