// What the API server's default admission plugins add to a new object. Their checks and quotas are not applied.

import { compareText, groupBy } from '../base/collections.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Node } from '../cluster/node.ts';
import type { ObjectIndex, ObjectStore } from '../cluster/object-store.ts';
import type { ObjectLookup } from '../kube/objects/kinds.ts';
import { objectKey } from '../kube/objects/meta.ts';
import type { Container, PodObject, PodSpec, Toleration } from '../kube/objects/pod.ts';
import { SYSTEM_PRIORITIES, type LimitRange, type PriorityClass } from '../kube/objects/policy.ts';
import { LEGACY_CLASS_ANNOTATION, type PersistentVolumeClaim, type StorageClass } from '../kube/objects/storage.ts';
import { labelValue } from '../kube/selectors.ts';
import { Refusal } from './refusal.ts';

const DEFAULT_TOLERATIONS: readonly Toleration[] = ['not-ready', 'unreachable'].map((state) => ({
  key: `node.kubernetes.io/${state}`,
  operator: 'Exists',
  effect: 'NoExecute',
  tolerationSeconds: 300,
}));

const LIMIT_RANGES: ObjectIndex<'LimitRange', Map<string | undefined, LimitRange[]>> = {
  kind: 'LimitRange',
  build: (ranges) => groupBy(ranges, ({ metadata }) => metadata.namespace),
};

/** Of several default classes, the API server takes the lowest. */
const DEFAULT_CLASS: ObjectIndex<'PriorityClass', PriorityClass | null> = {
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

/** The pod as the API server would store it. */
export function admitPod(cluster: Cluster, pod: PodObject): PodObject | Refusal {
  if (!needsAdmission(cluster, pod.spec)) return pod;
  const { objects } = cluster;
  const priority = priorityOf(pod, objects);
  if (priority instanceof Refusal) return priority;
  const spec: PodSpec = { ...pod.spec, ...priority, tolerations: withDefaultTolerations(pod.spec.tolerations) };
  for (const range of objects.indexed(LIMIT_RANGES).get(pod.metadata.namespace) ?? []) applyLimitRange(spec, range);
  return (spec.runtimeClassName ? applyRuntimeClass(spec, pod, objects) : undefined) ?? { ...pod, spec };
}

function hasNoExecuteTaint({ taints }: Node): boolean {
  return taints.some(({ effect }) => effect === 'NoExecute');
}

function missingClass(pod: PodObject, kind: 'PriorityClass' | 'RuntimeClass', name: string): Refusal {
  return new Refusal(
    kind,
    `Pod ${objectKey(pod.metadata)} names the ${kind} "${name}", which is not in the cluster`,
    `Correct the name, or include the class: "kubectl get ${kind.toLowerCase()} -o json" prints them all.`,
  );
}

function priorityOf(pod: PodObject, objects: ObjectStore): Partial<PodSpec> | Refusal {
  const name = pod.spec.priorityClassName ?? objects.indexed(DEFAULT_CLASS)?.metadata.name;
  const found = name === undefined ? undefined : objects.get('PriorityClass', name);
  const preemptionPolicy = pod.spec.preemptionPolicy ?? found?.preemptionPolicy ?? 'PreemptLowerPriority';
  if (name === undefined) return { priority: 0, preemptionPolicy };
  const priority = found?.value ?? SYSTEM_PRIORITIES.get(name);
  if (priority === undefined) return missingClass(pod, 'PriorityClass', name);
  return { priority, priorityClassName: name, preemptionPolicy };
}

function withDefaultTolerations(own: readonly Toleration[] | undefined): readonly Toleration[] {
  if (!own) return DEFAULT_TOLERATIONS;
  const isCovered = (wanted: Toleration): boolean =>
    own.some(({ key, effect }) => (!key || key === wanted.key) && (!effect || effect === wanted.effect));
  return [...own, ...DEFAULT_TOLERATIONS.filter((wanted) => !isCovered(wanted))];
}

function applyLimitRange(spec: PodSpec, range: LimitRange): void {
  // Within one LimitRange, the last default for a resource wins.
  for (const limit of (range.spec?.limits ?? []).toReversed()) {
    if (limit.type !== 'Container' || !limit.defaultRequest) continue;
    const fill = (container: Container): Container => {
      const { requests, limits } = container.resources ?? {};
      const resources = {
        requests: { ...limit.defaultRequest, ...requests },
        limits: limit.default ? { ...limit.default, ...limits } : limits,
      };
      return { ...container, resources };
    };
    spec.containers = spec.containers.map(fill);
    spec.initContainers &&= spec.initContainers.map(fill);
  }
}

function applyRuntimeClass(spec: PodSpec, pod: PodObject, objects: ObjectLookup): Refusal | undefined {
  const name = spec.runtimeClassName!;
  const found = objects.get('RuntimeClass', name);
  if (!found) return missingClass(pod, 'RuntimeClass', name);
  const { nodeSelector, tolerations = [] } = found.scheduling ?? {};
  for (const [key, value] of Object.entries(nodeSelector ?? {})) {
    if ((labelValue(spec.nodeSelector, key) ?? value) === value) continue;
    return new Refusal(
      'RuntimeClass',
      `Pod ${objectKey(pod.metadata)}: its nodeSelector and the RuntimeClass "${name}" disagree on "${key}"`,
      `Remove the key from the pod's nodeSelector, or set it to "${value}".`,
    );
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
