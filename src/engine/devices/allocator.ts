// Matches structured/allocator.go in k8s.io/dynamic-resource-allocation.
import { getOrCreate } from '../../base/collections.ts';
import { CLAIMS, type ClaimIndex } from '../../cluster/claim-index.ts';
import type { Node } from '../../cluster/node.ts';
import type { Features } from '../../kube/features.ts';
import type { ResourceClaimSpec } from '../../kube/objects/devices.ts';
import { requestError, type AllocationError } from './allocation-error.ts';
import type { Inventory, NodePools } from './inventory.ts';
import { requestsOf, type Request } from './requests.ts';
import { Search, type Outcome } from './search.ts';

/** Stands in for upstream's time limit on one node, so that an answer does not depend on the machine. */
const MOST_STEPS = 1_000_000;
/** A search that needs more is long enough to look whether a like node has had it already. */
const FEW_STEPS = 2000;
const MOST_ALLOCATORS = 128;
const MOST_SHAPES = 1000;

const allocators = new WeakMap<Inventory, Map<string, Allocator>>();
const specKeys = new WeakMap<ResourceClaimSpec, string>();

/** Pods whose claims have equal specs share one, with all that it has worked out. Their classes must exist. */
export function allocatorFor(inventory: Inventory, claims: readonly ResourceClaimSpec[]): Allocator {
  const known = getOrCreate(allocators, inventory, () => new Map<string, Allocator>());
  const key = claims.map((spec) => getOrCreate(specKeys, spec, () => JSON.stringify(spec))).join();
  if (known.size >= MOST_ALLOCATORS && !known.has(key)) known.delete(known.keys().next().value!);
  return getOrCreate(known, key, () => new Allocator(inventory, claims));
}

/** An outcome holds until a device is allocated or released in one of the pools that have candidates. */
interface Known {
  outcome: Outcome;
  pools: readonly string[];
  revisions: readonly number[];
}

/** Finds devices for some claims. It changes nothing, and reads the allocations as they are at each call. */
export class Allocator {
  readonly inventory: Inventory;
  readonly requests: readonly Request[];
  readonly claims: ClaimIndex;
  private readonly error: AllocationError | undefined;
  /** By the number of a node's pools. */
  private readonly known: (Known | undefined)[] = [];
  private readonly longFailures = new Map<string, Outcome>();

  constructor(inventory: Inventory, claims: readonly ResourceClaimSpec[]) {
    this.inventory = inventory;
    this.requests = requestsOf(inventory, claims);
    this.claims = inventory.objects.indexed(CLAIMS);
    this.error = disabledFeatureError(this.requests, inventory.features);
  }

  outcomeOn(node: Node): Outcome {
    if (this.error) return this.error;
    const nodePools = this.inventory.poolsOf(node);
    const known = this.known[nodePools.number];
    if (known && this.stillHolds(known)) return known.outcome;

    const pools = known?.pools ?? this.poolsWithCandidates(nodePools);
    const outcome = this.search(nodePools);
    while (this.known.length < nodePools.number) this.known.push(undefined);
    this.known[nodePools.number] = { outcome, pools, revisions: pools.map((pool) => this.revisionOf(pool)) };
    return outcome;
  }

  private stillHolds({ pools, revisions }: Known): boolean {
    for (let i = 0; i < pools.length; i++) if (this.revisionOf(pools[i]!) !== revisions[i]) return false;
    return true;
  }

  private revisionOf(pool: string): number {
    return this.claims.usageOf(pool)?.revision ?? 0;
  }

  private poolsWithCandidates({ pools }: NodePools): string[] {
    return pools
      .filter((pool) =>
        this.requests.some(({ alternatives }) => alternatives.some((each) => each.candidatesIn(pool)[0])),
      )
      .map(({ id }) => id);
  }

  private search(nodePools: NodePools): Outcome {
    const newSearch = (): Search => new Search(this.requests, nodePools, this.claims, this.inventory.features);
    const quick = newSearch().run(FEW_STEPS);
    if (quick !== 'out-of-steps') return quick;
    const shape = newSearch().shape();
    const outcome = this.longFailures.get(shape) ?? newSearch().run(MOST_STEPS);
    if (this.longFailures.size >= MOST_SHAPES) this.longFailures.clear();
    if (outcome === 'none' || outcome === 'out-of-steps') this.longFailures.set(shape, outcome);
    return outcome;
  }
}

function disabledFeatureError(requests: readonly Request[], features: Features): AllocationError | undefined {
  for (const alternative of requests.flatMap(({ alternatives }) => alternatives)) {
    const { capacity, adminAccess } = alternative.spec;
    if (capacity && !features.DRAConsumableCapacity)
      return requestError(alternative, 'has capacity requests, but the DRAConsumableCapacity feature is disabled');
    if (adminAccess && !features.DRAAdminAccess)
      return requestError(alternative, 'admin access is requested, but the feature is disabled');
  }
  return undefined;
}
