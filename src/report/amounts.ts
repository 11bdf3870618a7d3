// Also bundled into the HTML page, so nothing here may need Node.
import { formatCount } from '../base/text.ts';
import { formatAmount, isMeasuredInBytes } from '../kube/quantity.ts';

/** An amount of a summary, where cpu is in cores. */
export function formatTotal(resource: string, amount: number): string {
  if (isMeasuredInBytes(resource)) return formatAmount(resource, amount);
  return formatCount(resource === 'cpu' && Math.abs(amount) < 100 ? Math.round(amount * 10) / 10 : Math.round(amount));
}

export function formatShare(part: number, whole: number): string {
  return whole > 0 ? `${Math.round((100 * part) / whole)}%` : '-';
}

/** "2 → 3", or just "3" if both read the same. */
export function formatShift(before: string, after: string): string {
  return before === after ? after : `${before} → ${after}`;
}
