// The devices of each class as a resource of a summary: how many there are, are held, and are stranded.
import { getOrCreate, groupBy, sumOf } from '../base/collections.ts';
import { CLAIMS } from '../cluster/claim-index.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { ObjectIndex, ObjectStore } from '../cluster/object-store.ts';
import type { Pod } from '../cluster/pod.ts';
import { resourceClaimsOf } from '../cluster/pod-claims.ts';
import { amountOf } from '../cluster/resources.ts';
import { selectorOf } from '../engine/devices/cel/selector.ts';
import { CLASS_BY_RESOURCE } from '../engine/devices/extended-resources.ts';
import { latestGeneration, poolIdOf } from '../engine/devices/pools.ts';
import { DEVICE_CLASS_PREFIX, type DeviceClass } from '../kube/objects/devices.ts';

export type Measure = 'allocatable' | 'requested' | 'stranded';

/** One resource, in the scheduler's units. */
export interface Measured {
  sums: Record<Measure, number>;
  /** By node index. */
  columns: Record<Measure, Float64Array>;
}

interface Member {
  pool: string;
  name: string;
  /** Undefined for a device that several nodes can use. It counts in the sums, and on no node. */
  nodeName: string | undefined;
}

const MEMBERS: ObjectIndex<'ResourceSlice', WeakMap<DeviceClass, readonly Member[]>> = {
  kind: 'ResourceSlice',
  build: () => new WeakMap(),
};

/**
 * Adds each class that has devices. One with an `extendedResourceName` goes by that name, and counts on the nodes whose
 * device plugin has none. Any other goes by `deviceclass/NAME`.
 */
export function addDeviceTotals(cluster: Cluster, resources: Map<string, Measured>): void {
  const { objects } = cluster;
  if (objects.count('ResourceSlice') === 0) return;
  for (const deviceClass of objects.list('DeviceClass')) {
    const { metadata, spec } = deviceClass;
    const members = getOrCreate(objects.indexed(MEMBERS), deviceClass, () => membersOf(objects, deviceClass));
    if (members.length === 0) continue;
    const isNamed = objects.indexed(CLASS_BY_RESOURCE).get(spec.extendedResourceName ?? '') === metadata.name;
    const name = isNamed ? spec.extendedResourceName! : `deviceclass/${metadata.name}`;
    resources.delete(DEVICE_CLASS_PREFIX + metadata.name);
    resources.set(name, measure(cluster, members, typicalPodOf(cluster, deviceClass), resources.get(name)));
  }
}

function membersOf(objects: ObjectStore, { spec: { selectors = [] } }: DeviceClass): Member[] {
  return [...groupBy(objects.list('ResourceSlice'), poolIdOf)].flatMap(([pool, slices]) =>
    latestGeneration(slices).flatMap(({ spec: { driver, devices = [], nodeName } }) =>
      devices
        .filter((device) => selectors.every(({ cel }) => selectorOf(cel.expression).test(driver, device) === true))
        .map((device) => ({ pool, name: device.name, nodeName: nodeName ?? device.nodeName })),
    ),
  );
}

function measure(cluster: Cluster, members: readonly Member[], typical: TypicalPod, ofPlugins?: Measured): Measured {
  const claims = cluster.objects.indexed(CLAIMS);
  const fromPlugins = (index: number): boolean => (ofPlugins?.columns.allocatable[index] ?? 0) > 0;
  const column = (of: Measure): Float64Array =>
    Float64Array.from(cluster.slots, (_, index) => (fromPlugins(index) ? ofPlugins!.columns[of][index]! : 0));
  const [allocatable, requested, stranded] = [column('allocatable'), column('requested'), column('stranded')];
  const shared = { allocatable: 0, requested: 0, stranded: 0 };
  for (const { pool, name, nodeName } of members) {
    const held = Number(claims.holdersIn(pool)?.has(name) ?? false);
    const index = nodeName === undefined ? undefined : cluster.node(nodeName)?.index;
    if (nodeName === undefined) {
      shared.allocatable++;
      shared.requested += held;
    } else if (index !== undefined && !fromPlugins(index)) {
      allocatable[index]!++;
      requested[index]! += held;
    }
  }

  const { cpu, memory, pods } = cluster.resources;
  const needs = [[cpu, typical.cpu] as const, [memory, typical.memory] as const, [pods, 1] as const];
  for (const { index } of typical.devices > 0 ? cluster.nodes : []) {
    const free = allocatable[index]! - requested[index]!;
    const isFull = needs.some(
      ([resource, amount]) => amount > resource.allocatable[index]! - resource.requested[index]!,
    );
    if (!fromPlugins(index) && (isFull || typical.devices > free)) stranded[index] = free;
  }
  const columns = { allocatable, requested, stranded };
  const sum = (of: Measure): number => shared[of] + sumOf(columns[of], (amount) => amount);
  return { columns, sums: { allocatable: sum('allocatable'), requested: sum('requested'), stranded: sum('stranded') } };
}

/** The medians among the pods that ask for devices of one class. */
type TypicalPod = Record<'devices' | 'cpu' | 'memory', number>;

function typicalPodOf({ objects, pods, resources }: Cluster, { metadata, spec }: DeviceClass): TypicalPod {
  const names = [spec.extendedResourceName, DEVICE_CLASS_PREFIX + metadata.name];
  const countFor = (pod: Pod): number => {
    const claims = resourceClaimsOf(objects, pod);
    const requests = 'problem' in claims ? [] : claims.flatMap((claim) => claim.spec.devices?.requests ?? []);
    const preferred = requests.map(({ exactly, firstAvailable }) => exactly ?? firstAvailable![0]!);
    return (
      sumOf(preferred, ({ deviceClassName, count = 1 }) => (deviceClassName === metadata.name ? count : 0)) +
      sumOf(pod.requests, ({ resource, amount }) => (names.includes(resource.name) ? amount : 0))
    );
  };
  const counts = new Map<Pod['signature'], number>();
  const asking = pods
    .values()
    .filter((pod) => !pod.isFinished && getOrCreate(counts, pod.signature, () => countFor(pod)) > 0);
  const median = (of: (pod: Pod) => number): number =>
    Float64Array.from(asking, of).sort()[(asking.length - 1) >> 1] ?? 0;
  return {
    devices: median((pod) => counts.get(pod.signature)!),
    cpu: median((pod) => amountOf(pod.requests, resources.cpu)),
    memory: median((pod) => amountOf(pod.requests, resources.memory)),
  };
}
