import { getOrCreate } from '../base/collections.ts';
import type { ResourceList } from '../kube/objects/meta.ts';
import type { PodSpec, PodStatus } from '../kube/objects/pod.ts';
import { podRequests } from '../kube/pod-requests.ts';
import { schedulerAmount } from '../kube/quantity.ts';

/** What scoring assumes of a container that names no request, so that such pods do not all pile up. */
export const SCORING_FALLBACK: ResourceList = { cpu: '100m', memory: '200Mi' };

/**
 * One resource across the cluster, as columns by node index. Amounts are millicores for cpu and whole
 * units otherwise. The arrays are replaced when the nodes change, so hold them for one epoch at most.
 */
export class Resource {
  readonly name: string;
  allocatable: Float64Array;
  requested: Float64Array;
  /** `requested` with `SCORING_FALLBACK` applied. */
  nonZeroRequested: Float64Array;
  /** The largest `allocatable`, which tells whether doubles are exact for this resource. */
  largest = 0;
  smallest = 0;
  /** Every node has at least this much free. It only falls, so it may be less than the truth. */
  freeEverywhere = 0;

  constructor(name: string, nodeCount: number) {
    this.name = name;
    this.allocatable = new Float64Array(nodeCount);
    this.requested = new Float64Array(nodeCount);
    this.nonZeroRequested = new Float64Array(nodeCount);
  }

  clear(nodeCount: number): void {
    Object.assign(this, new Resource(this.name, nodeCount));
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

/** Every resource that a node offers or a pod names. */
export class ResourceTable implements Iterable<Resource> {
  private readonly byName = new Map<string, Resource>();
  private nodeCount = 0;
  private sweepAt = SPARE_NAMES;
  readonly pods = this.get('pods');
  readonly cpu = this.get('cpu');
  readonly memory = this.get('memory');
  private readonly podSlot = request(this.pods, 1n, 1n);

  /** The same object for the same name, until a `sweep`. A name never seen before is a resource that no node has. */
  get(name: string): Resource {
    return getOrCreate(this.byName, name, () => new Resource(name, this.nodeCount));
  }

  [Symbol.iterator](): Iterator<Resource> {
    return this.byName.values();
  }

  clear(nodeCount: number): void {
    this.nodeCount = nodeCount;
    for (const resource of this) resource.clear(nodeCount);
  }

  get needsSweep(): boolean {
    return this.byName.size > this.sweepAt;
  }

  /** Forgets the resources that no node offers and none of these requests names. */
  sweep(requests: readonly Request[]): void {
    const named = new Set([this.pods, this.cpu, this.memory, ...requests.map(({ resource }) => resource)]);
    for (const resource of this) if (resource.largest === 0 && !named.has(resource)) this.byName.delete(resource.name);
    this.sweepAt = 2 * this.byName.size + SPARE_NAMES;
  }

  /** `status` is for a pod in the middle of a resize. */
  requestsOf(spec: PodSpec, status?: PodStatus): Requests {
    const plain = podRequests(spec, { status });
    // With pod-level requests, the fallback is only for a resource that nothing in the pod names.
    const hasPodLevel = Object.keys(spec.resources?.requests ?? {}).length > 0;
    const fallback = hasPodLevel
      ? Object.fromEntries(Object.entries(SCORING_FALLBACK).filter(([name]) => !plain.has(name)))
      : SCORING_FALLBACK;
    const nonZero = podRequests(spec, { status, fallback });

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
