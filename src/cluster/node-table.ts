import { compareText, getOrCreate } from '../base/collections.ts';
import { isUnreachable, type NodeObject } from '../kube/objects/node.ts';
import { ChangeLog } from './change-log.ts';
import { Node, type NodeSlots } from './node.ts';
import { NodeOrder, zoneKeyOf } from './node-order.ts';
import type { Pod } from './pod.ts';
import { EXACT_CAPACITY, ResourceTable } from './resources.ts';

/** Columns keep this share of spare slots, and a few more, so that the cost of growing them is spread over many nodes. */
const SPARE_SHARE = 1 / 16;
const SPARE_SLOTS = 16;

/**
 * Gives each node a slot, its `index`, in the columns that hold capacity and use. A node keeps its slot while others come
 * and go. When the slots run out, the table goes stale: it follows no change until `rebuild` has assigned them anew.
 */
export class NodeTable {
  readonly resources = new ResourceTable();
  order = new NodeOrder(0);
  changes = new ChangeLog(0);
  isStale = true;
  private nodeBySlot: (Node | undefined)[] = [];
  private freeSlots: number[] = [];
  private ordered: { indexes: Int32Array; nodes: readonly Node[] } | undefined = undefined;
  private readonly byName = new Map<string, Node>();
  /** The nodes that are only named, and have no object. */
  private readonly absent = new Set<Node>();

  /** The same array until a `rebuild`. */
  get slots(): NodeSlots {
    return this.nodeBySlot;
  }

  /** False until the first `rebuild`, that is, while the cluster is being loaded. */
  get isBuilt(): boolean {
    return this.nodeBySlot.length > 0;
  }

  /** In scheduling order. */
  get nodes(): readonly Node[] {
    const { indexes } = this.order;
    if (this.ordered?.indexes !== indexes)
      this.ordered = { indexes, nodes: Array.from(indexes, (index) => this.nodeBySlot[index]!) };
    return this.ordered.nodes;
  }

  find(name: string): Node | undefined {
    return this.byName.get(name);
  }

  /** The node of this name, as a placeholder if the cluster has none. */
  named(name: string): Node {
    return getOrCreate(this.byName, name, () => {
      const node = new Node(name);
      this.absent.add(node);
      return node;
    });
  }

  /** Adds, changes or removes a node. Gives the index of the slot that changed, or -1 if the table is stale now. */
  setObject(node: Node, object: NodeObject | undefined): number {
    const before = node.object;
    const zoneBefore = before && zoneKeyOf(node);
    node.object = object;
    node.isUnreachable = object !== undefined && isUnreachable(object);
    if (object) this.absent.delete(node);
    else this.absent.add(node);
    if (!before && this.freeSlots.length === 0) this.isStale = true;
    if (this.isStale) return -1;

    if (!before) this.occupySlot(node, this.freeSlots.pop()!);
    const { index } = node;
    const zone = object && zoneKeyOf(node);
    if (zone !== zoneBefore) {
      if (zoneBefore !== undefined) this.order.delete(node, zoneBefore);
      if (zone !== undefined) this.order.add(node, zone);
    }
    if (!before || object?.status?.allocatable !== before.status?.allocatable) this.setAllocatable(node);
    if (!object) this.freeSlot(node);
    this.changes.add(index);
    return this.isStale ? -1 : index;
  }

  /** Follows a change of `node.pods`: `sign` is 1 when `pod` came and -1 when it left. */
  account(node: Node, pod: Pod, sign: number): void {
    const { index } = node;
    if (this.isStale || index < 0) return;
    this.changes.add(index);
    for (const { resource, amount, nonZero } of pod.requests) {
      const { requested, nonZeroRequested } = resource;
      if (nonZeroRequested[index]! + nonZero <= Number.MAX_SAFE_INTEGER) {
        requested[index]! += sign * amount;
        nonZeroRequested[index]! += sign * nonZero;
      } else {
        // Doubles round above 2^53, so a running sum would drift.
        requested[index] = Number(node.exactRequested(resource));
        nonZeroRequested[index] = Number(node.exactRequested(resource, 'exactNonZero'));
      }
      const free = resource.allocatable[index]! - requested[index]!;
      if (free < resource.freeEverywhere) resource.freeEverywhere = free;
    }
  }

  /** Assigns the slots in scheduling order, so that a search reads the columns from front to back. */
  rebuild(): void {
    for (const node of this.absent) node.index = -1;
    const nodes = inSchedulingOrder([...this.byName.values()].filter((node) => node.object));
    const capacity = nodes.length + Math.ceil(nodes.length * SPARE_SHARE) + SPARE_SLOTS;
    this.nodeBySlot = Array.from({ length: capacity }, (_, index) => nodes[index]);
    this.freeSlots = Array.from({ length: capacity - nodes.length }, (_, i) => capacity - 1 - i);
    this.order = new NodeOrder(capacity);
    this.changes = new ChangeLog(capacity);
    this.resources.clear(capacity);
    this.isStale = false;

    nodes.forEach((node, index) => {
      node.index = index;
      this.order.add(node, zoneKeyOf(node));
      for (const name in node.object?.status?.allocatable) {
        const resource = this.resources.get(name);
        this.resources.list(resource);
        resource.allocatable[index] = Number(node.exactAllocatable(resource));
      }
    });
    for (const resource of this.resources) {
      const allocatable = resource.allocatable.subarray(0, nodes.length);
      resource.largest = allocatable.reduce((a, b) => Math.max(a, b), 0);
      resource.smallest = allocatable.reduce((a, b) => Math.min(a, b), resource.largest);
      resource.freeEverywhere = resource.smallest;
    }
    for (const node of nodes) for (const pod of node.pods) this.account(node, pod, 1);
  }

  /** Forgets deleted nodes that no pod names any more. */
  sweep(): void {
    for (const node of this.absent) {
      if (node.pods.length + node.finished.length + node.nominated.length > 0) continue;
      this.absent.delete(node);
      this.byName.delete(node.name);
    }
  }

  private occupySlot(node: Node, index: number): void {
    node.index = index;
    this.nodeBySlot[index] = node;
    for (const pod of node.pods) this.account(node, pod, 1);
  }

  private freeSlot(node: Node): void {
    for (const { requested, nonZeroRequested } of this.resources.all()) {
      requested[node.index] = 0;
      nonZeroRequested[node.index] = 0;
    }
    this.nodeBySlot[node.index] = undefined;
    this.freeSlots.push(node.index);
    node.index = -1;
  }

  private setAllocatable(node: Node): void {
    for (const resource of this.resources.all()) {
      const amount = Number(node.exactAllocatable(resource));
      resource.allocatable[node.index] = amount;
      if (!node.object) continue;
      // Filters and scores choose between doubles and bigints when they are made, so they must all be made again.
      if (amount > resource.largest && amount > EXACT_CAPACITY) this.isStale = true;
      resource.largest = Math.max(resource.largest, amount);
      resource.smallest = Math.min(resource.smallest, amount);
      resource.freeEverywhere = Math.min(resource.freeEverywhere, amount - resource.requested[node.index]!);
    }
  }
}

function inSchedulingOrder(nodes: Node[]): Node[] {
  const order = new NodeOrder(nodes.length);
  nodes.sort((a, b) => compareText(a.name, b.name));
  nodes.forEach((node, index) => {
    node.index = index;
    order.add(node, zoneKeyOf(node));
  });
  return Array.from(order.indexes, (index) => nodes[index]!);
}
