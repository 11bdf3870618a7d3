import type { Labels, LabelSelector, ObjectOf, ResourceList } from './meta.ts';
import type { Toleration } from './pod.ts';

export const SYSTEM_CRITICAL_PRIORITY = 2_000_000_000;

/** The priority classes that every cluster has. */
export const SYSTEM_PRIORITIES: ReadonlyMap<string, number> = new Map([
  ['system-cluster-critical', SYSTEM_CRITICAL_PRIORITY],
  ['system-node-critical', SYSTEM_CRITICAL_PRIORITY + 1000],
]);

export interface PriorityClass extends ObjectOf<'PriorityClass'> {
  value: number;
  globalDefault?: boolean;
  preemptionPolicy?: string;
}

export interface RuntimeClass extends ObjectOf<'RuntimeClass'> {
  overhead?: { podFixed?: ResourceList };
  scheduling?: { nodeSelector?: Labels; tolerations?: readonly Toleration[] };
}

export interface LimitRange extends ObjectOf<'LimitRange'> {
  spec?: {
    limits?: readonly {
      type: string;
      default?: ResourceList;
      defaultRequest?: ResourceList;
      max?: ResourceList;
      min?: ResourceList;
      maxLimitRequestRatio?: ResourceList;
    }[];
  };
}

export interface ScopeRequirement {
  scopeName: string;
  operator: string;
  values?: readonly string[];
}

export interface ResourceQuota extends ObjectOf<'ResourceQuota'> {
  spec?: {
    hard?: ResourceList;
    scopes?: readonly string[];
    scopeSelector?: { matchExpressions?: readonly ScopeRequirement[] };
  };
  status?: { hard?: ResourceList; used?: ResourceList };
}

export interface DisruptionBudgetStatus {
  observedGeneration?: number;
  disruptionsAllowed?: number;
  currentHealthy?: number;
  desiredHealthy?: number;
  expectedPods?: number;
  disruptedPods?: Readonly<Record<string, string>>;
}

export interface PodDisruptionBudget extends ObjectOf<'PodDisruptionBudget'> {
  spec?: {
    selector?: LabelSelector;
    minAvailable?: number | string;
    maxUnavailable?: number | string;
    unhealthyPodEvictionPolicy?: string;
  };
  status?: DisruptionBudgetStatus;
}
