// Matches structured/internal/experimental/allocator_experimental.go in k8s.io/dynamic-resource-allocation.
import { getOrCreate } from '../../base/collections.ts';
import type { ClaimIndex } from '../../cluster/claim-index.ts';
import type { Features } from '../../kube/features.ts';
import { MOST_DEVICES_PER_CLAIM } from '../../kube/objects/devices.ts';
import { AllocationError, requestError, selectorError } from './allocation-error.ts';
import { attributeNameOf, Constraints } from './constraints.ts';
import { attributeOf, idOf, type Device } from './device.ts';
import type { NodePools } from './inventory.ts';
import type { Alternative, Candidate, Request } from './requests.ts';
import { Stock, type Pick } from './stock.ts';
import { untoleratedTaint } from './taint-rules.ts';

const FEW_FAILURES = 16;

/** `too-many`: a claim would get more devices than it may have, so only another alternative can help. */
type Result = 'found' | 'none' | 'too-many' | 'out-of-steps';

/** The devices for all claims, or why there are none. */
export type Outcome = readonly Pick[] | 'none' | 'invalid-pools' | 'out-of-steps' | AllocationError;

/**
 * One depth-first search of a node's devices. It finds the first solution in upstream's order, but leaves out branches
 * that are sure to fail: those with too few devices, another order of the same devices, and a device that is just like
 * one that has failed.
 */
export class Search {
  private readonly requests: readonly Request[];
  private readonly node: NodePools;
  private readonly features: Features;
  private readonly stock: Stock;
  private readonly constraints = new Constraints();
  private readonly candidates = new Map<Alternative, readonly Candidate[]>();
  private likenesses: Map<Device, string> | undefined = undefined;
  /** Whether a failed branch can leave a trace or end in an error, as upstream's do. None may be left out then. */
  private dependsOnPath = false;
  private steps = 0;
  private failures = 0;

  constructor(requests: readonly Request[], node: NodePools, claims: ClaimIndex, features: Features) {
    this.requests = requests;
    this.node = node;
    this.features = features;
    this.stock = new Stock(claims, features);
  }

  /** A step is one device tried. */
  run(steps: number): Outcome {
    this.steps = steps;
    try {
      this.prepare();
      const result = this.isHopeless() ? 'none' : this.fromRequest(0);
      if (result === 'found') return this.stock.picks;
      if (result === 'too-many') return new AllocationError(() => 'allocation max size exceeded');
      return result === 'none' && this.features.validatesWholePools && this.node.pools.some(({ fault }) => fault)
        ? 'invalid-pools'
        : result;
    } catch (error) {
      if (error instanceof AllocationError) return error;
      throw error;
    }
  }

  /** In place of `run`: equal for nodes on which the search would take the same course. */
  shape(): string {
    this.prepare();
    const values = new Map<string, number>();
    const numbered = (value: string): string => String(getOrCreate(values, value, () => values.size));
    const described = this.describeDevices(numbered);
    const describe = (device: Device): string =>
      described.has(device) ? `${described.get(device)} ${this.stock.describeWhatIsLeft(device)}` : '';
    return JSON.stringify(this.node.pools.map(({ fault, devices }) => [fault, devices.map(describe)]));
  }

  private prepare(): void {
    let least = 0;
    for (const [index, { claim, alternatives }] of this.requests.entries()) {
      let fewest = Infinity;
      for (const alternative of alternatives) {
        const candidates = alternative.wantsAll ? this.allFor(alternative) : alternative.candidatesOn(this.node);
        this.candidates.set(alternative, candidates);
        this.dependsOnPath ||= isPathDependent(alternative, candidates);
        fewest = Math.min(fewest, this.countOf(alternative));
      }
      least += fewest;
      if (this.requests[index + 1]?.claim === claim) continue;
      const problem = `number of requested devices ${least} exceeds the claim limit of ${MOST_DEVICES_PER_CLAIM}`;
      if (least > MOST_DEVICES_PER_CLAIM) throw new AllocationError((claims) => `claim ${claims[claim]}: ${problem}`);
      least = 0;
    }
  }

