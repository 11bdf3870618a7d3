// Matches resourceclaim/resourceclaim.go in k8s.io/dynamic-resource-allocation, and how
// pkg/controller/resourceclaim/controller.go in Kubernetes makes claims.
import { generatedName, generatedUid } from '../kube/names.ts';
import {
  allocatedDevicesOf,
  deviceId,
  POD_CLAIM_NAME,
  refersTo,
  type ClaimConsumer,
  type ResourceClaim,
  type ResourceClaimSpec,
} from '../kube/objects/devices.ts';
import type { Labels } from '../kube/objects/meta.ts';
import type { PodResourceClaim } from '../kube/objects/pod.ts';
import { CLAIMS } from './claim-index.ts';
import type { ObjectStore } from './object-store.ts';
import type { Pod } from './pod.ts';

/** A condition by which a simulation marks a pod whose claim a quota has refused. Kubernetes only sends an event. */
export const CLAIM_REFUSED = 'ResourceClaimRefused';
const ADMIN_ACCESS_LABEL = 'resource.kubernetes.io/admin-access';

/** Why a pod cannot be tried yet, and what would end that. */
export interface MissingClaim {
  problem: string;
  change: string;
}

/**
 * The claims of `spec.resourceClaims`, each once. Where a template's claim does not exist yet, this gives the one that
 * the controller will make. It is stored when the pod is bound, so a pending pod adds nothing to the cluster.
 */
export function resourceClaimsOf(objects: ObjectStore, pod: Pod): ResourceClaim[] | MissingClaim {
  const claims: ResourceClaim[] = [];
  for (const entry of pod.spec.resourceClaims ?? []) {
    const claim = claimFor(objects, pod, entry);
    if (claim && 'problem' in claim) return claim;
    if (claim && !claims.includes(claim)) claims.push(claim);
  }
  return claims;
}

/** The claims that are reserved for a pod. */
export function claimsHeldBy(objects: ObjectStore, pod: Pod): ResourceClaim[] {
  if (objects.count('ResourceClaim') === 0) return [];
  const claims = objects.indexed(CLAIMS).claimsAbout(pod.key);
  return claims.filter(({ status }) => status?.reservedFor?.some((consumer) => isPod(consumer, pod)));
}

/** Sorted `driver/pool/device`. */
export function devicesHeldBy(objects: ObjectStore, pod: Pod): string[] {
  const claims = claimsHeldBy(objects, pod);
  return claims.length > 0 ? claims.flatMap(allocatedDevicesOf).map(deviceId).sort() : [];
}

export function isPod(consumer: ClaimConsumer, pod: Pod): boolean {
  return consumer.resource === 'pods' && refersTo(consumer, pod);
}

export function isOwnedBy({ metadata }: ResourceClaim, pod: Pod): boolean {
  return metadata.ownerReferences?.some((owner) => owner.kind === 'Pod' && refersTo(owner, pod)) ?? false;
}

/** A claim of the pod's own, named as by `generateName: POD-suffix-`. */
export function newClaim(pod: Pod, suffix: string, spec: ResourceClaimSpec, annotations: Labels): ResourceClaim {
  const { name, namespace, uid } = pod;
  const claimUid = generatedUid(`${pod.key} ${uid} ${suffix}`);
  return {
    apiVersion: 'resource.k8s.io/v1',
    kind: 'ResourceClaim',
    metadata: {
      name: generatedName(`${name}-${suffix}-`, parseInt(claimUid.slice(0, 6), 16)),
      namespace,
      uid: claimUid,
      annotations,
      ownerReferences: [{ apiVersion: 'v1', kind: 'Pod', name, uid, controller: true }],
    },
    spec,
  };
}

/** Undefined for an entry that needs no claim. */
function claimFor(objects: ObjectStore, pod: Pod, entry: PodResourceClaim): ResourceClaim | MissingClaim | undefined {
  if (entry.resourceClaimName) return namedClaim(objects, `${pod.namespace}/${entry.resourceClaimName}`);
  const made = pod.status.resourceClaimStatuses?.find(({ name }) => name === entry.name);
  if (made)
    return made.resourceClaimName ? namedClaim(objects, `${pod.namespace}/${made.resourceClaimName}`) : undefined;
  const claims = objects.indexed(CLAIMS).claimsAbout(pod.key);
  return (
    claims.find((claim) => claim.metadata.annotations?.[POD_CLAIM_NAME] === entry.name && isOwnedBy(claim, pod)) ??
    claimFromTemplate(objects, pod, entry)
  );
}

function namedClaim(objects: ObjectStore, key: string): ResourceClaim | MissingClaim {
  const claim = objects.get('ResourceClaim', key);
  if (claim && !claim.metadata.deletionTimestamp) return claim;
  return {
    problem: `waiting for the ResourceClaim ${key}, which ${claim ? 'is being deleted' : 'does not exist'}`,
    change: `create the ResourceClaim ${key}`,
  };
}

function claimFromTemplate(objects: ObjectStore, pod: Pod, entry: PodResourceClaim): ResourceClaim | MissingClaim {
  const key = `${pod.namespace}/${entry.resourceClaimTemplateName}`;
  const spec = objects.get('ResourceClaimTemplate', key)?.spec.spec;
  const waiting = `waiting for its claim "${entry.name}", which needs`;
  if (!entry.resourceClaimTemplateName)
    return { problem: `${waiting} a source`, change: 'give it a resourceClaimName or a resourceClaimTemplateName' };
  if (!spec)
    return {
      problem: `${waiting} the ResourceClaimTemplate ${key}`,
      change: `create the ResourceClaimTemplate ${key}`,
    };
  const refusal = pod.status.conditions?.find(({ type }) => type === CLAIM_REFUSED)?.message;
  if (refusal) return { problem: `${waiting} more quota: ${refusal}`, change: 'raise the quota' };
  const namespace = spec.devices?.requests?.some(({ exactly }) => exactly?.adminAccess)
    ? objects.get('Namespace', pod.namespace)
    : undefined;
  if (namespace && namespace.metadata.labels?.[ADMIN_ACCESS_LABEL] !== 'true') {
    const change = `label the namespace ${pod.namespace} with ${ADMIN_ACCESS_LABEL}=true`;
    return { problem: `${waiting} admin access, which its namespace does not allow`, change };
  }
  return newClaim(pod, entry.name, spec, { [POD_CLAIM_NAME]: entry.name });
}
