// Matches structured/internal/experimental/constraint.go, and matchAttributeConstraint, in
// k8s.io/dynamic-resource-allocation.
import { getOrCreate } from '../../base/collections.ts';
import type { DeviceConstraint } from '../../kube/objects/devices.ts';
import { attributeOf, type Device } from './device.ts';
import type { Alternative } from './requests.ts';

interface State {
  devices: number;
  /** What `matchAttribute` has settled on. */
  value: string | undefined;
  /** For `distinctAttribute`. Like upstream, it remembers only the last device of each request. */
  lastByRequest: Map<string, string>;
}

/** The constraints of one search, with the devices picked so far. */
export class Constraints {
  private readonly states = new Map<DeviceConstraint, State>();

  /** False, with nothing added, if the device would break one. */
  add(alternative: Alternative, device: Device): boolean {
    const broken = alternative.constraints.findIndex((each) => !this.addTo(each, alternative.parent, device));
    if (broken >= 0) this.remove(alternative, broken);
    return broken < 0;
  }

  /** Takes the last device out of the first `count` of its constraints. */
  remove({ constraints, parent }: Alternative, count = constraints.length): void {
    for (let i = 0; i < count; i++) {
      const state = this.states.get(constraints[i]!)!;
      state.devices--;
      state.lastByRequest.delete(parent);
    }
  }

  private addTo(constraint: DeviceConstraint, request: string, device: Device): boolean {
    const value = attributeOf(device, attributeNameOf(constraint));
    if (value === undefined) return false;
    const state = getOrCreate(this.states, constraint, (): State => ({ devices: 0, value, lastByRequest: new Map() }));
    if (constraint.matchAttribute) {
      if (state.devices > 0 && state.value !== value) return false;
      state.value = value;
    } else {
      if ([...state.lastByRequest.values()].includes(value)) return false;
      state.lastByRequest.set(request, value);
    }
    state.devices++;
    return true;
  }
}

export function attributeNameOf({ matchAttribute, distinctAttribute }: DeviceConstraint): string {
  return matchAttribute ?? distinctAttribute!;
}
