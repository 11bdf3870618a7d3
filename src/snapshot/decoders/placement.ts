// The parts of a pod's spec that say where it may go.

import type {
  Affinity,
  PodAffinity,
  PodAffinityTerm,
  PreferredSchedulingTerm,
  Toleration,
  TopologySpreadConstraint,
} from '../../kube/objects/pod.ts';
import { labelSelector, nodeSelector, nodeSelectorTerm } from './meta.ts';
import { taintEffect } from './node.ts';
import { defaulted, list, record, required } from './decoder.ts';
import { count, integer, integerIn, MAX_INT32, oneOf, text, texts } from './values.ts';

export const tolerations = list(
  record<Toleration>({
    key: text,
    operator: oneOf('Equal', 'Exists', 'Gt', 'Lt'),
    value: text,
    effect: taintEffect,
    tolerationSeconds: integer,
  }),
);

const weight = required(integerIn(1, 100));

const podAffinityTerm = record<PodAffinityTerm>({
  topologyKey: required(text),
  labelSelector,
  namespaces: texts,
  namespaceSelector: labelSelector,
  matchLabelKeys: texts,
  mismatchLabelKeys: texts,
});

const podAffinity = record<PodAffinity>({
  requiredDuringSchedulingIgnoredDuringExecution: list(podAffinityTerm),
  preferredDuringSchedulingIgnoredDuringExecution: list(record({ weight, podAffinityTerm: required(podAffinityTerm) })),
});

export const affinity = record<Affinity>({
  nodeAffinity: record({
    requiredDuringSchedulingIgnoredDuringExecution: nodeSelector,
    preferredDuringSchedulingIgnoredDuringExecution: list(
      record<PreferredSchedulingTerm>({ weight, preference: defaulted(nodeSelectorTerm, {}) }),
    ),
  }),
  podAffinity,
  podAntiAffinity: podAffinity,
});

const inclusionPolicy = oneOf('Honor', 'Ignore');

export const topologySpreadConstraints = list(
  record<TopologySpreadConstraint>({
    maxSkew: required(integerIn(1, MAX_INT32)),
    topologyKey: required(text),
    whenUnsatisfiable: required(oneOf('DoNotSchedule', 'ScheduleAnyway')),
    labelSelector,
    minDomains: count,
    nodeAffinityPolicy: inclusionPolicy,
    nodeTaintsPolicy: inclusionPolicy,
    matchLabelKeys: texts,
  }),
);
