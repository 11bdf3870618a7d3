import type { ObjectOf } from './meta.ts';

/** A pod's label that names its policy, in its own namespace. */
export const TAS_POLICY_LABEL = 'telemetry-policy';
/** The resource that makes kube-scheduler call TAS for a pod. */
export const TAS_RESOURCE = 'telemetry/scheduling';
/** Begins every node label that a `labeling` strategy sets. */
export const TAS_LABEL_PREFIX = 'telemetry.aware.scheduling.';

export const TAS_STRATEGIES = ['dontschedule', 'scheduleonmetric', 'deschedule', 'labeling'] as const;
export const TAS_OPERATORS = ['LessThan', 'GreaterThan', 'Equals'] as const;
export const TAS_LOGICAL_OPERATORS = ['anyOf', 'allOf'] as const;
export const METRIC_NAME = /^[\w-]+$/;

export interface TasRule {
  metricname: string;
  operator: string;
  target?: number;
  /** `name=value`. */
  labels?: readonly string[];
}

export interface TasStrategy {
  logicalOperator?: string;
  rules: readonly TasRule[];
}

export interface TasPolicy extends ObjectOf<'TASPolicy'> {
  spec: { strategies: Readonly<Record<string, TasStrategy>> };
}

/** One item of the custom metrics API. The API gives it no metadata, so its name is made of what it describes. */
export interface MetricValue extends ObjectOf<'MetricValue'> {
  describedObject: { kind: string; name: string };
  metric: { name: string };
  timestamp?: string;
  /** A quantity, which may be negative. */
  value: string;
}
