import { isDeepStrictEqual } from 'node:util';
import { isMapping, type Mapping, type Path, type Value } from './document.ts';

/** The value at `path`; undefined when there is none. */
export function valueAt(root: Value | undefined, path: Path): Value | undefined {
  return path.reduce<Value | undefined>((value, step) => {
    if (typeof step === 'number') return Array.isArray(value) ? value[step] : undefined;
    return isMapping(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

/** The mapping at `path`, or an empty one when something else is there. */
export function mappingAt(root: Value | undefined, path: Path): Mapping {
  const value = valueAt(root, path);
  return isMapping(value) ? value : {};
}

/** The list at `path`, or an empty one when something else is there. */
export function listAt(root: Value | undefined, path: Path): Value[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/** The text at `path`, or '' when something else is there. */
export function textAt(root: Value | undefined, path: Path): string {
  const value = valueAt(root, path);
  return typeof value === 'string' ? value : '';
}

/** A copy of `root` with `value` at `path`, whose parents exist. */
export function withValue(root: Value | undefined, [step, ...rest]: Path, value: Value): Value {
  if (step === undefined) return value;
  const child = withValue(valueAt(root, [step]), rest, value);
  return typeof step === 'number' ? listAt(root, []).with(step, child) : { ...mappingAt(root, []), [step]: child };
}

export function without(mapping: Mapping, ...keys: string[]): Mapping {
  return Object.fromEntries(Object.entries(mapping).filter(([key]) => !keys.includes(key)));
}

/** The order of keys does not count. */
export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  return isDeepStrictEqual(a, b);
}

/** A copy that may be changed: unlike a document's values, no two of its parts are one object. */
export function copyOf<T extends Value>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copyOf(each)])) as T;
}

/** The mapping under `keys`, which is made if it is not there. Changes `root`. */
export function ensureMapping(root: Mapping, ...keys: string[]): Mapping {
  return keys.reduce((parent, key) => (parent[key] = mappingAt(parent, [key])), root);
}
