// The values of a selector, as cel-js holds them: an int is a bigint, a double a number, a map a Map or a plain object.
import type { CostMeter } from './cost.ts';

/** A type that Kubernetes adds to CEL. */
export abstract class Opaque {
  /** `other` is of the same class. */
  abstract equals(other: this): boolean;
}

export function entriesOf(collection: unknown): [unknown, unknown][] {
  if (Array.isArray(collection)) return collection.map((item, index) => [BigInt(index), item]);
  if (collection instanceof Map) return [...(collection as Map<unknown, unknown>)];
  if (isPlain(collection)) return Object.entries(collection);
  throw new Error('no such overload');
}

export function isMap(value: unknown): value is object {
  return value instanceof Map || isPlain(value);
}

/** Undefined if the map has no such key. */
export function lookUp(map: object, key: unknown): unknown {
  if (map instanceof Map) return map.get(key);
  return Object.hasOwn(map, String(key)) ? Reflect.get(map, String(key)) : undefined;
}

/** CEL's equality: numbers compare by value whatever their types, and other values of different types are unequal. */
export function equal(a: unknown, b: unknown, meter: CostMeter): boolean {
  if (a instanceof Opaque) return b instanceof Opaque && a.constructor === b.constructor && a.equals(b);
  if (Array.isArray(a)) {
    meter.spend(a.length / 10);
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => equal(item, b[i], meter));
  }
  if (isMap(a)) {
    const entries = entriesOf(a);
    meter.spend(entries.length / 10);
    return (
      isMap(b) &&
      entries.length === entriesOf(b).length &&
      entries.every(([key, value]) => equal(value, lookUp(b, key), meter))
    );
  }
  if (a instanceof Uint8Array) return b instanceof Uint8Array && Buffer.compare(a, b) === 0;
  if (isOptional(a))
    return isOptional(b) && a.hasValue() === b.hasValue() && (!a.hasValue() || equal(a.value(), b.value(), meter));
  // This unwraps unsigned integers, times and durations.
  const [left, right] = [a?.valueOf(), b?.valueOf()];
  return isNumber(left) && isNumber(right) ? compare(left, right) === 0 : left === right;
}

/** For two numbers, strings or booleans. */
export function compare(a: unknown, b: unknown): number {
  const [left, right] = [a?.valueOf(), b?.valueOf()] as [number, number];
  if (typeof left === 'object' || (typeof left !== typeof right && !(isNumber(left) && isNumber(right))))
    throw new Error('no such overload');
  return left < right ? -1 : left > right ? 1 : 0;
}

function isNumber(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

function isPlain(value: unknown): value is object {
  return typeof value === 'object' && value?.constructor === Object;
}

function isOptional(value: unknown): value is { hasValue(): boolean; value(): unknown } {
  return Object.prototype.toString.call(value) === '[object optional]';
}
