import type { Condition, ObjectOf, ResourceList } from './meta.ts';

export const HOSTNAME_LABEL = 'kubernetes.io/hostname';
export const ZONE_LABEL = 'topology.kubernetes.io/zone';
export const REGION_LABEL = 'topology.kubernetes.io/region';
export const LEGACY_ZONE_LABEL = 'failure-domain.beta.kubernetes.io/zone';
export const LEGACY_REGION_LABEL = 'failure-domain.beta.kubernetes.io/region';

export const UNREACHABLE_TAINT = 'node.kubernetes.io/unreachable';
export const UNSCHEDULABLE_TAINT = 'node.kubernetes.io/unschedulable';
export const NOT_READY_TAINT = 'node.kubernetes.io/not-ready';
export const OUT_OF_SERVICE_TAINT = 'node.kubernetes.io/out-of-service';

/** What Cluster Autoscaler and Karpenter read on a pod or a node before they remove the node. */
export const SCALE_DOWN_ANNOTATIONS = {
  safeToEvict: 'cluster-autoscaler.kubernetes.io/safe-to-evict',
  scaleDownDisabled: 'cluster-autoscaler.kubernetes.io/scale-down-disabled',
  doNotDisrupt: 'karpenter.sh/do-not-disrupt',
  doNotEvict: 'karpenter.sh/do-not-evict',
  doNotConsolidate: 'karpenter.sh/do-not-consolidate',
} as const;

export interface Taint {
  key: string;
  value?: string;
  effect: string;
  timeAdded?: string;
}

export interface NodeObject extends ObjectOf<'Node'> {
  spec?: { unschedulable?: boolean; taints?: readonly Taint[] };
  status?: {
    capacity?: ResourceList;
    allocatable?: ResourceList;
    conditions?: readonly Condition[];
    images?: readonly { names?: readonly string[]; sizeBytes?: number }[];
    declaredFeatures?: readonly string[];
    nodeInfo?: { kubeletVersion?: string };
  };
}

export function isUnreachable({ spec, status }: NodeObject): boolean {
  return (
    !!spec?.taints?.some(({ key }) => key === UNREACHABLE_TAINT) ||
    !!status?.conditions?.some(({ type, status: value }) => type === 'Ready' && value === 'Unknown')
  );
}
