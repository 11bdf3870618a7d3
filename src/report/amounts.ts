// Also bundled into the HTML page, so nothing here may need Node.
import { formatCount } from '../base/text.ts';
import { formatAmount, isMeasuredInBytes } from '../kube/quantity.ts';

/** An amount of a summary, where cpu is in cores. */
export function formatTotal(resource: string, amount: number): string {
  if (isMeasuredInBytes(resource)) return formatAmount(resource, amount);
  return formatCount(resource === 'cpu' && Math.abs(amount) < 100 ? Math.round(amount * 10) / 10 : Math.round(amount));
}

/** Only nothing is "0%", and only all of it "100%". */
export function formatShare(part: number, whole: number): string {
  if (whole <= 0) return '-';
  const percent = Math.round((100 * part) / whole);
  if (percent === 0 && part > 0) return '<1%';
  return percent === 100 && part < whole ? '>99%' : `${percent}%`;
}

/** "2 → 3", or just "3" if both read the same. */
export function formatShift(before: string, after: string): string {
  return before === after ? after : `${before} → ${after}`;
}
