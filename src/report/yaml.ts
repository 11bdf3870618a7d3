// A result as YAML. The library needs some fifty times the text's size, so long lists are written a slice at a time.
import { stringify } from 'yaml';
import { isMapping } from '../documents/document.ts';

const ITEMS_AT_A_TIME = 200;

/** Each is whole lines. `path` has the keys above `value`, of which the first `written` have had their lines. */
export function* yamlPieces(value: unknown, path: readonly string[] = [], written = 0): Generator<string> {
  const textOf = (part: unknown, skipped: number): string =>
    stringify(
      path.reduceRight((inner, key) => ({ [key]: inner }), part),
      // Go reads YAML 1.1, where a bare `on` is a boolean.
      { compat: 'yaml-1.1', aliasDuplicateObjects: false, lineWidth: 0 },
    ).replace(new RegExp(`^(?:.*\\n){${skipped}}`), '');

  if (!hasLongList(value)) yield textOf(value, written);
  else if (Array.isArray(value)) {
    for (let from = 0; from < value.length; from += ITEMS_AT_A_TIME)
      yield textOf(value.slice(from, from + ITEMS_AT_A_TIME), from === 0 ? written : path.length);
  } else {
    const members = Object.entries(value as object).filter(([, each]) => each !== undefined);
    for (const [at, [key, each]] of members.entries())
      yield* yamlPieces(each, [...path, key], at === 0 ? written : path.length);
  }
}

function hasLongList(value: unknown): boolean {
  return Array.isArray(value)
    ? value.length > ITEMS_AT_A_TIME
    : isMapping(value) && Object.values(value).some(hasLongList);
}
