import { isGateOn, type FeatureGates } from './feature-gates.ts';
import { inReleases, type Release, type Releases } from './release.ts';

/** The feature gates that Stowage follows. */
export const FOLLOWED_GATES = [
  'DRAAdminAccess',
  'DRAConsumableCapacity',
  'DRADeviceBindingConditions',
  'DRADeviceTaintRules',
  'DRADeviceTaints',
  'DRAExtendedResource',
  'DRAPartitionableDevices',
  'DRAPrioritizedList',
  'DRAResourceClaimDeviceStatus',
  'DRASchedulerFilterTimeout',
  'DynamicResourceAllocation',
  'NodeDeclaredFeatures',
  'StorageCapacityScoring',
  'VolumeCapacityPriority',
] as const;

export type Gate = (typeof FOLLOWED_GATES)[number];

/** Behaviours that changed with no gate of their own: the releases that have each, and any gate that it needs. */
const BEHAVIOURS = {
  /** Score plugins are handed the Node objects that an extender's filter returned, which come without their pods. */
  scoresNodesFromExtenders: { since: 33 },
  /** The device allocator passes over a pool that is incomplete or invalid, and counters belong to a pool, not a slice. */
  validatesWholePools: { since: 35 },
  /** A class has an implicit extended resource, devices count in resource scores, and init containers reuse them. */
  servesExtendedResourcesFully: { since: 35 },
  /** DeviceTaintRules need the gate DRADeviceTaintRules as well as DRADeviceTaints. */
  gatesDeviceTaintRules: { since: 35 },
  /** A request's next device comes after its last. Earlier, the allocator started again from the first. */
  triesDevicesInOrder: { since: 36 },
  /** A search for devices that runs out of time fails the pod, and not only the node. */
  failsOnDeviceTimeout: { since: 36 },
  /** The error of a device selector names the device, and says how to guard a missing attribute. */
  detailsSelectorErrors: { since: 37 },
  /** DynamicResources scores a node higher the earlier the entries of `firstAvailable` that it can meet. */
  scoresPrioritizedList: { since: 35, gate: 'DRAPrioritizedList' },
} as const satisfies Record<string, Releases & { gate?: Gate }>;

/** All that differs between releases and feature gates in how pods are admitted and placed. Plain data. */
export type Features = Readonly<Record<Gate | keyof typeof BEHAVIOURS, boolean>>;

export function featuresOf(release: Release, gates: FeatureGates = {}): Features {
  const has = (behaviour: Releases & { gate?: Gate }): boolean =>
    inReleases(release, behaviour) && (behaviour.gate === undefined || isGateOn(behaviour.gate, release, gates));
  return Object.fromEntries([
    ...FOLLOWED_GATES.map((name) => [name, isGateOn(name, release, gates)]),
    ...Object.entries(BEHAVIOURS).map(([name, behaviour]) => [name, has(behaviour)]),
  ]) as Features;
}
