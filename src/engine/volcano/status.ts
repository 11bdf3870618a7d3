import type { Condition } from '../../kube/objects/meta.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';
import { formatTime } from '../../kube/time.ts';
import type { GroupCondition, GroupState } from './result.ts';

/** Returns the PodGroup with the status that a cycle gave it. If the status is unchanged, returns the same object. */
export function withStatus(
  { object, phase, running, succeeded, failed, condition, cause }: GroupState,
  now: number,
): PodGroup | undefined {
  if (!object || cause?.gate === 'no-queue') return object;
  const { status: old = {} } = object;
  const conditions = condition ? withCondition(old.conditions ?? [], condition, now) : old.conditions;
  const isSame =
    old.phase === phase &&
    (old.running ?? 0) === running &&
    (old.succeeded ?? 0) === succeeded &&
    (old.failed ?? 0) === failed &&
    old.conditions === conditions;
  return isSame ? object : { ...object, status: { phase, running, succeeded, failed, conditions } };
}

/** Replaces the condition of the same type. As in Volcano, a condition of the other type is left unchanged. */
function withCondition(
  conditions: readonly Condition[],
  { type, reason, message }: GroupCondition,
  now: number,
): readonly Condition[] {
  const old = conditions.find((each) => each.type === type);
  if (old?.status === 'True' && old.reason === reason && (old.message ?? '') === message) return conditions;
  const fresh = { type, status: 'True', reason, lastTransitionTime: formatTime(now), ...(message && { message }) };
  return old ? conditions.map((each) => (each === old ? fresh : each)) : [...conditions, fresh];
}