  private allFor(alternative: Alternative): Candidate[] {
    return this.node.pools.flatMap((pool) => {
      const state = pool.isIncomplete ? 'being updated' : pool.fault && 'invalid';
      if (state)
        throw requestError(alternative, `asks for all devices, but resource pool ${pool.id} is currently ${state}`);
      const candidates = alternative.candidatesIn(pool);
      const failing = candidates.find(({ failure }) => failure);
      if (failing) throw selectorError(alternative, failing, this.features);
      return candidates.filter((candidate) => this.stock.hasRoomFor(candidate));
    });
  }

  /** Whether some request has too few devices even by itself, and no error can come before it. */
  private isHopeless(): boolean {
    let most = 0;
    for (const { alternatives } of this.requests) {
      most += Math.max(...alternatives.map((each) => this.countOf(each)));
      if (most > MOST_DEVICES_PER_CLAIM || alternatives.some((each) => this.mayRaiseError(each))) return false;
      if (alternatives.every((each) => this.hasTooFew(each))) return true;
    }
    return false;
  }

  /** Such a request is never cut short, nor is `All` as a later alternative, for what `takeNextOfAll` does. */
  private mayRaiseError(alternative: Alternative): boolean {
    if (alternative.wantsAll) return alternative.constraints.length > 0 || alternative.rank > 0;
    return this.faultyPool() !== undefined || this.candidates.get(alternative)!.some(({ failure }) => failure);
  }

  private hasTooFew(alternative: Alternative): boolean {
    const count = this.countOf(alternative);
    let free = 0;
    for (const { device, share } of this.candidates.get(alternative)!)
      if (this.stock.isFreeFor(alternative, device) && (share || ++free >= count)) return false;
    return true;
  }

  private countOf(alternative: Alternative): number {
    return alternative.wantsAll ? this.candidates.get(alternative)!.length : alternative.spec.count!;
  }

  private fromRequest(index: number): Result {
    const request = this.requests[index];
    if (!request) return 'found';
    let result: Result = 'too-many';
    for (const alternative of request.alternatives) {
      const own = this.fromDevice(index, alternative, 0, 0);
      if (own === 'found' || own === 'out-of-steps') return own;
      if (own === 'none') result = own;
    }
    // An earlier claim has no say in how many devices this one gets.
    return index > 0 && this.requests[index - 1]!.claim !== request.claim ? 'none' : result;
  }

  /** Goes on with a request that has `taken` devices so far, from the candidate at `start`. */
  private fromDevice(index: number, alternative: Alternative, taken: number, start: number): Result {
    const count = this.countOf(alternative);
    if (count === 0) return 'none';
    if (taken >= count) return this.fromRequest(index + 1);
    let inClaim = count - taken;
    for (const pick of this.stock.picks) if (pick.alternative.claim === alternative.claim) inClaim++;
    if (inClaim > MOST_DEVICES_PER_CLAIM) return 'too-many';
    return alternative.wantsAll
      ? this.takeNextOfAll(index, alternative, taken)
      : this.chooseNext(index, alternative, taken, start);
  }

  private takeNextOfAll(index: number, alternative: Alternative, taken: number): Result {
    const candidate = this.candidates.get(alternative)![taken]!;
    const isUsable = this.stock.isFreeFor(alternative, candidate.device) && this.stock.hasRoomFor(candidate);
    if (!isUsable || !this.take(alternative, candidate)) return 'none';
    // Before 1.36, upstream loses track of the alternative here, and goes on with the first.
    const next = this.features.triesDevicesInOrder ? alternative : this.requests[index]!.alternatives[0]!;
    return this.putBackUnlessFound(this.fromDevice(index, next, taken + 1, 0));
  }

