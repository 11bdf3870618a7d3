// Reads the JSON of the extender protocol as Go's decoder does.
import { isMapping, type Value } from '../../documents/document.ts';

/** Keys match in any letter case, and the last match wins. A null counts as absent. */
export function fieldOf(object: unknown, name: string): Value | undefined {
  if (!isMapping(object)) return undefined;
  const key = Object.keys(object).findLast((each) => each.toLowerCase() === name.toLowerCase());
  return key === undefined ? undefined : (object[key] ?? undefined);
}

/** The items of a NodeList. Undefined for any other value. */
export function itemsOf(list: unknown): Value[] | undefined {
  const items = fieldOf(list, 'items') ?? [];
  return isMapping(list) && Array.isArray(items) ? items : undefined;
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

export function isTextMap(value: unknown): value is Record<string, string> {
  return isMapping(value) && Object.values(value).every((item) => typeof item === 'string');
}
