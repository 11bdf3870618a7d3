import { ownValue } from '../base/collections.ts';
import type { ResourceList } from './objects/meta.ts';

/** Quantities are held exactly, in billionths of a unit: the finest step that Kubernetes keeps. */
const NANO = 10n ** 9n;
const MAX_INT64 = 2n ** 63n - 1n;
/** Far past any real amount, and small enough to compute at once. */
const MAX_EXPONENT = 1000;
const MAX_LENGTH = 1000;

const SYNTAX = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/;
const DECIMAL_EXPONENTS: Record<string, number> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

/** The amount in billionths, rounded away from zero as Go does; undefined if `text` is not a quantity. */
export function parseQuantity(text: string): bigint | undefined {
  const parts = text && text.length <= MAX_LENGTH ? SYNTAX.exec(text) : null;
  if (!parts) return undefined;
  const [, sign, whole = '', fraction = '', binary, decimal, power] = parts;
  const exponent = decimal ? DECIMAL_EXPONENTS[decimal]! : Number(power ?? 0);
  if (Math.abs(exponent) > MAX_EXPONENT) return undefined;
  // Go reads a suffix without digits as zero, unless the suffix is outside the range of its 64-bit arithmetic.
  if (!whole && !fraction && (binary === 'P' || binary === 'E' || exponent < -9)) return undefined;

  let amount = BigInt(whole + fraction);
  if (binary) amount <<= BigInt(10 * ('KMGTPE'.indexOf(binary) + 1));
  const shift = 9 + exponent - fraction.length;
  amount = shift >= 0 ? amount * 10n ** BigInt(shift) : divideUp(amount, 10n ** BigInt(-shift));
  if (binary && amount > MAX_INT64 * NANO) amount = MAX_INT64 * NANO;
  return sign === '-' ? -amount : amount;
}

const LONGEST_EXACT = 10n ** BigInt(MAX_LENGTH - 1);

/** Text that `parseQuantity` reads back as exactly `nanos`. A sum that is too long for it gives the highest exponent. */
export function exactQuantity(nanos: bigint): string {
  if (nanos >= LONGEST_EXACT) return `1e${MAX_EXPONENT}`;
  if (nanos % NANO === 0n) return String(nanos / NANO);
  return nanos % 1_000_000n === 0n ? `${nanos / 1_000_000n}m` : `${nanos}n`;
}

/** Exactly `nanos`, as a person would write it. `resource` may have a quota's prefix, as `requests.memory` has. */
export function formatQuantity(resource: string, nanos: bigint): string {
  if (nanos === 0n || !/(memory|storage|hugepages-.+)$/.test(resource)) return exactQuantity(nanos);
  for (const [base, suffixes] of [
    [1024n, ['Ki', 'Mi', 'Gi', 'Ti', 'Pi']],
    [1000n, ['k', 'M', 'G', 'T', 'P']],
  ] as const) {
    const unitOf = (index: number): bigint => base ** BigInt(index + 1) * NANO;
    const index = suffixes.findLastIndex((_, each) => nanos % unitOf(each) === 0n);
    // 5G is a whole number of Ki too.
    if (index > 0 || (index === 0 && nanos % (1_000_000n * NANO) !== 0n))
      return `${nanos / unitOf(index)}${suffixes[index]}`;
  }
  return exactQuantity(nanos);
}

const parsed = new Map<string, bigint>();

/** `parseQuantity` with a memory: a cluster repeats a few quantities a great many times. */
export function parseQuantityCached(text: string): bigint | undefined {
  let nanos = parsed.get(text);
  if (nanos === undefined) {
    nanos = parseQuantity(text);
    if (parsed.size >= 50_000) parsed.clear();
    if (nanos !== undefined) parsed.set(text, nanos);
  }
  return nanos;
}

/** `parseQuantity` for text that has been validated. Absent counts as zero. */
export function nanosOf(text: string | undefined): bigint {
  const nanos = text === undefined ? 0n : parseQuantityCached(text);
  if (nanos === undefined) throw new RangeError(`${JSON.stringify(text)} is not a quantity`);
  return nanos;
}

/** 0 for a resource that the list lacks. */
export function nanosIn(list: ResourceList | undefined, resource: string): bigint {
  return nanosOf(ownValue(list ?? {}, resource));
}

/** The amount as schedulers count it, rounded up: millicores for cpu, whole units for the rest. */
export function schedulerAmount(resource: string, nanos: bigint): bigint {
  return divideUp(nanos, resource === 'cpu' ? 1_000_000n : NANO);
}

function divideUp(amount: bigint, divisor: bigint): bigint {
  return (amount + (amount < 0n ? 1n - divisor : divisor - 1n)) / divisor;
}

export function isMeasuredInBytes(resource: string): boolean {
  return ['memory', 'ephemeral-storage', 'storage'].includes(resource) || resource.startsWith('hugepages-');
}

const ROUNDINGS = { nearest: Math.round, down: Math.floor, up: Math.ceil };

/** A scheduler amount for people to read, to about three figures: `250m`, `1.5`, `7.25Gi`. */
export function formatAmount(resource: string, amount: number, rounding: keyof typeof ROUNDINGS = 'nearest'): string {
  const inUnits = (unit: number, suffix: string): string => {
    const steps = Math.abs(amount) >= 100 * unit ? 1 : Math.abs(amount) >= 10 * unit ? 10 : 100;
    return `${ROUNDINGS[rounding]((amount * steps) / unit) / steps}${suffix}`;
  };
  if (resource === 'cpu') return amount !== 0 && Math.abs(amount) < 1000 ? inUnits(1, 'm') : inUnits(1000, '');
  const power = isMeasuredInBytes(resource)
    ? Math.min(6, Math.floor(Math.log2(Math.max(1, Math.abs(amount))) / 10))
    : 0;
  return inUnits(1024 ** power, power ? `${'KMGTPE'[power - 1]}i` : '');
}