  private chooseNext(index: number, alternative: Alternative, taken: number, start: number): Result {
    const { stock, features, dependsOnPath } = this;
    if (taken === 0 && !dependsOnPath && !this.mayRaiseError(alternative) && this.hasTooFew(alternative)) return 'none';
    const candidates = this.candidates.get(alternative)!;
    const faulty = this.faultyPool();
    const end = faulty ? alternative.candidatesOn({ ...this.node, pools: faulty.earlier }).length : candidates.length;
    let failed: Set<string> | undefined;
    for (let i = start; i < end; i++) {
      const candidate = candidates[i]!;
      const { device, share, failure } = candidate;
      if (--this.steps < 0) return 'out-of-steps';
      if (!stock.isFreeFor(alternative, device) || failed?.has(this.likenessOf(device))) continue;
      if (failure) throw selectorError(alternative, candidate, features);
      if (!stock.hasRoomFor(candidate) || !this.take(alternative, candidate)) continue;
      // Before 1.36, upstream starts from the first device again, so a request can get two shares of one.
      const next = features.triesDevicesInOrder ? i + 1 : dependsOnPath ? 0 : share ? i : i + 1;
      const result = this.putBackUnlessFound(this.fromDevice(index, alternative, taken + 1, next));
      if (result !== 'none') return result;
      // Comparing devices costs more than the few steps that most searches take.
      if (!dependsOnPath && ++this.failures > FEW_FAILURES) (failed ??= new Set()).add(this.likenessOf(device));
    }
    if (faulty) throw new AllocationError(() => faulty.problem);
    return 'none';
  }

  /** Up to 1.34, a search that gets as far as an invalid pool ends in an error. */
  private faultyPool(): { earlier: NodePools['pools']; problem: string } | undefined {
    const { pools } = this.node;
    const at = this.features.validatesWholePools ? -1 : pools.findIndex(({ fault }) => fault);
    const pool = at < 0 ? undefined : pools[at];
    return pool && { earlier: pools.slice(0, at), problem: `pool ${pool.name} is invalid: ${pool.fault}` };
  }

  private take(alternative: Alternative, candidate: Candidate): boolean {
    const { device } = candidate;
    // Like upstream, this does not return the counters of a device that a taint or a constraint then rules out.
    if (!this.stock.takeCounters(candidate) || untoleratedTaint(device, alternative.spec.tolerations)) return false;
    if (!this.constraints.add(alternative, device)) {
      if (!alternative.wantsAll) return false;
      throw requestError(
        alternative,
        `cannot add device ${idOf(device)} because a claim constraint would not be satisfied`,
      );
    }
    this.stock.picks.push({ alternative, candidate });
    return true;
  }

  private putBackUnlessFound(result: Result): Result {
    if (result === 'found') return result;
    const { alternative, candidate } = this.stock.picks.pop()!;
    this.constraints.remove(alternative);
    this.stock.returnCounters(candidate);
    return result;
  }

  /** Equal for devices that can stand in for each other, as long as the search has picked neither. */
  private likenessOf(device: Device): string {
    return (this.likenesses ??= this.describeDevices((value) => value)).get(device)!;
  }

  /** All that the search reads of each device. `valueOf` stands for the value of an attribute, or for a name. */
  private describeDevices(valueOf: (value: string) => string): Map<Device, string> {
    const described = new Map<Device, string>();
    const hasAdmin = [...this.candidates.keys()].some(({ spec }) => spec.adminAccess);
    for (const [{ claim, path, spec, constraints }, candidates] of this.candidates) {
      for (const { device, failure, share } of candidates) {
        const values = constraints.map((each) => attributeOf(device, attributeNameOf(each)));
        const parts: unknown[] = [claim, path, !failure, !untoleratedTaint(device, spec.tolerations)];
        parts.push(this.stock.isHeldWhole(device), ...values.map((value) => value && valueOf(value)));
        // What has been picked before still bears on these, so no two are alike.
        if (share || hasAdmin) parts.push(idOf(device));
        if (device.counters) parts.push(valueOf(device.slice.metadata.name), device.spec.consumesCounters);
        described.set(device, (described.get(device) ?? '') + JSON.stringify(parts));
      }
    }
    return described;
  }
}

function isPathDependent({ constraints, wantsAll }: Alternative, candidates: readonly Candidate[]): boolean {
  return (
    constraints.some(({ distinctAttribute }) => distinctAttribute ?? wantsAll) ||
    candidates.some(({ device, share }) => device.counters && (constraints[0] || device.taints[0] || share))
  );
}
