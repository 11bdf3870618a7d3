import type { LimitRange, PodDisruptionBudget, ScopeRequirement } from '../../kube/objects/policy.ts';
import { labelSelector } from './meta.ts';
import { objectOf } from './object.ts';
import { tolerations } from './placement.ts';
import { preemptionPolicy } from './pod.ts';
import { defaulted, dictionary, finished, list, record, required, type Decoder } from './decoder.ts';
import { countOrPercent, flag, int32, integer, labels, oneOf, resourceList, text, texts, timestamp } from './values.ts';

export const priorityClass = objectOf('PriorityClass', {
  value: defaulted(int32, 0),
  globalDefault: flag,
  preemptionPolicy: defaulted(preemptionPolicy, 'PreemptLowerPriority'),
});

export const runtimeClass = objectOf('RuntimeClass', {
  overhead: record({ podFixed: resourceList }),
  scheduling: record({ nodeSelector: labels, tolerations }),
});

type Limit = NonNullable<NonNullable<LimitRange['spec']>['limits']>[number];

const limit = finished(
  record<Limit>({
    type: required(text),
    default: resourceList,
    defaultRequest: resourceList,
    max: resourceList,
    min: resourceList,
    maxLimitRequestRatio: resourceList,
  }),
  (read) => {
    if (read.type !== 'Container') return read;
    const limits = { ...read.max, ...read.default };
    return { ...read, default: limits, defaultRequest: { ...read.min, ...limits, ...read.defaultRequest } };
  },
);

export const limitRange = objectOf('LimitRange', { spec: record({ limits: list(limit) }) });

const scope = oneOf(
  'Terminating',
  'NotTerminating',
  'BestEffort',
  'NotBestEffort',
  'PriorityClass',
  'CrossNamespacePodAffinity',
  'VolumeAttributesClass',
);

const scopeRequirement = record<ScopeRequirement>({
  scopeName: required(scope),
  operator: required(oneOf('In', 'NotIn', 'Exists', 'DoesNotExist')),
  values: texts,
});

export const resourceQuota = objectOf('ResourceQuota', {
  spec: record({
    hard: resourceList,
    scopes: list(scope),
    scopeSelector: record({ matchExpressions: list(scopeRequirement) }),
  }),
  status: record({ hard: resourceList, used: resourceList }),
});

const budget = objectOf('PodDisruptionBudget', {
  spec: record({
    selector: labelSelector,
    minAvailable: countOrPercent,
    maxUnavailable: countOrPercent,
    unhealthyPodEvictionPolicy: text,
  }),
  status: record({
    observedGeneration: integer,
    disruptionsAllowed: int32,
    currentHealthy: int32,
    desiredHealthy: int32,
    expectedPods: int32,
    disruptedPods: dictionary(timestamp),
  }),
});

/** An empty selector covers every pod in policy/v1, but none in v1beta1. */
const betaBudget = finished(budget, (read) =>
  Object.keys(read.spec?.selector ?? {}).length > 0 ? read : { ...read, spec: { ...read.spec, selector: undefined } },
);

export const disruptionBudget: Decoder<PodDisruptionBudget> = (value) =>
  ((value as PodDisruptionBudget).apiVersion === 'policy/v1beta1' ? betaBudget : budget)(value);
