// The API server's default admission plugins, other than LimitRanger and ResourceQuota.

import { compareText } from '../base/collections.ts';
import { closest } from '../base/suggest.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Node } from '../cluster/node.ts';
import type { ObjectIndex, ObjectStore } from '../cluster/object-store.ts';
import type { ObjectLookup } from '../kube/objects/kinds.ts';
import type { PodObject, PodSpec, Toleration } from '../kube/objects/pod.ts';
import { SYSTEM_PRIORITIES, type PriorityClass } from '../kube/objects/policy.ts';
import { LEGACY_CLASS_ANNOTATION, type PersistentVolumeClaim, type StorageClass } from '../kube/objects/storage.ts';
import { labelValue } from '../kube/selectors.ts';
import { applyLimitRanges, limitRangesIn } from './limit-ranger.ts';
import { Refusal } from './refusal.ts';

const DEFAULT_TOLERATIONS: readonly Toleration[] = ['not-ready', 'unreachable'].map((state) => ({
  key: `node.kubernetes.io/${state}`,
  operator: 'Exists',
  effect: 'NoExecute',
  tolerationSeconds: 300,
}));

/** Of several default classes, the API server takes the lowest. */
export const DEFAULT_CLASS: ObjectIndex<'PriorityClass', PriorityClass | null> = {
  kind: 'PriorityClass',
  build: (classes) => [...classes].filter((each) => each.globalDefault).sort((a, b) => a.value - b.value)[0] ?? null,
};

/**
 * Whether admission could give a pod anything that changes a decision. A pod with `spec.priority` has been admitted
 * already. Most hand-written clusters have no classes, limit ranges or NoExecute taints, and their pods are left alone.
 */
export function needsAdmission(cluster: Cluster, { priority, priorityClassName, runtimeClassName }: PodSpec): boolean {
  if (priority !== undefined) return false;
  const { objects } = cluster;
  return (
    Boolean(priorityClassName || runtimeClassName) ||
    objects.count('LimitRange') > 0 ||
    objects.indexed(DEFAULT_CLASS) !== null ||
    cluster.cache.mask('NoExecute taints', hasNoExecuteTaint).count > 0
  );
}

/** A hand-written pod of a snapshot, with what it would have been given. It exists, so no bounds apply to it. */
export function completePod(cluster: Cluster, pod: PodObject): PodObject | Refusal {
  if (!needsAdmission(cluster, pod.spec)) return pod;
  const spec = withClasses(pod.spec, cluster.objects);
  if (spec instanceof Refusal) return spec;
  applyLimitRanges(spec, limitRangesIn(cluster.objects, pod.metadata.namespace));
  return { ...pod, spec };
}

/** A new pod as the API server would store it. A copy of a stored pod keeps what that was given, and is checked again. */
export function admitPod(cluster: Cluster, pod: PodObject): PodObject | Refusal {
  const { objects } = cluster;
  const given = predatesDefaultClass(pod.spec, objects)
    ? { ...pod.spec, priority: undefined, preemptionPolicy: undefined }
    : pod.spec;
  const spec = needsAdmission(cluster, given) ? withClasses(given, objects) : (lostClass(given, objects) ?? given);
  if (spec instanceof Refusal) return spec;
  const ranges = limitRangesIn(objects, pod.metadata.namespace);
  if (ranges.length === 0) return spec === pod.spec ? pod : { ...pod, spec };
  const bounded = { ...spec };
  return applyLimitRanges(bounded, ranges) ?? { ...pod, spec: bounded };
}

/** The tolerations that a pod has, or would have if it had been through an API server. */
export function tolerationsOf({ priority, tolerations }: PodSpec): readonly Toleration[] {
  return priority === undefined ? withDefaultTolerations(tolerations) : (tolerations ?? []);
}

function withClasses(written: PodSpec, objects: ObjectStore): PodSpec | Refusal {
  const priority = priorityOf(written, objects);
  if (priority instanceof Refusal) return priority;
  const spec: PodSpec = { ...written, ...priority, tolerations: withDefaultTolerations(written.tolerations) };
  return (spec.runtimeClassName ? applyRuntimeClass(spec, objects) : undefined) ?? spec;
}

/** A stored pod has priority 0 and no class only if there was no default class when it was created. */
function predatesDefaultClass({ priority, priorityClassName }: PodSpec, objects: ObjectStore): boolean {
  return priority === 0 && !priorityClassName && objects.indexed(DEFAULT_CLASS) !== null;
}

