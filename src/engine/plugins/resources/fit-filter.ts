import type { Node } from '../../../cluster/node.ts';
import type { NodeCache } from '../../../cluster/node-cache.ts';
import { FORGOTTEN, type NodeMemo } from '../../../cluster/node-memo.ts';
import type { Request } from '../../../cluster/resources.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import { NodeFilter, type Obstacle, type Rejection } from '../plugin.ts';

export const FIT = 'NodeResourcesFit';

/** A pod without replicas needs no more than a few batches, and would never read a memo again. */
const BATCHES_BEFORE_MEMO = 4;

/** Whether a node has room for each of some requests. */
export class FitFilter extends NodeFilter {
  readonly requests: readonly Request[];
  /** False if a node offers more of a requested resource than doubles count exactly. */
  readonly fitsInDoubles: boolean;
  private readonly nodes: readonly Node[];
  private rejections: Map<number, Rejection> | undefined = undefined;

  private readonly cache: NodeCache;
  private memo: NodeMemo | undefined = undefined;
  private batches = 0;

  constructor(cache: NodeCache, requests: readonly Request[]) {
    super();
    this.cache = cache;
    this.nodes = cache.nodes;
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
    if (++this.batches <= BATCHES_BEFORE_MEMO) return this.narrowByColumns(nodes, count);

    this.memo ??= this.cache.memo(
      `fit ${this.requests.map(({ resource, exact }) => `${resource.name} ${exact}`).join()}`,
    );
    const fits = this.memo.current();
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const node = nodes[i]!;
      if (fits[node] === FORGOTTEN) fits[node] = this.hasRoom(node) ? 1 : 0;
      nodes[kept] = node;
      kept += fits[node]!;
    }
    return kept;
  }

  private hasRoom(node: number): boolean {
    for (const { resource, amount } of this.requests) {
      if (amount > resource.allocatable[node]! - resource.requested[node]!) return false;
    }
    return true;
  }

  /** Three requests to a pass, since nearly every pod has just three: its slot, cpu and memory. */
  private narrowByColumns(nodes: Int32Array, count: number): number {
    const { requests } = this;
    for (let r = 0; r < requests.length; r += 3) {
      const first = requests[r]!;
      count = keepWithRoom(first, requests[r + 1] ?? first, requests[r + 2] ?? first, nodes, count);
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

function keepWithRoom(a: Request, b: Request, c: Request, nodes: Int32Array, count: number): number {
  const [amountA, amountB, amountC] = [a.amount, b.amount, c.amount];
  const { allocatable: allocatableA, requested: requestedA } = a.resource;
  const { allocatable: allocatableB, requested: requestedB } = b.resource;
  const { allocatable: allocatableC, requested: requestedC } = c.resource;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    // No branch: in a busy cluster the processor could not predict one.
    nodes[kept] = node;
    kept +=
      +(amountA <= allocatableA[node]! - requestedA[node]!) &
      +(amountB <= allocatableB[node]! - requestedB[node]!) &
      +(amountC <= allocatableC[node]! - requestedC[node]!);
  }
  return kept;
}

function reasonFor({ resource }: Request): string {
  return resource.name === 'pods' ? 'Too many pods' : `Insufficient ${resource.name}`;
}

function shortage({ resource, amount }: Request, { name, index }: Node): Obstacle {
  const allocatable = resource.allocatable[index]!;
  if (resource.name === 'pods' && allocatable === 0) {
    return { problem: `${name} has no room for any pod`, change: `set status.allocatable.pods of ${name}`, size: 0.3 };
  }
  if (resource.name === 'pods') {
    return {
      problem: `${name} is at its limit of ${allocatable} pods`,
      change: `move a pod off ${name}, or raise its maxPods`,
      size: 0.3,
    };
  }
  const free = Math.max(0, allocatable - resource.requested[index]!);
  const of = (quantity: number): string => formatAmount(resource.name, quantity);
  const wants = `wants ${of(amount)} ${resource.name}`;
  if (allocatable === 0) {
    return { problem: `${wants}; ${name} has none`, change: `add a node that offers ${resource.name}`, size: 2 };
  }
  const options = [
    free > 0 && `request at most ${formatAmount(resource.name, free, 'down')} ${resource.name}`,
    amount <= allocatable
      ? `free ${formatAmount(resource.name, amount - free, 'up')} ${resource.name} on ${name}`
      : 'add a larger node',
  ];
  return {
    problem: `${wants}; ${name} has ${formatAmount(resource.name, free, 'down')} free of ${of(allocatable)}`,
    change: options.filter(Boolean).join(', or '),
    size: (amount - free) / amount,
  };
}
