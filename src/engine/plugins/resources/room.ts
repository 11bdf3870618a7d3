// Narrowing nodes by their free room, where doubles are exact.
import type { DirtyNodes } from '../../../cluster/change-log.ts';
import { NO_UPDATE, type NodeCache } from '../../../cluster/node-cache.ts';
import type { Requests, Resource } from '../../../cluster/resources.ts';
import { keepMarked } from '../node-masks.ts';

export function keepWithRoom(requests: Requests, nodes: Int32Array, count: number): number {
  // From the last: devices turn down the most nodes, and the pod's slot the fewest.
  for (let r = requests.length - 1; r >= 0; r--) {
    const { resource, amount } = requests[r]!;
    if (amount > resource.freeEverywhere) count = keepWithFree(resource, amount, nodes, count);
  }
  return count;
}

/** `keepWithRoom` for requests that many pods make: it looks again only at the nodes that have changed. */
export class RoomMemo {
  private readonly requests: Requests;
  private readonly dirty: DirtyNodes;
  private readonly mask: Uint8Array;

  static of(cache: NodeCache, requests: Requests): RoomMemo {
    const key = requests.map(({ resource, exact }) => `${resource.name} ${exact}`).join();
    return cache.get(`room ${key}`, () => new RoomMemo(cache, requests), NO_UPDATE);
  }

  private constructor(cache: NodeCache, requests: Requests) {
    this.requests = requests;
    this.dirty = cache.trackDirtyNodes();
    this.mask = new Uint8Array(cache.slots.length);
  }

  narrow(nodes: Int32Array, count: number): number {
    const changed = this.dirty.takeIfCheaper(count);
    if (!changed) return keepWithRoom(this.requests, nodes, count);
    for (let i = 0; i < changed.length; i++) this.mask[changed[i]!] = +hasRoom(this.requests, changed[i]!);
    return keepMarked(this.mask, nodes, count);
  }
}

function hasRoom(requests: Requests, node: number): boolean {
  for (const { resource, amount } of requests) {
    if (amount > resource.allocatable[node]! - resource.requested[node]!) return false;
  }
  return true;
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
