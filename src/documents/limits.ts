// What both YAML readers refuse. docs/reference/limits.md states every limit.

/** One document, or one item of a List. The API server stores nothing over 3 MiB. */
export const MAX_OBJECT_BYTES = 16 * 2 ** 20;

export const MAX_DEPTH = 100;
/** A few values may still be a great deal of text. */
export const MAX_ALIASED_CHARACTERS = 64_000_000;

/** Each value starts after one of these. */
const VALUE_MARK = /[,[{\n]|[-:?]\s/g;

/** Where a rough count of the values passes `limit`. A parser needs hundreds of bytes for one that takes two to write. */
export function offsetPastValues(text: string, limit: number): number | undefined {
  if (text.length <= limit) return undefined;
  let values = 0;
  for (const { index } of text.matchAll(VALUE_MARK)) if (++values > limit) return index;
  return undefined;
}

/** `pattern` must have the flag `g`. */
export function countMatches(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}
