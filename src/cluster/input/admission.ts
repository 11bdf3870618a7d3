// What the API server's default admission plugins add to a new object. Their checks and quotas are not applied.

import { compareText, groupBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import type { ObjectLookup } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { Container, PodObject, PodSpec, Toleration } from '../../kube/objects/pod.ts';
import { SYSTEM_PRIORITIES, type LimitRange, type PriorityClass } from '../../kube/objects/policy.ts';
import { LEGACY_CLASS_ANNOTATION, type PersistentVolumeClaim, type StorageClass } from '../../kube/objects/storage.ts';
import { labelValue } from '../../kube/selectors.ts';

const DEFAULT_TOLERATIONS: readonly Toleration[] = ['not-ready', 'unreachable'].map((state) => ({
  key: `node.kubernetes.io/${state}`,
  operator: 'Exists',
  effect: 'NoExecute',
  tolerationSeconds: 300,
}));

/**
 * Gives pods as the API server would store them, under the LimitRanges and the default PriorityClass that `objects`
 * holds now. A pod that has `spec.priority` has been admitted, and comes back as it is.
 */
export function podAdmission(objects: ObjectLookup): (pod: PodObject) => PodObject {
  const limitRanges = groupBy(objects.list('LimitRange'), (range) => range.metadata.namespace);
  const [defaultClass] = [...objects.list('PriorityClass')]
    .filter((each) => each.globalDefault)
    .sort((a, b) => a.value - b.value);
  return (pod) => {
    if (pod.spec.priority !== undefined) return pod;
    const spec: PodSpec = { ...pod.spec, ...priorityOf(pod, objects, defaultClass) };
    spec.tolerations = withDefaultTolerations(spec.tolerations);
    for (const range of limitRanges.get(pod.metadata.namespace) ?? []) applyLimitRange(spec, range);
    if (spec.runtimeClassName) applyRuntimeClass(spec, pod, objects);
    return { ...pod, spec };
  };
}

function missingClass(pod: PodObject, kind: string, name: string): InputError {
  return new InputError(`Pod ${objectKey(pod.metadata)} names the ${kind} "${name}", which is not in the cluster`, {
    hint: `Correct the name, or include the class: "kubectl get ${kind.toLowerCase()} -o json" prints them all.`,
  });
}

function priorityOf(pod: PodObject, objects: ObjectLookup, defaultClass: PriorityClass | undefined): Partial<PodSpec> {
  const name = pod.spec.priorityClassName ?? defaultClass?.metadata.name;
  const found = name === undefined ? undefined : objects.get('PriorityClass', name);
  const preemptionPolicy = pod.spec.preemptionPolicy ?? found?.preemptionPolicy ?? 'PreemptLowerPriority';
  if (name === undefined) return { priority: 0, preemptionPolicy };
  const priority = found?.value ?? SYSTEM_PRIORITIES.get(name);
  if (priority === undefined) throw missingClass(pod, 'PriorityClass', name);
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

function applyRuntimeClass(spec: PodSpec, pod: PodObject, objects: ObjectLookup): void {
  const name = spec.runtimeClassName!;
  const found = objects.get('RuntimeClass', name);
  if (!found) throw missingClass(pod, 'RuntimeClass', name);
  const { nodeSelector, tolerations = [] } = found.scheduling ?? {};
  for (const [key, value] of Object.entries(nodeSelector ?? {})) {
    if ((labelValue(spec.nodeSelector, key) ?? value) === value) continue;
    throw new InputError(
      `Pod ${objectKey(pod.metadata)}: its nodeSelector and the RuntimeClass "${name}" disagree on "${key}"`,
      {
        hint: `Remove the key from the pod's nodeSelector, or set it to "${value}".`,
      },
    );
  }
  if (found.overhead?.podFixed) spec.overhead = found.overhead.podFixed;
  if (nodeSelector) spec.nodeSelector = { ...spec.nodeSelector, ...nodeSelector };
  spec.tolerations = [...(spec.tolerations ?? []), ...tolerations];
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
