// Matches resourceslice/tracker/tracker.go in k8s.io/dynamic-resource-allocation.
import type { ObjectStore } from '../../cluster/object-store.ts';
import type { Features } from '../../kube/features.ts';
import type { DeviceSpec, DeviceTaintRule, ResourceSlice } from '../../kube/objects/devices.ts';
import type { Taint } from '../../kube/objects/node.ts';
import type { Toleration } from '../../kube/objects/pod.ts';
import { isHardTaint, tolerates } from '../../kube/taints.ts';
import { selectorOf } from './cel/selector.ts';
import type { Device } from './device.ts';

export function appliedTaintRules(objects: ObjectStore, features: Features): readonly DeviceTaintRule[] {
  const isOn = features.DRADeviceTaints && (features.DRADeviceTaintRules || !features.gatesDeviceTaintRules);
  return isOn ? objects.list('DeviceTaintRule') : [];
}

/** A device's own taints, and those of the rules that select it. */
export function taintsOf(
  device: DeviceSpec,
  { spec: { driver, pool } }: ResourceSlice,
  rules: readonly DeviceTaintRule[],
  objects: ObjectStore,
): readonly Taint[] {
  const selecting = rules.filter(({ spec: { deviceSelector: wanted } }) => {
    if (!wanted || (wanted.driver ?? driver) !== driver || (wanted.pool ?? pool.name) !== pool.name) return false;
    if ((wanted.device ?? device.name) !== device.name) return false;
    const ofClass = wanted.deviceClassName ? objects.get('DeviceClass', wanted.deviceClassName)?.spec : {};
    const selectors = [...(ofClass?.selectors ?? []), ...(wanted.selectors ?? [])];
    return ofClass && selectors.every(({ cel }) => selectorOf(cel.expression).test(driver, device) === true);
  });
  return [...(device.taints ?? []), ...selecting.map(({ spec }) => spec.taint)];
}

export function untoleratedTaint({ taints }: Device, tolerations?: readonly Toleration[]): Taint | undefined {
  return taints.find((taint) => isHardTaint(taint) && !tolerates(tolerations, taint));
}
