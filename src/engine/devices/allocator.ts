// Matches structured/allocator.go in k8s.io/dynamic-resource-allocation.
import { getOrCreate } from '../../base/collections.ts';
import { CLAIMS, type ClaimIndex } from '../../cluster/claim-index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Features } from '../../kube/features.ts';
import type { ResourceClaimSpec } from '../../kube/objects/devices.ts';
import { AllocationError, requestError } from './allocation-error.ts';
import type { Inventory, NodePools } from './inventory.ts';
import type { Pool } from './pools.ts';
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

const UNKNOWN = 0;
const FITS = 1;
const FAILS = 2;
const ERRS = 3;

/** Finds devices for some claims. It changes nothing, and reads the allocations as they are at each call. */
export class Allocator {
  readonly inventory: Inventory;
  readonly requests: readonly Request[];
  readonly claims: ClaimIndex;
  private readonly error: AllocationError | undefined;
  /** All three by the number of a node's pools. An outcome counts only while its verdict is known. */
  private readonly outcomes: (Outcome | undefined)[] = [];
  private verdicts = new Uint8Array(0);
  private readonly firsts: (NodePools | undefined)[] = [];
  private readonly firstByPools = new Map<string, NodePools>();
  /** By pool: the numbers whose outcome a change in it can alter, since it has candidates. */
  private readonly readers = new Map<string, number[]>();
  private changesSeen: number;
  private readonly longFailures = new Map<string, Outcome>();

  constructor(inventory: Inventory, claims: readonly ResourceClaimSpec[]) {
    this.inventory = inventory;
    this.requests = requestsOf(inventory, claims);
    this.claims = inventory.objects.indexed(CLAIMS);
    this.changesSeen = this.claims.changeCount;
    this.error = disabledFeatureError(this.requests, inventory.features);
  }

  outcomeOn(node: Node): Outcome {
    this.forgetChanged();
    const nodePools = this.inventory.poolsOf(node);
    if (!this.verdicts[nodePools.number]) this.decide(nodePools);
    return this.outcomes[nodePools.number]!;
  }

  /** `NodeFilter.narrow`. It reads no node whose verdict still holds. */
  narrow(cluster: Cluster, nodes: Int32Array, count: number, onError: (node: number) => void): number {
    this.forgetChanged();
    const numbers = this.inventory.poolNumbers(cluster);
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const node = nodes[i]!;
      const number = numbers[node]!;
      const known = number < this.verdicts.length ? this.verdicts[number]! : UNKNOWN;
      const verdict = known || this.decide(this.inventory.poolsOf(cluster.nodeAt(node)));
      if (verdict === ERRS) onError(node);
      nodes[kept] = node;
      kept += Number(verdict === FITS);
    }
    return kept;
  }

  private forgetChanged(): void {
    if (this.changesSeen === this.claims.changeCount) return;
    const pools = this.claims.poolsChangedSince(this.changesSeen);
    if (!pools) this.verdicts.fill(UNKNOWN);
    for (const pool of pools ?? []) for (const number of this.readers.get(pool) ?? []) this.verdicts[number] = UNKNOWN;
    this.changesSeen = this.claims.changeCount;
  }

  private decide(nodePools: NodePools): number {
    const { number } = nodePools;
    if (number >= this.verdicts.length) {
      const grown = new Uint8Array(2 * number + 1);
      grown.set(this.verdicts);
      this.verdicts = grown;
      for (const list of [this.outcomes, this.firsts]) while (list.length < grown.length) list.push(undefined);
    }
    const first = (this.firsts[number] ??= this.meet(nodePools));
    if (first !== nodePools && !this.verdicts[first.number]) this.decide(first);
    const outcome = first === nodePools ? (this.error ?? this.search(nodePools)) : this.outcomes[first.number]!;
    this.outcomes[number] = outcome;
    const isError = outcome === 'out-of-steps' || outcome instanceof AllocationError;
    return (this.verdicts[number] = isError ? ERRS : typeof outcome === 'string' ? FAILS : FITS);
  }

  /** Gives the first node's pools that differ only in those which these claims pass over. One search serves both. */
  private meet(nodePools: NodePools): NodePools {
    const hasCandidates = (pool: Pool): boolean =>
      this.requests.some(({ alternatives }) => alternatives.some((each) => each.candidatesIn(pool)[0]));
    const pools = nodePools.pools.filter((pool) => pool.isIncomplete || pool.fault || hasCandidates(pool));
    for (const { id } of pools) getOrCreate(this.readers, id, () => []).push(nodePools.number);
    return getOrCreate(this.firstByPools, pools.map(({ key }) => key).join(), () => nodePools);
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
