// Matches structured/internal/experimental/consumable_capacity.go in k8s.io/dynamic-resource-allocation.
import type { DeviceCapacity, DeviceSpec, ExactDeviceRequest } from '../../kube/objects/devices.ts';
import { nanosOf, schedulerAmount } from '../../kube/quantity.ts';

const NANO = 10n ** 9n;

/** By the name of a capacity, in billionths. */
export type CapacityAmounts = ReadonlyMap<string, bigint>;

/** What a request would take of a device. Undefined if the device could not give that even if it were unused. */
export function consumptionOf(request: ExactDeviceRequest, { capacity = {} }: DeviceSpec): CapacityAmounts | undefined {
  const wanted = request.capacity?.requests ?? {};
  for (const name in wanted) if (!Object.hasOwn(capacity, name)) return undefined;
  const amounts = new Map<string, bigint>();
  for (const [name, offered] of Object.entries(capacity)) {
    const amount = Object.hasOwn(wanted, name)
      ? roundedUp(nanosOf(wanted[name]), offered.requestPolicy)
      : nanosOf(offered.requestPolicy?.default ?? offered.value);
    if (amount === undefined || amount > nanosOf(offered.value)) return undefined;
    amounts.set(name, amount);
  }
  return amounts;
}

/** To the next amount that the policy allows. Undefined if there is none. */
function roundedUp(amount: bigint, policy: DeviceCapacity['requestPolicy']): bigint | undefined {
  if (policy?.validValues) return policy.validValues.map(nanosOf).find((valid) => valid >= amount);
  if (!policy?.validRange) return amount;
  const { min, max, step } = policy.validRange;
  // Steps are counted in whole units.
  const whole = (nanos: bigint): bigint => schedulerAmount('', nanos);
  const [from, by] = [whole(nanosOf(min)), whole(nanosOf(step))];
  const stepped = by > 0n ? (from + ((whole(amount) - from + by - 1n) / by) * by) * NANO : amount;
  const rounded = amount < nanosOf(min) ? nanosOf(min) : stepped;
  return max !== undefined && rounded > nanosOf(max) ? undefined : rounded;
}
