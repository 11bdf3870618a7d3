import { getOrCreate } from '../base/collections.ts';
import { NEWEST_FEATURES } from '../kube/features.ts';
import type { ResourceList } from '../kube/objects/meta.ts';
import type { PodSpec, PodStatus } from '../kube/objects/pod.ts';
import { isSidecar, podRequests, requestsWithEndedSidecars } from '../kube/pod-requests.ts';
import { schedulerAmount } from '../kube/quantity.ts';

/** What scoring assumes of a container that names no request, so that such pods do not all pile up. */
export const SCORING_FALLBACK: ResourceList = { cpu: '100m', memory: '200Mi' };

/** Up to here a capacity times 100 is exact in a double, and so is a truncated percentage of it. */
export const EXACT_CAPACITY = Number.MAX_SAFE_INTEGER / 100;

/**
 * One resource across the cluster, as columns by node index. Amounts are millicores for cpu and whole
 * units otherwise. An empty slot has zeros. The arrays are replaced when they grow, so hold them for one `cacheGeneration` at most.
 */
export class Resource {
  readonly name: string;
  allocatable: Float64Array;
  requested: Float64Array;
  /** `requested` with `SCORING_FALLBACK` applied. */
  nonZeroRequested: Float64Array;
  /** No node has more `allocatable` than this, which tells whether doubles are exact for this resource. */
  largest = 0;
  /** No node has less `allocatable` than this. */
  smallest = 0;
  /** Every node has at least this much free. It only falls, so it may be less than the truth. */
  freeEverywhere = 0;
  /** Whether iterating over its table gives it. */
  isListed = false;

  constructor(name: string, slotCount: number) {
    this.name = name;
    this.allocatable = new Float64Array(slotCount);
    this.requested = new Float64Array(slotCount);
    this.nonZeroRequested = new Float64Array(slotCount);
  }

  clear(slotCount: number): void {
    Object.assign(this, new Resource(this.name, slotCount), { isListed: this.isListed });
  }
}

/** What a pod takes of one resource. The doubles are rounded past 2^53; the bigints never are. */
export interface Request {
  readonly resource: Resource;
  readonly amount: number;
  readonly exact: bigint;
  readonly nonZero: number;
  readonly exactNonZero: bigint;
}

/** Always holds `pods` (one), `cpu` and `memory`, in that order; then whatever else the pod names. */
export type Requests = readonly Request[];

export function requestOf(requests: Requests, resource: Resource): Request | undefined {
  for (const request of requests) if (request.resource === resource) return request;
  return undefined;
}

export function amountOf(requests: Requests, resource: Resource): number {
  return requestOf(requests, resource)?.amount ?? 0;
}

/** How many names may come and go before a sweep is worth its time. */
const SPARE_NAMES = 32;

/**
 * Iterates over the resources that a node has offered or a pod has named, in the order in which that first happened.
 * Results list resources in this order, so an undo takes a resource off the list again.
 */
export class ResourceTable implements Iterable<Resource> {
  private readonly byName = new Map<string, Resource>();
  private slotCount = 0;
  private sweepAt = SPARE_NAMES;
  readonly pods = this.get('pods');
  readonly cpu = this.get('cpu');
  readonly memory = this.get('memory');
  private readonly listed = new Set<Resource>();
  private readonly podSlot = request(this.pods, 1n, 1n);

  constructor() {
    for (const resource of [this.pods, this.cpu, this.memory]) this.list(resource);
  }

  /** The same object for the same name, until a `sweep`. A name never seen before is a resource that no node has. */
  get(name: string): Resource {
    return getOrCreate(this.byName, name, () => new Resource(name, this.slotCount));
  }

  [Symbol.iterator](): Iterator<Resource> {
    return this.listed.values();
  }

  /** With those that were only asked about. */
  all(): Iterable<Resource> {
    return this.byName.values();
  }

  /** Gives true if the resource was not on the list. */
  list(resource: Resource): boolean {
    if (resource.isListed) return false;
    resource.isListed = true;
    this.listed.add(resource);
    return true;
  }

  unlist(resource: Resource): void {
    resource.isListed = false;
    this.listed.delete(resource);
  }

  clear(slotCount: number): void {
    this.slotCount = slotCount;
    for (const resource of this.all()) resource.clear(slotCount);
  }

  get needsSweep(): boolean {
    return this.byName.size > this.sweepAt;
  }

  /** Forgets the resources that no node offers and none of these requests names. */
  sweep(requests: readonly Request[]): void {
    const named = new Set([this.pods, this.cpu, this.memory, ...requests.map(({ resource }) => resource)]);
    for (const resource of this.all()) {
      if (named.has(resource) || resource.allocatable.some((amount) => amount > 0)) continue;
      this.byName.delete(resource.name);
      this.unlist(resource);
    }
    this.sweepAt = 2 * this.byName.size + SPARE_NAMES;
  }

  /** What a pod takes of its node. `status` is for a pod in the middle of a resize. */
  requestsOf(spec: PodSpec, status?: PodStatus, features = NEWEST_FEATURES): Requests {
    const plain = podRequests(spec, { status, features });
    // With pod-level requests, the fallback is only for a resource that nothing in the pod names.
    const hasPodLevel = features.PodLevelResources && Object.keys(spec.resources?.requests ?? {}).length > 0;
    const fallback = hasPodLevel
      ? Object.fromEntries(Object.entries(SCORING_FALLBACK).filter(([name]) => !plain.has(name)))
      : SCORING_FALLBACK;
    const nonZero =
      !features.scoresBoundSidecars && spec.initContainers?.some(isSidecar)
        ? requestsWithEndedSidecars(spec, fallback)
        : podRequests(spec, { status, fallback, features });

    const requests = [this.podSlot];
    for (const name of new Set(['cpu', 'memory', ...plain.keys()])) {
      if (name === 'pods') continue;
      const amount = schedulerAmount(name, plain.get(name) ?? 0n);
      requests.push(request(this.get(name), amount, schedulerAmount(name, nonZero.get(name) ?? 0n)));
    }
    return requests;
  }
}

function request(resource: Resource, exact: bigint, exactNonZero: bigint): Request {
  return { resource, amount: Number(exact), exact, nonZero: Number(exactNonZero), exactNonZero };
}
