import { getOrCreate } from '../../base/collections.ts';
import { closest } from '../../base/suggest.ts';
import { normalizeObject } from './normalize.ts';

export interface Misspelling {
  written: string;
  meant: string;
}

/**
 * The keys of a sound object that nothing reads, and that resemble a missing key that is read. The shapes know only
 * a part of the API, so they are watched at work rather than asked for a list. Too slow for a whole cluster.
 */
export function misspellingsIn(object: unknown): Misspelling[] {
  const asked = new Map<object, Set<string>>();
  const watch = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const keys = getOrCreate(asked, value, () => new Set());
    return new Proxy(value, {
      get(target, key) {
        if (typeof key === 'string') keys.add(key);
        return watch(Reflect.get(target, key));
      },
    });
  };
  normalizeObject(watch(object));
  return [...asked].flatMap(([mapping, keys]) => {
    const missing = [...keys].filter((key) => !(key in mapping));
    const unread = Array.isArray(mapping) ? [] : Object.keys(mapping).filter((key) => !keys.has(key));
    return unread.flatMap((written) => {
      const meant = closest(written, missing);
      return meant ? [{ written, meant }] : [];
    });
  });
}
