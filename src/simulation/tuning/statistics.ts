import { sumOf } from '../../base/collections.ts';

/** The 99th percentile of the normal distribution. */
const Z = 2.326;
/** Sums of the same amounts in another order can differ by this share. */
const ROUNDING = 1e-9;

export function meanOf(values: readonly number[]): number {
  return sumOf(values, Number) / values.length;
}

/** The standard deviation of a sample; 0 for a single value. */
export function deviationOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(sumOf(values, (value) => (value - mean) ** 2) / Math.max(1, values.length - 1));
}

/** A paired, one-sided t-test at 1%. The two lists are of runs with the same seeds. A lone pair is taken to be exact. */
export function isSurelyHigher(higher: readonly number[], lower: readonly number[]): boolean {
  const rises = higher.map((value, index) => value - lower[index]!);
  const error = deviationOf(rises) / Math.sqrt(rises.length);
  const margin = error > 0 ? error * studentQuantile(rises.length - 1) : 0;
  return meanOf(rises) > margin + ROUNDING * Math.abs(meanOf(lower));
}

/** By the Cornish-Fisher expansion, which is within 1% from four degrees of freedom. */
function studentQuantile(degrees: number): number {
  return (
    Z +
    (Z ** 3 + Z) / (4 * degrees) +
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * degrees ** 2) +
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / (384 * degrees ** 3)
  );
}
