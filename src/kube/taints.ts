import type { Taint } from './objects/node.ts';
import type { Toleration } from './objects/pod.ts';

export function tolerates(tolerations: readonly Toleration[] | undefined, taint: Taint): boolean {
  return (tolerations ?? []).some(
    ({ key, operator, value, effect }) =>
      (!effect || effect === taint.effect) &&
      (!key || key === taint.key) &&
      (operator === 'Exists' || ((!operator || operator === 'Equal') && (value ?? '') === (taint.value ?? ''))),
  );
}

/** Whether a toleration compares numbers, for `key` or for any key. `tolerates` never matches such a toleration. */
export function hasNumericToleration(tolerations: readonly Toleration[] | undefined, key?: string): boolean {
  return (tolerations ?? []).some(
    (each) => (each.operator === 'Gt' || each.operator === 'Lt') && (key === undefined || each.key === key),
  );
}

/** NoSchedule and NoExecute keep a pod off a node; PreferNoSchedule only lowers its score. */
export function isHardTaint({ effect }: Taint): boolean {
  return effect === 'NoSchedule' || effect === 'NoExecute';
}

export function untoleratedHardTaints(
  taints: readonly Taint[],
  tolerations: readonly Toleration[] | undefined,
): Taint[] {
  return taints.filter((taint) => isHardTaint(taint) && !tolerates(tolerations, taint));
}

/** As `kubectl taint` writes it: `key=value:Effect`. */
export function formatTaint({ key, value, effect }: Taint): string {
  return `${key}${value ? `=${value}` : ''}:${effect}`;
}
