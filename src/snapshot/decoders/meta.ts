import type {
  Condition,
  LabelSelector,
  NodeSelector,
  NodeSelectorTerm,
  ObjectMeta,
  OwnerReference,
  SelectorRequirement,
} from '../../kube/objects/meta.ts';
import { SCALE_DOWN_ANNOTATIONS } from '../../kube/objects/node.ts';
import { LEGACY_CLASS_ANNOTATION } from '../../kube/objects/storage.ts';
import { DELETION_COST, HOOK_ANNOTATIONS, RESTARTED_AT } from '../../kube/objects/workloads.ts';
import {
  defaulted,
  dictionary,
  finished,
  list,
  record,
  required,
  DecodeError,
  type Fields,
  type Decoder,
} from './decoder.ts';
import { anyText, flag, integer, labels, oneOf, text, texts, timestamp } from './values.ts';

/** Annotations can hold anything, secrets too, so only those that bear on placement or eviction are kept. */
const KEPT_ANNOTATIONS = new Set([
  ...Object.values(SCALE_DOWN_ANNOTATIONS),
  DELETION_COST,
  ...HOOK_ANNOTATIONS,
  RESTARTED_AT,
  'GpuShare',
  'hamivgpu',
  'kubernetes.io/config.mirror',
  'kubernetes.io/config.source',
  'nvidia.com/nouse-gputype',
  'nvidia.com/use-gputype',
  'pv.kubernetes.io/bind-completed',
  'pv.kubernetes.io/bound-by-controller',
  'pv.kubernetes.io/migrated-to',
  'resource.kubernetes.io/extended-resource-claim',
  'resource.kubernetes.io/pod-claim-name',
  'scheduler.alpha.kubernetes.io/preferAvoidPods',
  'scheduling.k8s.io/group-name',
  'sla-waiting-time',
  'storage.alpha.kubernetes.io/migrated-plugins',
  'storageclass.beta.kubernetes.io/is-default-class',
  'storageclass.kubernetes.io/is-default-class',
  'stowage/starts-gang',
  LEGACY_CLASS_ANNOTATION,
  'volume.kubernetes.io/selected-node',
]);
const KEPT_ANNOTATION_PREFIXES = [
  'capacity.topolvm.cybozu.com/',
  'capacity.topolvm.io/',
  'descheduler.alpha.kubernetes.io/',
  'scheduling.volcano.sh/',
  'volcano.sh/',
];

export const annotations = dictionary(
  anyText,
  (key) => KEPT_ANNOTATIONS.has(key) || KEPT_ANNOTATION_PREFIXES.some((prefix) => key.startsWith(prefix)),
);

const ownerReference = record<OwnerReference>({
  apiVersion: defaulted(text, ''),
  kind: required(text),
  name: required(text),
  uid: text,
  controller: flag,
});

export function objectMeta(namespaced: boolean): Decoder<ObjectMeta> {
  return record<ObjectMeta>({
    name: required(text),
    namespace: namespaced ? defaulted(text, 'default') : () => undefined,
    uid: text,
    resourceVersion: text,
    generation: integer,
    creationTimestamp: timestamp,
    deletionTimestamp: timestamp,
    labels,
    annotations,
    ownerReferences: list(ownerReference),
  });
}

const conditionFields: Fields<Omit<Condition, 'message'>> = {
  type: defaulted(text, ''),
  status: defaulted(text, ''),
  reason: text,
  lastTransitionTime: timestamp,
};

/** Messages are free text. Only the conditions of these types keep theirs. */
export function conditions(...typesWithMessage: string[]): Decoder<readonly Condition[]> {
  const bare = record<Omit<Condition, 'message'>>(conditionFields);
  const full = record<Condition>({ ...conditionFields, message: text });
  return list((value) => (typesWithMessage.includes((value as Condition).type) ? full : bare)(value));
}

function checkValues(requirement: SelectorRequirement): SelectorRequirement {
  const { operator, values = [] } = requirement;
  const fault = (wanted: string): DecodeError =>
    new DecodeError(`must have ${wanted} for the operator ${operator}`, 'Change its values or its operator.');
  if ((operator === 'In' || operator === 'NotIn') && values.length === 0) throw fault('at least one value');
  if ((operator === 'Exists' || operator === 'DoesNotExist') && values.length > 0) throw fault('no values');
  if ((operator === 'Gt' || operator === 'Lt') && values.length !== 1) throw fault('exactly one value');
  return requirement;
}

function requirements(...operators: string[]): Decoder<readonly SelectorRequirement[]> {
  const fields = { key: required(text), operator: required(oneOf(...operators)), values: texts };
  return list(finished(record<SelectorRequirement>(fields), checkValues));
}

export const labelSelector = record<LabelSelector>({
  matchLabels: labels,
  matchExpressions: requirements('In', 'NotIn', 'Exists', 'DoesNotExist'),
});

export const nodeSelectorTerm = record<NodeSelectorTerm>({
  matchExpressions: requirements('In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt'),
  matchFields: requirements('In', 'NotIn'),
});

export const nodeSelector = record<NodeSelector>({ nodeSelectorTerms: list(nodeSelectorTerm) });