/** A class that was deleted after the pod was created. A snapshot that has none of the kind has left them out. */
function lostClass({ priorityClassName, runtimeClassName }: PodSpec, objects: ObjectStore): Refusal | undefined {
  const missing = (kind: 'PriorityClass' | 'RuntimeClass', name: string | undefined): Refusal | undefined =>
    name && objects.count(kind) > 0 && !objects.get(kind, name) ? missingClass(kind, name, objects) : undefined;
  const isSystem = SYSTEM_PRIORITIES.has(priorityClassName ?? '');
  return (
    (isSystem ? undefined : missing('PriorityClass', priorityClassName)) ?? missing('RuntimeClass', runtimeClassName)
  );
}

function hasNoExecuteTaint({ taints }: Node): boolean {
  return taints.some(({ effect }) => effect === 'NoExecute');
}

function missingClass(kind: 'PriorityClass' | 'RuntimeClass', name: string, objects: ObjectLookup): Refusal {
  const meant = closest(
    name,
    Array.from(objects.list(kind), ({ metadata }) => metadata.name),
  );
  return new Refusal(kind, `the ${kind} "${name}" is not in the cluster${meant ? `, but "${meant}" is` : ''}`, {
    hint: `Correct the name, or include the class: "kubectl get ${kind.toLowerCase()} -o json" prints them all.`,
  });
}

function priorityOf(spec: PodSpec, objects: ObjectStore): Partial<PodSpec> | Refusal {
  const name = spec.priorityClassName ?? objects.indexed(DEFAULT_CLASS)?.metadata.name;
  const found = name === undefined ? undefined : objects.get('PriorityClass', name);
  const preemptionPolicy = spec.preemptionPolicy ?? found?.preemptionPolicy ?? 'PreemptLowerPriority';
  if (name === undefined) return { priority: 0, preemptionPolicy };
  const priority = found?.value ?? SYSTEM_PRIORITIES.get(name);
  if (priority === undefined) return missingClass('PriorityClass', name, objects);
  return { priority, priorityClassName: name, preemptionPolicy };
}

function withDefaultTolerations(own: readonly Toleration[] | undefined): readonly Toleration[] {
  if (!own) return DEFAULT_TOLERATIONS;
  const isCovered = (wanted: Toleration): boolean =>
    own.some(({ key, effect }) => (!key || key === wanted.key) && (!effect || effect === wanted.effect));
  return [...own, ...DEFAULT_TOLERATIONS.filter((wanted) => !isCovered(wanted))];
}

function applyRuntimeClass(spec: PodSpec, objects: ObjectLookup): Refusal | undefined {
  const name = spec.runtimeClassName!;
  const found = objects.get('RuntimeClass', name);
  if (!found) return missingClass('RuntimeClass', name, objects);
  const { nodeSelector, tolerations = [] } = found.scheduling ?? {};
  for (const [key, value] of Object.entries(nodeSelector ?? {})) {
    if ((labelValue(spec.nodeSelector, key) ?? value) === value) continue;
    return new Refusal('RuntimeClass', `the pod's nodeSelector and the RuntimeClass "${name}" disagree on "${key}"`, {
      hint: `Remove the key from the pod's nodeSelector, or set it to "${value}".`,
    });
  }
  if (found.overhead?.podFixed) spec.overhead = found.overhead.podFixed;
  if (nodeSelector) spec.nodeSelector = { ...spec.nodeSelector, ...nodeSelector };
  spec.tolerations = [...(spec.tolerations ?? []), ...tolerations];
  return undefined;
}

/** Gives an unbound claim that names no StorageClass the default one: the newest, if there are several. */
export function admitClaim(claim: PersistentVolumeClaim, objects: ObjectLookup): PersistentVolumeClaim {
  const named = claim.spec.storageClassName ?? claim.metadata.annotations?.[LEGACY_CLASS_ANNOTATION];
  if (named !== undefined || claim.spec.volumeName) return claim;
  const createdAt = ({ metadata }: StorageClass): number => Date.parse(metadata.creationTimestamp ?? '') || 0;
  const [chosen] = [...objects.list('StorageClass')]
    .filter(isDefaultClass)
    .sort((a, b) => createdAt(b) - createdAt(a) || compareText(a.metadata.name, b.metadata.name));
  return chosen ? { ...claim, spec: { ...claim.spec, storageClassName: chosen.metadata.name } } : claim;
}

function isDefaultClass({ metadata: { annotations } }: StorageClass): boolean {
  return ['storageclass.kubernetes.io', 'storageclass.beta.kubernetes.io'].some(
    (prefix) => annotations?.[`${prefix}/is-default-class`] === 'true',
  );
}
