// Who holds which devices, by the ResourceClaims' allocations. It follows each change of a claim, and each undo.
import { getOrCreate } from '../base/collections.ts';
import { allocatedDevicesOf, type AllocatedDevice, type ResourceClaim } from '../kube/objects/devices.ts';
import type { ObjectIndex } from './object-store.ts';

export interface DeviceHolder {
  claim: ResourceClaim;
  result: AllocatedDevice;
}

export interface PoolUsage {
  /** Names the present state: equal revisions mean equal states. */
  revision: number;
  /** By device name. A claim with admin access holds nothing. */
  holders: Map<string, DeviceHolder[]>;
}

export class ClaimIndex {
  private readonly pools = new Map<string, PoolUsage>();
  private readonly byPod = new Map<string, ResourceClaim[]>();
  private lastRevision = 0;

  /** By `driver/pool`. Undefined if none of its devices is held. */
  usageOf(pool: string): PoolUsage | undefined {
    return this.pools.get(pool);
  }

  /** The claims that a pod of this `namespace/name` owns, or that are reserved for one. */
  claimsAbout(pod: string): readonly ResourceClaim[] {
    return this.byPod.get(pod) ?? [];
  }

  add(claim: ResourceClaim): void {
    for (const pod of podsOf(claim)) this.byPod.set(pod, [...this.claimsAbout(pod), claim]);
    for (const result of allocatedDevicesOf(claim)) {
      if (result.adminAccess) continue;
      const usage = getOrCreate(this.pools, poolOf(result), (): PoolUsage => ({ revision: 0, holders: new Map() }));
      usage.revision = ++this.lastRevision;
      getOrCreate(usage.holders, result.device, () => []).push({ claim, result });
    }
  }

  delete(claim: ResourceClaim): void {
    for (const pod of podsOf(claim)) keepIn(this.byPod, pod, (each) => each !== claim);
    for (const result of allocatedDevicesOf(claim)) {
      const usage = this.pools.get(poolOf(result));
      if (!usage) continue;
      usage.revision = ++this.lastRevision;
      keepIn(usage.holders, result.device, (holder) => holder.claim !== claim);
      if (usage.holders.size === 0) this.pools.delete(poolOf(result));
    }
  }
}

export const CLAIMS: ObjectIndex<'ResourceClaim', ClaimIndex> = {
  kind: 'ResourceClaim',
  build(claims) {
    const index = new ClaimIndex();
    for (const claim of claims) index.add(claim);
    return index;
  },
  update(index, before, after) {
    if (before) index.delete(before);
    if (after) index.add(after);
  },
};

function poolOf({ driver, pool }: AllocatedDevice): string {
  return `${driver}/${pool}`;
}

function podsOf({ metadata: { namespace, ownerReferences = [] }, status }: ResourceClaim): Set<string> {
  const owners = ownerReferences.filter(({ kind }) => kind === 'Pod');
  const consumers = status?.reservedFor?.filter(({ resource }) => resource === 'pods') ?? [];
  return new Set([...owners, ...consumers].map(({ name }) => `${namespace}/${name}`));
}

function keepIn<T>(lists: Map<string, T[]>, key: string, keeps: (item: T) => boolean): void {
  const kept = lists.get(key)?.filter(keeps);
  if (kept?.length) lists.set(key, kept);
  else lists.delete(key);
}
