// Matches pkg/scheduler/backend/cache/node_tree.go in Kubernetes.
import { compareText, getOrCreate } from '../base/collections.ts';
import { LEGACY_REGION_LABEL, LEGACY_ZONE_LABEL, REGION_LABEL, ZONE_LABEL } from '../kube/objects/node.ts';
import type { Node } from './node.ts';

/** The nodes of one zone, sorted by name. */
interface Zone {
  names: string[];
  indexes: number[];
}

/**
 * The order in which kube-scheduler visits nodes: one from each zone in turn, so that a sample spans the zones.
 * It depends only on the nodes' names and zones, never on their indexes or on the order in which they came.
 */
export class NodeOrder {
  count = 0;
  private readonly zones = new Map<string, Zone>();
  private readonly positionByIndex: Int32Array;
  private interleaved: Int32Array | undefined = undefined;

  /** Node indexes are below `capacity`. */
  constructor(capacity: number) {
    this.positionByIndex = new Int32Array(capacity);
  }

  /** The node indexes, in order. Not to be changed. */
  get indexes(): Int32Array {
    return (this.interleaved ??= this.interleave());
  }

  /** Where a node index stands in `indexes`. */
  positionOf(index: number): number {
    this.interleaved ??= this.interleave();
    return this.positionByIndex[index]!;
  }

  add({ name, index }: Node, zoneKey: string): void {
    const zone = getOrCreate(this.zones, zoneKey, () => ({ names: [], indexes: [] }));
    const at = searchSorted(zone.names, name);
    zone.names.splice(at, 0, name);
    zone.indexes.splice(at, 0, index);
    this.count++;
    this.interleaved = undefined;
  }

  delete({ name }: Node, zoneKey: string): void {
    const zone = this.zones.get(zoneKey)!;
    const at = searchSorted(zone.names, name);
    zone.names.splice(at, 1);
    zone.indexes.splice(at, 1);
    if (zone.names.length === 0) this.zones.delete(zoneKey);
    this.count--;
    this.interleaved = undefined;
  }

  private interleave(): Int32Array {
    const order = new Int32Array(this.count);
    const { positionByIndex } = this;
    let zones = [...this.zones.values()]
      .sort((a, b) => compareText(a.names[0]!, b.names[0]!))
      .map(({ indexes }) => indexes);
    for (let turn = 0, position = 0; zones.length > 0; zones = zones.filter(({ length }) => length > turn)) {
      const smallest = zones.reduce((least, { length }) => Math.min(least, length), Infinity);
      for (; turn < smallest; turn++) {
        for (let zone = 0; zone < zones.length; zone++) {
          const index = zones[zone]![turn]!;
          positionByIndex[index] = position;
          order[position++] = index;
        }
      }
    }
    return order;
  }
}

export function zoneKeyOf(node: Node): string {
  const region = node.label(LEGACY_REGION_LABEL) ?? node.label(REGION_LABEL) ?? '';
  return `${region}\0${node.label(LEGACY_ZONE_LABEL) ?? node.label(ZONE_LABEL) ?? ''}`;
}

/** The first place whose name is not less than `name`. */
function searchSorted(names: readonly string[], name: string): number {
  let [low, high] = [0, names.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (names[middle]! < name) low = middle + 1;
    else high = middle;
  }
  return low;
}
