// Matches pkg/quota/v1/evaluator/core in Kubernetes.
import { groupBy } from '../base/collections.ts';
import type { Cluster } from '../cluster/cluster.ts';
import {
  DEVICE_CLASS_PREFIX,
  EXTENDED_RESOURCE_CLAIM,
  MOST_DEVICES_PER_CLAIM,
  type ResourceClaim,
} from '../kube/objects/devices.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { PREFERRED, REQUIRED, type PodSpec } from '../kube/objects/pod.ts';
import type { ResourceQuota, ScopeRequirement } from '../kube/objects/policy.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import { LEGACY_CLASS_ANNOTATION } from '../kube/objects/storage.ts';
import { podLimits, podRequests, type ExactAmounts } from '../kube/pod-requests.ts';
import { nanosOf } from '../kube/quantity.ts';
import { holds } from '../kube/selectors.ts';
import { isExtendedResource } from '../kube/validation.ts';

/** What one object takes of the quotas whose scopes it is in. */
export interface Usage {
  amounts: ExactAmounts;
  isInScope(scope: ScopeRequirement): boolean;
}

const ONE = nanosOf('1');
const COMPUTE = ['cpu', 'memory', 'ephemeral-storage'];
/** The kinds that a quota also counts under their bare plural. */
const COUNTED_BY_NAME = ['Service', 'ReplicationController', 'PersistentVolumeClaim', 'ResourceQuota'];

export function covers({ spec }: ResourceQuota, usage: Usage): boolean {
  const named = spec?.scopes?.map((scopeName) => ({ scopeName, operator: 'Exists' })) ?? [];
  return [...named, ...(spec?.scopeSelector?.matchExpressions ?? [])].every((scope) => usage.isInScope(scope));
}

/** A pod that has ended counts only as an object. */
export function podUsage(spec: PodSpec, hasEnded = false): Usage {
  const amounts: ExactAmounts = new Map([['count/pods', ONE]]);
  const usage = { amounts, isInScope: (scope: ScopeRequirement): boolean => isPodInScope(spec, scope) };
  if (hasEnded) return usage;
  amounts.set('pods', ONE);
  for (const [name, amount] of podRequests(spec)) {
    if (!isExtendedResource(name)) amounts.set(name, amount);
    amounts.set(`requests.${name}`, amount);
  }
  for (const [name, amount] of podLimits(spec)) if (COMPUTE.includes(name)) amounts.set(`limits.${name}`, amount);
  return usage;
}

export function objectUsage(object: KubeObject, cluster: Cluster): Usage {
  const { plural, group } = RESOURCES[object.kind];
  const amounts: ExactAmounts = new Map([[`count/${plural}${group && `.${group}`}`, ONE]]);
  if (COUNTED_BY_NAME.includes(object.kind)) amounts.set(plural, ONE);
  if (object.kind === 'ResourceClaim') addDevices(amounts, object, cluster);
  if (object.kind !== 'PersistentVolumeClaim') return { amounts, isInScope: () => false };

  const { storageClassName, resources, volumeAttributesClassName } = object.spec;
  const className = object.metadata.annotations?.[LEGACY_CLASS_ANNOTATION] ?? storageClassName;
  for (const prefix of className ? ['', `${className}.storageclass.storage.k8s.io/`] : ['']) {
    amounts.set(`${prefix}persistentvolumeclaims`, ONE);
    amounts.set(`${prefix}requests.storage`, nanosOf(resources?.requests?.['storage']));
  }
  return {
    amounts,
    isInScope: (scope) => scope.scopeName === 'VolumeAttributesClass' && selects(scope, volumeAttributesClassName),
  };
}

/** A request counts as the most that it could get of each class. From 1.35 that is also its extended resource. */
function addDevices(amounts: ExactAmounts, { metadata, spec }: ResourceClaim, { objects, features }: Cluster): void {
  // The pod of such a claim has been charged for the extended resource already.
  const isForExtended = metadata.annotations?.[EXTENDED_RESOURCE_CLAIM] !== undefined;
  const chargesExtended = features.DRAExtendedResource && features.servesExtendedResourcesFully && !isForExtended;
  for (const { exactly, firstAvailable } of spec.devices?.requests ?? []) {
    for (const [name, requests] of groupBy(firstAvailable ?? [exactly!], (each) => each.deviceClassName)) {
      const most = Math.max(...requests.map(({ count = MOST_DEVICES_PER_CLAIM }) => count));
      const extended = [DEVICE_CLASS_PREFIX + name, objects.get('DeviceClass', name)?.spec.extendedResourceName];
      const resources = chargesExtended ? extended.flatMap((each) => (each ? `requests.${each}` : [])) : [];
      for (const resource of [`${name}.deviceclass.resource.k8s.io/devices`, ...resources])
        amounts.set(resource, (amounts.get(resource) ?? 0n) + BigInt(most) * ONE);
    }
  }
}

/** A quota on cpu or memory takes no pod in which a container leaves that open. Gives the containers that do. */
export function containersWithout(spec: PodSpec, quotaResource: string): string[] {
  const [, side = 'requests', name] = /^(?:(requests|limits)\.)?(cpu|memory)$/.exec(quotaResource) ?? [];
  if (!name || spec.resources) return [];
  return [...spec.containers, ...(spec.initContainers ?? [])]
    .filter(({ resources }) => resources?.[side as 'requests' | 'limits']?.[name] === undefined)
    .map((container) => container.name);
}

function isPodInScope(spec: PodSpec, scope: ScopeRequirement): boolean {
  switch (scope.scopeName) {
    case 'Terminating':
    case 'NotTerminating':
      return (spec.activeDeadlineSeconds !== undefined) === (scope.scopeName === 'Terminating');
    case 'BestEffort':
    case 'NotBestEffort':
      return isBestEffort(spec) === (scope.scopeName === 'BestEffort');
    case 'PriorityClass':
      return selects(scope, spec.priorityClassName);
    case 'CrossNamespacePodAffinity':
      return hasCrossNamespaceTerm(spec);
    default:
      return false;
  }
}

function selects({ scopeName, operator, values }: ScopeRequirement, name: string | undefined): boolean {
  return holds({ key: scopeName, operator, values }, name);
}

function isBestEffort({ containers, initContainers = [], resources: podLevel }: PodSpec): boolean {
  return (podLevel ? [podLevel] : [...containers, ...initContainers].map(({ resources }) => resources))
    .flatMap((resources) => [resources?.requests, resources?.limits])
    .every((list) => nanosOf(list?.['cpu']) === 0n && nanosOf(list?.['memory']) === 0n);
}

function hasCrossNamespaceTerm({ affinity }: PodSpec): boolean {
  return [affinity?.podAffinity, affinity?.podAntiAffinity]
    .flatMap((rules) => [
      ...(rules?.[REQUIRED] ?? []),
      ...(rules?.[PREFERRED]?.map((each) => each.podAffinityTerm) ?? []),
    ])
    .some(({ namespaces, namespaceSelector }) => namespaces ?? namespaceSelector);
}
