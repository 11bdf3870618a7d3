import type { Counters, DeviceAttribute, DeviceSpec, ResourceSlice } from '../../kube/objects/devices.ts';
import type { Taint } from '../../kube/objects/node.ts';
import { ownValue } from '../../base/collections.ts';
import { nanosOf } from '../../kube/quantity.ts';

/** One entry of a ResourceSlice. */
export interface Device {
  readonly driver: string;
  /** `driver/pool`. */
  readonly pool: string;
  readonly spec: DeviceSpec;
  readonly slice: ResourceSlice;
  /** Its own, and those that DeviceTaintRules give it. */
  readonly taints: readonly Taint[];
  /** For a partition: the counters that it draws on. */
  readonly counters: SharedCounters | undefined;
}

/** By `set/counter`, in billionths. */
export type CounterAmounts = ReadonlyMap<string, bigint>;

/** The counter sets of a pool, or up to 1.34 those of a slice. */
export interface SharedCounters {
  readonly total: CounterAmounts;
  /** What each device takes of them, by its name. */
  readonly consumption: ReadonlyMap<string, CounterAmounts>;
}

export function sharedCountersOf(slices: readonly ResourceSlice[]): SharedCounters {
  const amounts = (set: string, counters: Counters = {}): [string, bigint][] =>
    Object.entries(counters).map(([name, { value }]) => [`${set}/${name}`, nanosOf(value)]);
  const sets = slices.flatMap(({ spec }) => spec.sharedCounters ?? []);
  const consumption = new Map<string, CounterAmounts>();
  for (const { name, consumesCounters } of slices.flatMap(({ spec }) => spec.devices ?? [])) {
    const taken = consumesCounters?.flatMap(({ counterSet, counters }) => amounts(counterSet, counters));
    if (taken) consumption.set(name, new Map(taken));
  }
  return { total: new Map(sets.flatMap(({ name, counters }) => amounts(name, counters))), consumption };
}

/** `driver/pool/device`. */
export function idOf({ pool, spec }: Device): string {
  return `${pool}/${spec.name}`;
}

/** Equal for values of the same type and value. A device may leave its driver's domain out of an attribute's name. */
export function attributeOf({ driver, spec: { attributes = {} } }: Device, name: string): string | undefined {
  const value: DeviceAttribute | undefined =
    ownValue(attributes, name) ??
    (name.startsWith(`${driver}/`) ? ownValue(attributes, name.slice(driver.length + 1)) : undefined);
  if (!value) return undefined;
  if (value.string !== undefined) return `string ${value.string}`;
  return value.version === undefined ? String(value.int ?? value.bool) : `version ${value.version}`;
}
