import { diffArrays } from 'diff';
import { isMapping, type Mapping, type Path, type Value } from '../document.ts';
import { mappingAt, sameValue, textAt, without } from '../values.ts';

interface Edits {
  set(path: Path, value: Value, after?: string): unknown;
  setItems(path: Path, items: Value[]): unknown;
  insert(path: Path, index: number, value: Value): unknown;
  remove(path: Path): unknown;
  rename(path: Path, name: string): unknown;
}

/**
 * Turns the collection `from` into `to` member by member, so that what they share stays as it is written.
 * False when there is nothing to keep, and the caller must replace the value whole.
 */
export function converge(edits: Edits, path: Path, from: Value, to: Value): boolean {
  if (Array.isArray(from) && Array.isArray(to) && from.length > 0) convergeLists(edits, path, from, to);
  else if (isMapping(from) && isMapping(to) && Object.keys(from).length > 0) convergeMappings(edits, path, from, to);
  else return false;
  return true;
}

// Both add before they remove: a collection that is never empty keeps its style.

function convergeMappings(edits: Edits, path: Path, from: Mapping, to: Mapping): void {
  const gone = new Set(Object.keys(from).filter((key) => !Object.hasOwn(to, key)));
  let previous: string | undefined;
  for (const [key, value] of Object.entries(to)) {
    const respelt = [...gone].find((old) => old.toLowerCase() === key.toLowerCase() && !Object.hasOwn(from, key));
    if (respelt !== undefined && gone.delete(respelt)) edits.rename([...path, respelt], key);
    edits.set([...path, key], value, previous);
    previous = key;
  }
  for (const key of gone) edits.remove([...path, key]);
}

function convergeLists(edits: Edits, path: Path, from: Value[], to: Value[]): void {
  const comparator = (a: Value, b: Value): boolean => sameValue(a, b) || (nameOf(a) !== '' && nameOf(a) === nameOf(b));
  /** The places of old items to remove at the end. */
  const dropped: number[] = [];
  /** Items just passed over, which the next new ones may be changes of. */
  let spare: { item: Value; index: number }[] = [];
  /** The place reached in the list under edit, which still has its dropped items. */
  let index = 0;
  /** The place reached in `to`. */
  let next = 0;
  const steps: (() => unknown)[] = [];
  for (const { added, removed, value: items } of diffArrays(from, to, { comparator })) {
    for (const item of items) {
      if (removed) {
        spare.push({ item, index });
        dropped.push(index++);
        continue;
      }
      const value = to[next++] ?? null;
      const match = added ? spare.findIndex((each) => mayBecome(each.item, value)) : -1;
      const reused = spare[match]?.index;
      spare = added && match >= 0 ? spare.slice(match + 1) : [];
      if (reused !== undefined) dropped.splice(dropped.indexOf(reused), 1);
      const at = reused ?? index++;
      steps.push(() =>
        added && reused === undefined ? edits.insert(path, at, value) : edits.set([...path, at], value),
      );
    }
  }
  if (dropped.length === 0 && from.length === to.length) return void edits.setItems(path, to);
  for (const step of steps) step();
  for (const each of dropped.reverse()) edits.remove([...path, each]);
}

/** An item with a name becomes another only by being renamed. */
function mayBecome(from: Value, to: Value): boolean {
  if (nameOf(from) === '') return true;
  const rest = without(mappingAt(from, []), 'name');
  return Object.keys(rest).length > 0 && sameValue(rest, without(mappingAt(to, []), 'name'));
}

function nameOf(item: Value): string {
  return textAt(item, ['name']);
}
