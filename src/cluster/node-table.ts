import { compareText, getOrCreate, groupBy } from '../base/collections.ts';
import {
  LEGACY_REGION_LABEL,
  LEGACY_ZONE_LABEL,
  REGION_LABEL,
  ZONE_LABEL,
  type NodeObject,
} from '../kube/objects/node.ts';
import { ChangeLog } from './change-log.ts';
import { Node } from './node.ts';
import type { Pod } from './pod.ts';
import { ResourceTable } from './resources.ts';

/** The nodes in scheduling order, with their columns. A change of nodes leaves it stale until `rebuild`. */
export class NodeTable {
  readonly resources = new ResourceTable();
  ordered: readonly Node[] = [];
  changes = new ChangeLog(0);
  isStale = false;
  private readonly byName = new Map<string, Node>();

  find(name: string): Node | undefined {
    return this.byName.get(name);
  }

  /** The node of this name, as a placeholder if the cluster has none. */
  named(name: string): Node {
    return getOrCreate(this.byName, name, () => new Node(name));
  }

  setObject(node: Node, object: NodeObject | undefined): void {
    node.object = object;
    this.isStale = true;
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
        // A running sum would drift up here.
        requested[index] = Number(node.exactRequested(resource));
        nonZeroRequested[index] = Number(node.exactRequested(resource, 'exactNonZero'));
      }
      const free = resource.allocatable[index]! - requested[index]!;
      if (free < resource.freeEverywhere) resource.freeEverywhere = free;
    }
  }

  rebuild(): void {
    for (const node of this.byName.values()) node.index = -1;
    this.ordered = interleaveZones([...this.byName.values()].filter((node) => node.object));
    this.changes = new ChangeLog(this.ordered.length);
    this.resources.clear(this.ordered.length);
    this.isStale = false;

    this.ordered.forEach((node, index) => {
      node.index = index;
      for (const name in node.object?.status?.allocatable) {
        const resource = this.resources.get(name);
        resource.allocatable[index] = Number(node.exactAllocatable(resource));
      }
    });
    for (const resource of this.resources) {
      resource.largest = resource.allocatable.reduce((a, b) => Math.max(a, b), 0);
      resource.smallest = resource.allocatable.reduce((a, b) => Math.min(a, b), resource.largest);
      resource.freeEverywhere = resource.smallest;
    }
    for (const node of this.ordered) for (const pod of node.pods) this.account(node, pod, 1);
  }

  /** Forgets deleted nodes that no pod names any more. */
  sweep(): void {
    if (this.byName.size === this.ordered.length) return;
    for (const [name, { object, pods, finished, nominated }] of this.byName) {
      if (!object && pods.length + finished.length + nominated.length === 0) this.byName.delete(name);
    }
  }
}

/** kube-scheduler takes a node from each zone in turn, so that a sample of nodes spans the zones. */
function interleaveZones(nodes: Node[]): Node[] {
  const zoneOf = (node: Node): string =>
    `${node.label(LEGACY_REGION_LABEL) ?? node.label(REGION_LABEL) ?? ''}\0${node.label(LEGACY_ZONE_LABEL) ?? node.label(ZONE_LABEL) ?? ''}`;
  nodes.sort((a, b) => compareText(a.name, b.name));
  const turns: Node[][] = [];
  for (const zone of groupBy(nodes, zoneOf).values()) {
    zone.forEach((node, turn) => (turns[turn] ??= []).push(node));
  }
  return turns.flat();
}
