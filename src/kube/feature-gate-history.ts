import type { Release } from './release.ts';

/** `alpha` is off and `beta` is on by default. `on` and `off` are stable or deprecated, but can still be set. */
export type GateState = 'alpha' | 'beta' | 'beta off' | 'on' | 'off' | 'locked on' | 'locked off' | 'removed';

/** Kubernetes' feature gates, each with the releases in which its state changed. */
export const GATE_HISTORY: Readonly<Record<string, Readonly<Record<Release, GateState>>>> = {
  DRAAdminAccess: { 32: 'alpha', 34: 'beta', 36: 'locked on' },
  DRAConsumableCapacity: { 34: 'alpha', 36: 'beta' },
  DRADeviceBindingConditions: { 34: 'alpha', 36: 'beta' },
  DRADeviceTaintRules: { 35: 'alpha', 36: 'beta off', 37: 'on' },
  DRADeviceTaints: { 33: 'alpha', 36: 'beta', 37: 'on' },
  DRAExtendedResource: { 34: 'alpha', 36: 'beta', 37: 'locked on' },
  DRAPartitionableDevices: { 33: 'alpha', 36: 'beta' },
  DRAPrioritizedList: { 33: 'alpha', 34: 'beta', 36: 'on', 37: 'locked on' },
  DRAResourceClaimDeviceStatus: { 32: 'alpha', 33: 'beta', 37: 'locked on' },
  DRASchedulerFilterTimeout: { 34: 'beta' },
  DynamicResourceAllocation: { 26: 'alpha', 32: 'beta off', 34: 'on', 35: 'locked on' },
  NodeDeclaredFeatures: { 35: 'alpha', 36: 'beta', 37: 'locked on' },
  StorageCapacityScoring: { 33: 'alpha', 37: 'beta' },
  VolumeCapacityPriority: { 21: 'alpha', 33: 'removed' },
};
