// Matches pkg/controller/resourceclaim/controller.go in Kubernetes.
import { CLAIMS } from '../cluster/claim-index.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import { CLAIM_REFUSED, isOwnedBy, isPod, resourceClaimsOf } from '../cluster/pod-claims.ts';
import type { ResourceClaim } from '../kube/objects/devices.ts';
import { objectKey } from '../kube/objects/meta.ts';
import type { Refusal } from './refusal.ts';
import type { QuotaUsage } from './resource-quota.ts';

interface Api {
  readonly cluster: Cluster;
  readonly quotas: QuotaUsage;
  apply(claim: ResourceClaim): Refusal | undefined;
  delete(claim: ResourceClaim): void;
}

/** The API server calls it at once and not through a queue, so that a what-if without controllers has it too. */
export class ResourceClaimController {
  private readonly api: Api;
  /** The pods whose claims a quota has refused, by namespace. */
  private readonly refused = new Map<string | undefined, Set<Pod>>();

  constructor(api: Api) {
    this.api = api;
  }

  /** Makes a pending pod's claims from their templates. Without a quota nothing can refuse them, so they wait for its binding. */
  create(pod: Pod): void {
    const { cluster, quotas } = this.api;
    if (!pod.spec.resourceClaims || !pod.isPending) return;
    if (pod.status.conditions?.some(({ type }) => type === CLAIM_REFUSED))
      cluster.setStatus(pod, { ...pod.status, conditions: undefined });
    const claims = quotas.hasQuotas(pod.namespace) ? resourceClaimsOf(cluster.objects, pod) : [];
    for (const claim of 'problem' in claims ? [] : claims) {
      const refusal = !cluster.objects.get('ResourceClaim', objectKey(claim.metadata)) && this.api.apply(claim);
      if (!refusal) continue;
      const conditions = [{ type: CLAIM_REFUSED, status: 'True', message: refusal.message }];
      cluster.setStatus(pod, { ...pod.status, conditions });
      this.refused.set(pod.namespace, (this.refused.get(pod.namespace) ?? new Set<Pod>()).add(pod));
      return;
    }
  }

  /** For the pods that were pending before their template or quota came, or in a snapshot. */
  createAwaited(): void {
    const { cluster } = this.api;
    if (cluster.objects.count('ResourceClaimTemplate') > 0) for (const pod of cluster.pendingPods()) this.create(pod);
  }

  /** For a pod that has gone. A claim that nobody else uses loses its devices, and is deleted if it was the pod's own. */
  release(pod: Pod): void {
    const { objects } = this.api.cluster;
    if (objects.count('ResourceClaim') === 0) return;
    for (const claim of objects.indexed(CLAIMS).claimsAbout(pod.key)) {
      const consumers = claim.status?.reservedFor ?? [];
      const reservedFor = consumers.filter((consumer) => !isPod(consumer, pod));
      if (reservedFor.length === 0 && isOwnedBy(claim, pod)) {
        this.api.delete(claim);
        this.retryRefused(pod);
      } else if (reservedFor.length < consumers.length) {
        this.api.apply({ ...claim, status: reservedFor[0] && { ...claim.status, reservedFor } });
      }
    }
  }

  /** Replicas ask for the same, so after one has been refused again the others are not tried. */
  private retryRefused(gone: Pod): void {
    const waiting = this.refused.get(gone.namespace) ?? new Set<Pod>();
    const stillRefused = new Set<Pod['signature']>();
    for (const pod of Array.from(waiting)) {
      if (stillRefused.has(pod.signature)) continue;
      waiting.delete(pod);
      if (pod !== gone && this.api.cluster.pod(pod.key) === pod) this.create(pod);
      if (waiting.has(pod)) stillRefused.add(pod.signature);
    }
  }
}
