// Matches structured/internal/experimental/pools_experimental.go in k8s.io/dynamic-resource-allocation.
import { compareText } from '../../base/collections.ts';
import type { Features } from '../../kube/features.ts';
import type { ResourceSlice } from '../../kube/objects/devices.ts';
import { sharedCountersOf, type Device, type SharedCounters } from './device.ts';

/** A pool as one node sees it. */
export interface Pool {
  /** `driver/pool`. */
  readonly id: string;
  readonly name: string;
  /** Equal for nodes that see the same of it. */
  readonly key: string;
  /** Some of its slices are missing, as while its driver publishes them. */
  readonly isIncomplete: boolean;
  /** Why it is not valid, if so. */
  readonly fault: string | undefined;
  /** In the order in which they are tried. */
  readonly devices: readonly Device[];
}

export function poolIdOf({ spec }: ResourceSlice): string {
  return `${spec.driver}/${spec.pool.name}`;
}

export function latestGeneration(slices: readonly ResourceSlice[]): ResourceSlice[] {
  const latest = slices.reduce((most, { spec }) => Math.max(most, spec.pool.generation), -Infinity);
  return slices.filter(({ spec }) => spec.pool.generation === latest);
}

/**
 * The slices that make up a pool, given the latest of those that reach a node. Up to 1.34 no others are looked at.
 * Undefined if the pool has moved on to a generation that does not reach the node.
 */
export function wholePool(
  reaching: readonly ResourceSlice[],
  all: readonly ResourceSlice[],
  features: Features,
): readonly ResourceSlice[] | undefined {
  const { generation, resourceSliceCount } = reaching[0]!.spec.pool;
  if (!features.validatesWholePools || reaching.length === resourceSliceCount) return reaching;
  const latest = latestGeneration(all);
  return latest[0]!.spec.pool.generation === generation ? latest : undefined;
}

export function duplicateDeviceIn(slices: readonly ResourceSlice[]): string | undefined {
  const name = firstRepeat(slices.flatMap(({ spec }) => spec.devices ?? []));
  return name && `duplicate device name ${name}`;
}

export function counterFaultIn(slices: readonly ResourceSlice[], counters: SharedCounters): string | undefined {
  const repeated = firstRepeat(slices.flatMap(({ spec }) => spec.sharedCounters ?? []));
  if (repeated) return `duplicate counter set name ${repeated}`;
  for (const amounts of counters.consumption.values())
    for (const name of amounts.keys()) if (!counters.total.has(name)) return `counter ${name} not found`;
  return undefined;
}

/** The slices with counters of a pool that is incomplete, or whose counters are not valid. */
export function faultyCounterSlices(all: readonly ResourceSlice[]): ResourceSlice[] {
  const slices = latestGeneration(all);
  const withCounters = slices.filter(({ spec }) => spec.sharedCounters);
  if (withCounters.length === 0) return [];
  const isComplete = slices.length === slices[0]!.spec.pool.resourceSliceCount;
  return isComplete && !counterFaultIn(slices, sharedCountersOf(slices)) ? [] : withCounters;
}

/**
 * By driver and name, and those whose devices make a pod wait come last. Before 1.36 the order is otherwise random, so
 * this is one of those that the real scheduler may take.
 */
export function inAllocationOrder(pools: readonly Pool[]): Pool[] {
  const waits = ({ devices }: Pool): number => Number(devices.some(({ spec }) => spec.bindingConditions));
  const driverOf = ({ id, name }: Pool): string => id.slice(0, -name.length - 1);
  return pools.toSorted(
    (a, b) => waits(a) - waits(b) || compareText(driverOf(a), driverOf(b)) || compareText(a.name, b.name),
  );
}

function firstRepeat(items: readonly { name: string }[]): string | undefined {
  const seen = new Set<string>();
  return items.find(({ name }) => seen.size === seen.add(name).size)?.name;
}
