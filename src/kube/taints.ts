import type { Taint } from './objects/node.ts';
import type { Toleration } from './objects/pod.ts';

/** Without `comparesNumbers`, which stands for the gate TaintTolerationComparisonOperators, Gt and Lt match nothing. */
export function tolerates(
  tolerations: readonly Toleration[] | undefined,
  taint: Taint,
  comparesNumbers = true,
): boolean {
  return (tolerations ?? []).some(
    ({ key, operator, value, effect }) =>
      (!effect || effect === taint.effect) &&
      (!key || key === taint.key) &&
      (operator === 'Gt' || operator === 'Lt'
        ? comparesNumbers && (operator === 'Gt' ? isLess(value, taint.value) : isLess(taint.value, value))
        : operator === 'Exists' || (value ?? '') === (taint.value ?? '')),
  );
}

function isLess(a: string | undefined, b: string | undefined): boolean {
  const [low, high] = [parseInt64(a), parseInt64(b)];
  return low !== undefined && high !== undefined && low < high;
}

/** Only the plain form counts: no plus sign, and no leading zero. */
function parseInt64(text = ''): bigint | undefined {
  const value = /^(0|-?[1-9]\d{0,18})$/.test(text) ? BigInt(text) : undefined;
  return value !== undefined && BigInt.asIntN(64, value) === value ? value : undefined;
}

export function hasNumericToleration(tolerations: readonly Toleration[] | undefined): boolean {
  return (tolerations ?? []).some(({ operator }) => operator === 'Gt' || operator === 'Lt');
}

/** NoSchedule and NoExecute keep a pod off a node; PreferNoSchedule only lowers its score. */
export function isHardTaint({ effect }: Taint): boolean {
  return effect === 'NoSchedule' || effect === 'NoExecute';
}

export function untoleratedHardTaints(
  taints: readonly Taint[],
  tolerations: readonly Toleration[] | undefined,
  comparesNumbers = true,
): Taint[] {
  return taints.filter((taint) => isHardTaint(taint) && !tolerates(tolerations, taint, comparesNumbers));
}

/** As `kubectl taint` writes it: `key=value:Effect`. */
export function formatTaint({ key, value, effect }: Taint): string {
  return `${key}${value ? `=${value}` : ''}:${effect}`;
}
