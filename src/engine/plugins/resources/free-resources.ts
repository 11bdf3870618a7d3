// Keeps the nodes that have enough free of each resource. Only for amounts that doubles hold exactly.
import type { DirtyNodes } from '../../../cluster/change-log.ts';
import { NO_UPDATE, type NodeCache } from '../../../cluster/node-cache.ts';
import type { Requests, Resource } from '../../../cluster/resources.ts';
import { keepMarked } from '../../framework/node-masks.ts';

export function keepFitting(requests: Requests, nodes: Int32Array, count: number): number {
  // Backwards, since devices come last and rule out the most nodes, while the pod count comes first and rules out the fewest.
  for (let r = requests.length - 1; r >= 0; r--) {
    const { resource, amount } = requests[r]!;
    if (amount > resource.freeEverywhere) count = keepWithFree(resource, amount, nodes, count);
  }
  return count;
}

/** `keepFitting` for requests that many pods make: it looks again only at the nodes that have changed. */
export class FitCache {
  private readonly requests: Requests;
  private readonly dirty: DirtyNodes;
  private readonly mask: Uint8Array;
  /** How many nodes the mask marks. */
  private fitting = 0;

  static of(cache: NodeCache, requests: Requests): FitCache {
    const key = requests.map(({ resource, exact }) => `${resource.name} ${exact}`).join();
    return cache.get(`fit ${key}`, () => new FitCache(cache, requests), NO_UPDATE);
  }

  private constructor(cache: NodeCache, requests: Requests) {
    this.requests = requests;
    this.dirty = cache.trackDirtyNodes();
    this.mask = new Uint8Array(cache.slots.length);
  }

  narrow(nodes: Int32Array, count: number): number {
    const changed = this.dirty.takeIfCheaper(count);
    if (!changed) return keepFitting(this.requests, nodes, count);
    this.fitting += markFitting(this.requests, changed, this.mask);
    return this.fitting === 0 ? 0 : keepMarked(this.mask, nodes, count);
  }
}

/** Gives the change in the number of marked nodes. */
function markFitting(requests: Requests, nodes: Int32Array, mask: Uint8Array): number {
  let change = 0;
  for (let i = 0; i < nodes.length; i++) {
    change += 1 - mask[nodes[i]!]!;
    mask[nodes[i]!] = 1;
  }
  for (const { resource, amount } of requests) {
    const { allocatable, requested } = resource;
    for (let i = 0; i < nodes.length && amount > resource.freeEverywhere; i++) {
      const node = nodes[i]!;
      const lost = mask[node]! & +(amount > allocatable[node]! - requested[node]!);
      mask[node]! -= lost;
      change -= lost;
    }
  }
  return change;
}

function keepWithFree({ allocatable, requested }: Resource, amount: number, nodes: Int32Array, count: number): number {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    // No branch: in a busy cluster the processor could not predict one.
    nodes[kept] = node;
    kept += +(amount <= allocatable[node]! - requested[node]!);
  }
  return kept;
}
