import type { Path } from '../document.ts';
import { descendants, type Entry, type Node } from './layout.ts';

/** An entry and the collection that it is in. */
export interface Place {
  parent: Node;
  entry: Entry;
}

/** Of a key that is written twice, the later one, which is the one that counts. */
export function entryAt(parent: Node, step: string | number): Entry | undefined {
  if (parent.kind === 'list') return typeof step === 'number' ? parent.entries[step] : undefined;
  return parent.kind === 'mapping' ? parent.entries.findLast(({ key }) => key?.name === step) : undefined;
}

/** The places along `path`, as far as it is written out: an alias or a merged key ends them early. */
export function placesAlong(root: Node, path: Path): Place[] {
  const places: Place[] = [];
  let parent = root;
  for (const step of path) {
    const entry = entryAt(parent, step);
    if (entry === undefined) break;
    places.push({ parent, entry });
    parent = entry.node;
  }
  return places;
}

/** The first alias that stands for one of `targets`, with its place and path. */
export function findAliasTo(root: Node, targets: readonly Node[]): (Place & { path: Path }) | undefined {
  if (!targets.some(({ kind, anchor }) => anchor && kind !== 'alias')) return undefined;
  const anchors = new Map<string, Node>();
  const alias = descendants(root).find((node) => {
    if (node.anchor === undefined) return false;
    if (node.kind === 'alias') return targets.some((target) => target === anchors.get(node.anchor ?? ''));
    anchors.set(node.anchor, node);
    return false;
  });
  return alias && placeOf(root, alias, []);
}

function placeOf(parent: Node, node: Node, path: Path): (Place & { path: Path }) | undefined {
  const index = parent.entries.findIndex(({ start, end }) => start <= node.start && node.end <= end);
  const entry = parent.entries[index];
  if (entry === undefined) return undefined;
  const inner = [...path, entry.key?.name ?? index];
  return entry.node === node ? { parent, entry, path: inner } : placeOf(entry.node, node, inner);
}

/** Where a new key goes: in order, if the keys are sorted as kubeadm's are; else after the key `after`; else last. */
export function indexForKey(mapping: Node, name: string, isRoot: boolean, after: string | undefined): number {
  const names = mapping.entries.map(({ key }) => key?.name ?? '');
  const isSorted = !isRoot && names.length > 2 && names.every((each, index) => (names[index - 1] ?? '') <= each);
  if (isSorted) return names.filter((each) => each < name).length;
  return after !== undefined && names.includes(after) ? names.indexOf(after) + 1 : names.length;
}
