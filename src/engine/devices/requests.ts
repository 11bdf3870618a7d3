// The requests of a pod's claims, made ready for the search: each with the devices that it selects.
import { getOrCreate } from '../../base/collections.ts';
import type {
  DeviceConstraint,
  DeviceSelector,
  ExactDeviceRequest,
  ResourceClaimSpec,
} from '../../kube/objects/devices.ts';
import { consumptionOf, type CapacityAmounts } from './capacity.ts';
import { selectorOf, type Selector, type SelectorFailure } from './cel/selector.ts';
import type { Device } from './device.ts';
import type { Inventory, NodePools } from './inventory.ts';
import type { Pool } from './pools.ts';

/** A device that a request selects, or on which one of its selectors fails. */
export interface Candidate {
  readonly device: Device;
  /** It counts only if the search gets to the device while it is free. */
  readonly failure: (SelectorFailure & { index: number; isOfClass: boolean }) | undefined;
  /** Set if the device allows multiple allocations: the share that the request would take. */
  readonly share: CapacityAmounts | undefined;
}

export interface Request {
  /** The index of its claim. */
  readonly claim: number;
  readonly name: string;
  readonly hasAlternatives: boolean;
  /** Those of `firstAvailable`, or the one of `exactly`. */
  readonly alternatives: readonly Alternative[];
}

const MOST_SELECTIONS = 128;
/** Requests that select the same devices share them, whatever their counts and constraints. */
const selections = new WeakMap<Inventory, Map<string, Map<Pool, readonly Candidate[]>>>();

export function requestsOf(inventory: Inventory, claims: readonly ResourceClaimSpec[]): Request[] {
  return claims.flatMap(({ devices: { requests = [], constraints = [] } = {} }, claim) => {
    // Copies, since claims from one template have the same objects, and the search keeps a state for each.
    const own = constraints.map((constraint) => ({ ...constraint }));
    return requests.map(({ name, exactly, firstAvailable }): Request => {
      const specs = firstAvailable ?? [{ ...exactly!, name }];
      const alternatives = specs.map((spec, rank) => {
        const path = firstAvailable ? `${name}/${spec.name}` : name;
        const applying = own.filter((each) => each.requests?.some((named) => named === name || named === path) ?? true);
        return new Alternative(inventory, spec, { claim, parent: name, path, rank }, applying);
      });
      return { claim, name, hasAlternatives: firstAvailable !== undefined, alternatives };
    });
  });
}

export class Alternative {
  readonly spec: ExactDeviceRequest & { name: string };
  readonly claim: number;
  /** The name of the request that it belongs to. */
  readonly parent: string;
  /** As an allocation names it: `request`, or `request/alternative`. */
  readonly path: string;
  /** Its place in `firstAvailable`. */
  readonly rank: number;
  readonly wantsAll: boolean;
  readonly constraints: readonly DeviceConstraint[];
  private readonly inventory: Inventory;
  private readonly selectors: readonly { selector: Selector; index: number; isOfClass: boolean }[];
  private readonly byPool: Map<Pool, readonly Candidate[]>;

  constructor(
    inventory: Inventory,
    spec: Alternative['spec'],
    place: Pick<Alternative, 'claim' | 'parent' | 'path' | 'rank'>,
    constraints: readonly DeviceConstraint[],
  ) {
    const compiled = (selectors: readonly DeviceSelector[] = [], isOfClass: boolean): Alternative['selectors'] =>
      selectors.map(({ cel }, index) => ({ selector: selectorOf(cel.expression), index, isOfClass }));
    const deviceClass = inventory.objects.get('DeviceClass', spec.deviceClassName);
    ({ claim: this.claim, parent: this.parent, path: this.path, rank: this.rank } = place);
    this.inventory = inventory;
    this.spec = spec;
    this.wantsAll = spec.allocationMode === 'All';
    this.constraints = constraints;
    this.selectors = [...compiled(deviceClass?.spec.selectors, true), ...compiled(spec.selectors, false)];
    const known = getOrCreate(selections, inventory, () => new Map<string, Alternative['byPool']>());
    if (known.size >= MOST_SELECTIONS) known.clear();
    const key = JSON.stringify([spec.deviceClassName, spec.selectors, spec.capacity]);
    this.byPool = getOrCreate(known, key, () => new Map<Pool, readonly Candidate[]>());
  }

  /** Free or not, in the order in which they are tried. */
  candidatesOn({ pools }: NodePools): readonly Candidate[] {
    let all: readonly Candidate[] = [];
    for (const pool of pools) {
      const candidates = this.candidatesIn(pool);
      if (candidates.length > 0) all = all.length > 0 ? all.concat(candidates) : candidates;
    }
    return all;
  }

  candidatesIn(pool: Pool): readonly Candidate[] {
    let candidates = this.byPool.get(pool);
    if (!candidates)
      this.byPool.set(pool, (candidates = pool.devices.flatMap((each) => this.candidateFor(each) ?? [])));
    return candidates;
  }

  private candidateFor(device: Device): Candidate | undefined {
    const { features } = this.inventory;
    const { driver, spec } = device;
    if (spec.bindingConditions && !(features.DRADeviceBindingConditions && features.DRAResourceClaimDeviceStatus))
      return undefined;
    for (const { selector, index, isOfClass } of this.selectors) {
      const verdict = selector.test(driver, spec);
      if (verdict === false) return undefined;
      if (verdict !== true) return { device, failure: { ...verdict, index, isOfClass }, share: undefined };
    }
    if (!features.DRAConsumableCapacity || !(spec.allowMultipleAllocations || this.spec.capacity))
      return { device, failure: undefined, share: undefined };
    const share = consumptionOf(this.spec, spec);
    return share && { device, failure: undefined, share: spec.allowMultipleAllocations ? share : undefined };
  }
}
