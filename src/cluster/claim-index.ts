// Who holds which devices, by the ResourceClaims' allocations. It follows each change of a claim, and each undo.
import { getOrCreate } from '../base/collections.ts';
import { allocatedDevicesOf, type AllocatedDevice, type ResourceClaim } from '../kube/objects/devices.ts';
import type { ObjectIndex } from './object-store.ts';

export interface DeviceHolder {
  claim: ResourceClaim;
  result: AllocatedDevice;
}

const MOST_CHANGES_KEPT = 1024;

export class ClaimIndex {
  /** How many times a device has been taken or given back. */
  changeCount = 0;
  /** By `driver/pool`, then by device name. */
  private readonly pools = new Map<string, Map<string, DeviceHolder[]>>();
  private readonly byPod = new Map<string, ResourceClaim[]>();
  /** A ring buffer of the pools of the latest changes. */
  private readonly changes: string[] = [];

  /** By device name. Undefined if none of the pool's devices is held. A claim with admin access holds nothing. */
  holdersIn(pool: string): ReadonlyMap<string, readonly DeviceHolder[]> | undefined {
    return this.pools.get(pool);
  }

  /** The pools that have changed since `changeCount` had this value. Undefined if that is too long ago to tell. */
  poolsChangedSince(count: number): string[] | undefined {
    if (this.changeCount - count > MOST_CHANGES_KEPT) return undefined;
    const pools: string[] = [];
    for (let i = count; i < this.changeCount; i++) pools.push(this.changes[i % MOST_CHANGES_KEPT]!);
    return pools;
  }

  /** The claims that a pod of this `namespace/name` owns, or that are reserved for one. */
  claimsAbout(pod: string): readonly ResourceClaim[] {
    return this.byPod.get(pod) ?? [];
  }

  add(claim: ResourceClaim): void {
    for (const pod of podsOf(claim)) this.byPod.set(pod, [...this.claimsAbout(pod), claim]);
    for (const result of allocatedDevicesOf(claim)) {
      if (result.adminAccess) continue;
      const holders = getOrCreate(this.pools, this.changed(result), () => new Map<string, DeviceHolder[]>());
      getOrCreate(holders, result.device, () => []).push({ claim, result });
    }
  }

  delete(claim: ResourceClaim): void {
    for (const pod of podsOf(claim)) keepIn(this.byPod, pod, (each) => each !== claim);
    for (const result of allocatedDevicesOf(claim)) {
      const pool = this.changed(result);
      const holders = this.pools.get(pool);
      if (holders) keepIn(holders, result.device, (holder) => holder.claim !== claim);
      if (holders?.size === 0) this.pools.delete(pool);
    }
  }

  /** Notes a change, and gives its pool. */
  private changed({ driver, pool }: AllocatedDevice): string {
    return (this.changes[this.changeCount++ % MOST_CHANGES_KEPT] = `${driver}/${pool}`);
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
