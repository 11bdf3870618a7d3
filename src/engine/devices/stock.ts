// What is left of a node's devices during one search: all but what claims hold, and what the search has picked.
import { getOrCreate } from '../../base/collections.ts';
import type { ClaimIndex, DeviceHolder } from '../../cluster/claim-index.ts';
import type { Features } from '../../kube/features.ts';
import { nanosOf } from '../../kube/quantity.ts';
import type { Device, SharedCounters } from './device.ts';
import type { Alternative, Candidate } from './requests.ts';

export interface Pick {
  readonly alternative: Alternative;
  readonly candidate: Candidate;
}

const NO_HOLDERS: readonly DeviceHolder[] = [];

export class Stock {
  /** In the order of the requests. */
  readonly picks: Pick[] = [];
  readonly claims: ClaimIndex;
  readonly features: Features;
  private readonly counters = new Map<SharedCounters, { left: Map<string, bigint>; isOverdrawn: boolean }>();

  constructor(claims: ClaimIndex, features: Features) {
    this.claims = claims;
    this.features = features;
  }

  holdersOf({ pool, spec }: Device): readonly DeviceHolder[] {
    return this.claims.holdersIn(pool)?.get(spec.name) ?? NO_HOLDERS;
  }

  /** Admin access reaches a device that is held, but not one that its own claim has picked. */
  isFreeFor({ spec, claim }: Alternative, device: Device): boolean {
    for (const { alternative, candidate } of this.picks) {
      if (candidate.device === device && !candidate.share && (!spec.adminAccess || alternative.claim === claim))
        return false;
    }
    return spec.adminAccess === true || !this.isHeldWhole(device);
  }

  isHeldWhole(device: Device): boolean {
    return this.holdsWhole(this.holdersOf(device));
  }

  /** Of a device's capacity, and of the counters that it draws on. */
  describeWhatIsLeft(device: Device): string {
    const { spec, counters } = device;
    const capacity = Object.keys(spec.capacity ?? {}).map((name) => this.capacityLeft(device, name));
    const { left, isOverdrawn } = counters ? this.countersOf(device) : { left: undefined, isOverdrawn: false };
    const drawn = Array.from(counters?.consumption.get(spec.name)?.keys() ?? [], (name) => left!.get(name));
    return [this.holdersOf(device).length, isOverdrawn, ...capacity, ...drawn].join();
  }

  hasRoomFor({ device, share }: Candidate): boolean {
    for (const [name, amount] of share ?? []) if (amount > this.capacityLeft(device, name)) return false;
    return true;
  }

  capacityLeft(device: Device, name: string): bigint {
    let left = nanosOf(device.spec.capacity?.[name]?.value);
    for (const { result } of this.holdersOf(device)) left -= nanosOf(result.consumedCapacity?.[name]);
    for (const { candidate } of this.picks) if (candidate.device === device) left -= candidate.share?.get(name) ?? 0n;
    return left;
  }

  /** Takes the counters of a partition, if they are all there. */
  takeCounters({ device, share }: Candidate): boolean {
    if (!device.counters) return true;
    if (!this.features.DRAPartitionableDevices) return false;
    // A device that is shared already has its counters.
    const isInUse = this.holdersOf(device).length > 0 || this.picks.some((pick) => pick.candidate.device === device);
    if (share && isInUse && this.features.validatesWholePools) return true;
    if (this.shortCounterOf(device) !== undefined) return false;
    this.addCounters(device, -1n);
    return true;
  }

  returnCounters({ device, share }: Candidate): void {
    // Upstream does not return those of a shared device.
    if (device.counters && !share) this.addCounters(device, 1n);
  }

  /** A counter, as `set/name`, of which too little is left for a partition. */
  shortCounterOf(device: Device): string | undefined {
    const { left, isOverdrawn } = this.countersOf(device);
    if (isOverdrawn) return [...left].find(([, amount]) => amount < 0n)![0];
    for (const [name, amount] of device.counters!.consumption.get(device.spec.name)!)
      if (amount > (left.get(name) ?? amount)) return name;
    return undefined;
  }

  private holdsWhole(holders: readonly DeviceHolder[]): boolean {
    return (
      holders.length > 0 && (!this.features.DRAConsumableCapacity || holders.some(({ result }) => !result.shareID))
    );
  }

  private addCounters(device: Device, sign: bigint): void {
    addTo(this.countersOf(device).left, device.counters!, device.spec.name, sign);
  }

  private countersOf({ counters, pool }: Device): { left: Map<string, bigint>; isOverdrawn: boolean } {
    return getOrCreate(this.counters, counters!, () => {
      const left = new Map(counters!.total);
      for (const [name, holders] of this.claims.holdersIn(pool) ?? [])
        if (this.features.triesDevicesInOrder || this.holdsWhole(holders)) addTo(left, counters!, name, -1n);
      return { left, isOverdrawn: [...left.values()].some((amount) => amount < 0n) };
    });
  }
}

function addTo(left: Map<string, bigint>, { consumption }: SharedCounters, device: string, sign: bigint): void {
  for (const [name, amount] of consumption.get(device) ?? []) {
    const before = left.get(name);
    if (before !== undefined) left.set(name, before + sign * amount);
  }
}
