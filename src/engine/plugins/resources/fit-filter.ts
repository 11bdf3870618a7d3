import type { Node, NodeSlots } from '../../../cluster/node.ts';
import type { NodeCache } from '../../../cluster/node-cache.ts';
import type { Request } from '../../../cluster/resources.ts';

import { NodeFilter, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import { keepFitting, FitCache } from './free-resources.ts';
import { shortage } from './shortage.ts';

export const FIT = 'NodeResourcesFit';

/** Whether a node has enough free resources for some requests. */
export class FitFilter extends NodeFilter {
  readonly requests: readonly Request[];
  /** False if a node offers more of a requested resource than doubles count exactly. */
  readonly fitsInDoubles: boolean;
  private readonly nodes: NodeSlots;

  private readonly cache: NodeCache;
  private readonly hasReplicas: boolean;
  private fitCache: FitCache | undefined = undefined;
  private rejections: Map<number, Rejection> | undefined = undefined;

  constructor(cache: NodeCache, requests: readonly Request[], hasReplicas = false) {
    super();
    this.nodes = cache.slots;
    this.cache = cache;
    this.hasReplicas = hasReplicas;
    this.requests = requests;
    this.fitsInDoubles = requests.every(({ resource }) => resource.largest <= Number.MAX_SAFE_INTEGER);
  }

  check(node: number): Rejection | undefined {
    // One bit for each request that falls short, and a last one for "even on the empty node".
    let shortfalls = 0;
    let exceedsNode = false;
    for (const request of this.requests) {
      const isShort = this.isShort(request, node);
      shortfalls = shortfalls * 2 + (isShort ? 1 : 0);
      exceedsNode ||= isShort && this.exceedsNode(request, node);
    }
    if (shortfalls === 0) return undefined;

    const code = shortfalls * 2 + (exceedsNode ? 1 : 0);
    this.rejections ??= new Map();
    let rejection = this.rejections.get(code);
    if (!rejection) {
      const reasons = this.requests.filter((request) => this.isShort(request, node)).map(reasonFor);
      this.rejections.set(code, (rejection = { plugin: FIT, reasons, resolvable: !exceedsNode }));
    }
    return rejection;
  }

  override narrow(nodes: Int32Array, count: number): number {
    if (!this.fitsInDoubles) return super.narrow(nodes, count);
    const { requests } = this;
    if (!this.hasReplicas || requests.every(({ resource, amount }) => amount <= resource.freeEverywhere))
      return keepFitting(requests, nodes, count);
    return (this.fitCache ??= FitCache.of(this.cache, requests)).narrow(nodes, count);
  }

  /** Like `narrow`, but keeps the nodes that the pod would fit if they were empty. */
  keepLargeEnough(nodes: Int32Array, count: number): number {
    for (const request of this.requests) {
      if (request.amount < request.resource.smallest) continue;
      let kept = 0;
      for (let i = 0; i < count; i++) if (!this.exceedsNode(request, nodes[i]!)) nodes[kept++] = nodes[i]!;
      count = kept;
    }
    return count;
  }

  obstacles(node: Node): Obstacle[] {
    return this.requests
      .filter((request) => this.isShort(request, node.index))
      .map((request) => shortage(request, node));
  }

  private isShort({ resource, amount, exact }: Request, node: number): boolean {
    const allocatable = resource.allocatable[node]!;
    if (allocatable <= Number.MAX_SAFE_INTEGER) return amount > allocatable - resource.requested[node]!;
    return exact > this.nodes[node]!.exactAllocatable(resource) - this.nodes[node]!.exactRequested(resource);
  }

  private exceedsNode({ resource, amount, exact }: Request, node: number): boolean {
    if (resource.name === 'pods') return false;
    const allocatable = resource.allocatable[node]!;
    return allocatable <= Number.MAX_SAFE_INTEGER
      ? amount > allocatable
      : exact > this.nodes[node]!.exactAllocatable(resource);
  }
}

function reasonFor({ resource }: Request): string {
  return resource.name === 'pods' ? 'Too many pods' : `Insufficient ${resource.name}`;
}
