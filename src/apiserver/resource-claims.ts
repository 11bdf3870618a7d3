// Matches how pkg/controller/resourceclaim/controller.go in Kubernetes releases claims.
import { CLAIMS } from '../cluster/claim-index.ts';
import type { ObjectStore } from '../cluster/object-store.ts';
import type { Pod } from '../cluster/pod.ts';
import { isOwnedBy, isPod } from '../cluster/pod-claims.ts';
import type { ResourceClaim } from '../kube/objects/devices.ts';

/**
 * What becomes of a pod's claims when it has gone. One that nobody else uses loses its devices, and is deleted if it was
 * the pod's own: `after` is then undefined.
 */
export function releasedClaims(objects: ObjectStore, pod: Pod): { before: ResourceClaim; after?: ResourceClaim }[] {
  if (objects.count('ResourceClaim') === 0) return [];
  return objects
    .indexed(CLAIMS)
    .claimsAbout(pod.key)
    .flatMap((before) => {
      const consumers = before.status?.reservedFor ?? [];
      const reservedFor = consumers.filter((consumer) => !isPod(consumer, pod));
      if (reservedFor.length === 0 && isOwnedBy(before, pod)) return { before };
      if (reservedFor.length === consumers.length) return [];
      return { before, after: { ...before, status: reservedFor[0] && { ...before.status, reservedFor } } };
    });
}
