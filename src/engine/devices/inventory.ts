// The devices that each node can use, worked out from the ResourceSlices when a node is first asked about.
import { compareText, getOrCreate, groupBy } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { ObjectIndex, ObjectStore } from '../../cluster/object-store.ts';
import type { Features } from '../../kube/features.ts';
import type { NodeSelection, ResourceSlice } from '../../kube/objects/devices.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import { matchesNodeSelector } from '../../kube/selectors.ts';
import { sharedCountersOf, type Device, type SharedCounters } from './device.ts';
import {
  counterFaultIn,
  duplicateDeviceIn,
  faultyCounterSlices,
  inAllocationOrder,
  latestGeneration,
  poolIdOf,
  wholePool,
  type Pool,
} from './pools.ts';
import { appliedTaintRules, taintsOf } from './taint-rules.ts';

/** Nodes that can use the same devices share one of these. */
export interface NodePools {
  /** Counts from 0 within an inventory. */
  readonly number: number;
  readonly pools: readonly Pool[];
}

/** By features. The object store drops it whenever a slice changes. */
const INVENTORIES: ObjectIndex<'ResourceSlice', Map<string, Inventory>> = {
  kind: 'ResourceSlice',
  build: () => new Map(),
};
const featureKeys = new WeakMap<Features, string>();

/** It holds until a slice, a class or a taint rule changes. */
export function inventoryOf(objects: ObjectStore, features: Features): Inventory {
  const inventories = objects.indexed(INVENTORIES);
  const key = getOrCreate(featureKeys, features, () => JSON.stringify(features));
  if (inventories.get(key)?.revision !== revisionOf(objects)) inventories.set(key, new Inventory(objects, features));
  return inventories.get(key)!;
}

function revisionOf(objects: ObjectStore): number {
  return objects.revisionOf('DeviceClass') + objects.revisionOf('DeviceTaintRule');
}

function reaches({ nodeName, nodeSelector, allNodes }: NodeSelection, node: Node): boolean {
  return nodeName ? nodeName === node.name : (allNodes ?? (!!nodeSelector && matchesNodeSelector(nodeSelector, node)));
}

export class Inventory {
  readonly objects: ObjectStore;
  readonly features: Features;
  readonly revision: number;
  /** By node name. The slices that name no node are under ''. */
  private readonly slicesByNode: ReadonlyMap<string, ResourceSlice[]>;
  private readonly slicesByPool: ReadonlyMap<string, ResourceSlice[]>;
  /** Other nodes' counter slices that bear on every node. Those of a sound pool would change nothing. */
  private readonly faultyCounters: readonly ResourceSlice[];
  /** By node index, with the node object that each was worked out for. */
  private readonly known: ({ object: NodeObject | undefined; pools: NodePools } | undefined)[] = [];
  private readonly nodePools = new Map<string, NodePools>();
  private readonly pools = new Map<string, Pool | null>();
  private numbers: { generation: number; byNode: Int32Array } | undefined = undefined;

  constructor(objects: ObjectStore, features: Features) {
    const slices = objects
      .list('ResourceSlice')
      .filter(({ spec }) => features.DRAPartitionableDevices || !isForPartitions(spec, features))
      .toSorted((a, b) => compareText(a.metadata.name, b.metadata.name));
    this.objects = objects;
    this.features = features;
    this.revision = revisionOf(objects);
    this.slicesByNode = groupBy(slices, ({ spec }) => spec.nodeName ?? '');
    this.slicesByPool = groupBy(objects.list('ResourceSlice'), poolIdOf);
    this.faultyCounters = features.showsCountersToEveryNode
      ? [...this.slicesByPool.values()].flatMap(faultyCounterSlices)
      : [];
  }

  poolsOf(node: Node): NodePools {
    const known = this.known[node.index];
    if (known && known.object === node.object) return known.pools;
    // Filled up to the index, since an array with far gaps becomes a slow dictionary.
    while (this.known.length < node.index) this.known.push(undefined);
    return (this.known[node.index] = { object: node.object, pools: this.gather(node) }).pools;
  }

  /** By node index, the `number` of each node's pools. It holds for one `cacheGeneration`. */
  poolNumbers(cluster: Cluster): Int32Array {
    const { slots, cacheGeneration: generation } = cluster;
    if (this.numbers?.generation !== generation)
      this.numbers = { generation, byNode: Int32Array.from(slots, (node) => (node ? this.poolsOf(node).number : 0)) };
    return this.numbers.byNode;
  }

  private gather(node: Node): NodePools {
    const shared = (this.slicesByNode.get('') ?? []).filter(({ spec }) =>
      spec.perDeviceNodeSelection ? spec.devices?.some((device) => reaches(device, node)) : reaches(spec, node),
    );
    const seen = new Set([...(this.slicesByNode.get(node.name) ?? []), ...shared, ...this.faultyCounters]);
    const keys: string[] = [];
    const pools: Pool[] = [];
    for (const all of groupBy(seen, poolIdOf).values()) {
      const slices = latestGeneration(all).sort((a, b) => compareText(a.metadata.name, b.metadata.name));
      const key = slices.map((slice) => reachKey(slice, node)).join();
      const pool = getOrCreate(this.pools, key, () => this.buildPool(key, slices, node));
      keys.push(key);
      if (pool) pools.push(pool);
    }
    const number = this.nodePools.size;
    return getOrCreate(this.nodePools, keys.join(), () => ({ number, pools: inAllocationOrder(pools) }));
  }

  private buildPool(key: string, reaching: readonly ResourceSlice[], node: Node): Pool | null {
    const { features } = this;
    const id = poolIdOf(reaching[0]!);
    const { name, resourceSliceCount } = reaching[0]!.spec.pool;
    const whole = wholePool(reaching, this.slicesByPool.get(id)!, features);
    if (!whole) return null;
    const isIncomplete = whole.length !== resourceSliceCount;
    if (isIncomplete && features.validatesWholePools)
      return { id, name, key, isIncomplete, fault: undefined, devices: [] };

    const ofPool =
      features.validatesWholePools && features.DRAPartitionableDevices ? sharedCountersOf(whole) : undefined;
    const fault = duplicateDeviceIn(reaching) ?? (ofPool && counterFaultIn(whole, ofPool));
    const devices = fault ? [] : reaching.flatMap((slice) => this.devicesIn(slice, node, ofPool));
    return { id, name, key, isIncomplete, fault, devices };
  }

  private devicesIn(slice: ResourceSlice, node: Node, ofPool: SharedCounters | undefined): Device[] {
    const { features, objects } = this;
    const { driver, devices = [], perDeviceNodeSelection } = slice.spec;
    const pool = poolIdOf(slice);
    const rules = appliedTaintRules(objects, features);
    let counters = ofPool;
    return devices
      .filter((spec) => !perDeviceNodeSelection || reaches(spec, node))
      .map((spec) => ({
        driver,
        pool,
        spec,
        slice,
        taints: features.DRADeviceTaints ? taintsOf(spec, slice, rules, objects) : [],
        counters: spec.consumesCounters && (counters ??= sharedCountersOf([slice])),
      }));
  }
}

function isForPartitions(spec: ResourceSlice['spec'], features: Features): boolean {
  return !!spec.perDeviceNodeSelection || (features.validatesWholePools && !!spec.sharedCounters);
}

/** Equal for nodes that can use the same devices of a slice. */
function reachKey({ metadata, spec }: ResourceSlice, node: Node): string {
  if (!spec.perDeviceNodeSelection) return metadata.name;
  return `${metadata.name} ${spec.devices?.map((device) => Number(reaches(device, node))).join('')}`;
}
