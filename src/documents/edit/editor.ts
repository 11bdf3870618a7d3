import { StowageError } from '../../base/errors.ts';
import { isMapping, type Document, type Path, type Value } from '../document.ts';
import type { Source } from '../source.ts';
import { mappingAt, sameValue, valueAt, without, withValue } from '../values.ts';
import { converge } from './converge.ts';
import { TextDraft, splicerOf, type EditOptions } from './draft.ts';
import type { Node } from './layout.ts';
import type { Splice } from './lines.ts';
import { entryAt, indexForKey, placesAlong, type Place } from './locate.ts';
import type { EditedText } from './splicer.ts';
import { quoteAt, writeScalar, type Member } from './write.ts';

const MOST_ITEMS_IN_TURN = 4;

/**
 * Edits a YAML or JSON document by structure, keeping every other byte. Each edit is read back and compared with
 * what was meant; one that cannot be made safely throws an `OperationError`.
 */
export class Editor {
  private draft: TextDraft;

  /** Throws an `InputError` when the document cannot be read. */
  constructor(source: Source | TextDraft, options: EditOptions = {}) {
    this.draft = source instanceof TextDraft ? source : new TextDraft(source, options);
  }

  /** The document as it is now. */
  get document(): Document {
    return this.draft.document;
  }

  get text(): string {
    return this.document.source.text;
  }

  /** The value at `path`, which the caller must not change. */
  get(path: Path = []): Value | undefined {
    return valueAt(this.document.value, path);
  }

  /** Makes `path` hold `value` with the fewest edits, creating its parents. A new key goes `after` the one named. */
  set(path: Path, value: Value, after?: string): this {
    const current = this.get(path);
    if (current === undefined) this.add(path, value, after);
    else if (!sameValue(current, value) && !converge(this, path, current, value)) this.replace(path, value);
    return this;
  }

  /** `set` for each item of a list that has as many. */
  setItems(path: Path, items: Value[]): this {
    const current = this.get(path) as Value[];
    const changed = [...items.keys()].filter((index) => !sameValue(current[index], items[index]));
    try {
      if (changed.length > MOST_ITEMS_IN_TURN) this.setApart(path, items.with(-1, current.at(-1)!), changed);
    } catch (error) {
      // Aliases tie the items together.
      if (!(error instanceof StowageError)) throw error;
    }
    for (const index of changed) this.set([...path, index], items[index]!);
    return this;
  }

  /** Adds an item before the one at `index`. A list that is missing or null is created. */
  insert(path: Path, index: number, value: Value): this {
    const list = this.get(path) ?? [];
    if (!Array.isArray(list)) throw this.draft.refusal(path, 'it is not a list');
    if (index < 0 || index > list.length) throw this.draft.refusal(path, `it has no place ${index}`);
    if (list.length === 0) return this.set(path, [value]);
    this.addMember(path, [undefined, value], list.toSpliced(index, 0, value), () => [index]);
    return this;
  }

  append(path: Path, value: Value): this {
    const list = this.get(path);
    return this.insert(path, Array.isArray(list) ? list.length : 0, value);
  }

  /** Removes a key or an item, if it is there. The last one leaves `{}` or `[]`. */
  remove(path: Path): this {
    const [owner, step] = [path.slice(0, -1), path.at(-1)];
    if (step === undefined || this.get(path) === undefined) return this;
    const { parent, entry } = this.placeAt(path, true);
    const current = this.get(owner);
    const rest = Array.isArray(current)
      ? current.toSpliced(Number(step), 1)
      : without(mappingAt(current, []), `${step}`);
    if (parent.entries.length === 1) return this.replace(owner, rest);
    const isRepeated = this.document.duplicates.some((duplicate) => sameValue([...duplicate.path], [...path]));
    if (!isRepeated) return this.change(owner, rest, (page) => splicerOf(parent).remove(page, parent, entry));

    // Removing the entry that counts would uncover the other, so the other goes first, which changes no value.
    const first = parent.entries.find(({ key }) => key?.name === step);
    if (first === undefined || first === entry) return this.replace(owner, rest);
    return this.change(owner, mappingAt(current, []), (page) => splicerOf(parent).remove(page, parent, first)).remove(
      path,
    );
  }

  /** Gives the key at `path` another name, in the same place. */
  rename(path: Path, name: string): this {
    const [owner, step] = [path.slice(0, -1), path.at(-1)];
    const value = this.get(path);
    if (typeof step !== 'string' || value === undefined) throw this.draft.refusal(path, 'there is no such key');
    if (step === name) return this;
    if (this.get([...owner, name]) !== undefined) throw this.draft.refusal(path, `${name} is there already`);
    const { parent, entry } = this.placeAt(path, false);
    const { start, end } = entry.key ?? entry;
    return this.change(owner, { ...without(mappingAt(this.get(owner), []), step), [name]: value }, ({ text }) => [
      { start, end, text: writeScalar(name, !parent.isBlock, quoteAt(text, start)) },
    ]);
  }

  /**
   * Each edit reads the whole text again. So each item but the last is edited in a text that has only it and the last, and
   * the whole is read once.
   */
  private setApart(path: Path, items: Value[], changed: readonly number[]): void {
    const { draft, text } = this;
    const { entries = [] } = (draft.root && placesAlong(draft.root, [...path, 0])[path.length]?.parent) ?? {};
    if (entries.length !== items.length) return;
    const [head, tail] = [text.slice(0, entries[0]!.start), text.slice(entries.at(-1)!.start)];
    const splices = changed
      .filter((index) => index < items.length - 1)
      .map((index): Splice => {
        const [start, end] = [entries[index]!.start, entries[index + 1]!.start];
        const edited = new Editor(draft.withText(head + text.slice(start, end) + tail)).set(
          [...path, 0],
          items[index]!,
        ).text;
        if (!edited.startsWith(head) || !edited.endsWith(tail)) throw draft.refusal(path, 'its items depend on more');
        return { start, end, text: edited.slice(head.length, -tail.length) };
      });
    this.change(path, items, () => splices);
  }

  private add(path: Path, value: Value, after: string | undefined): void {
    const [owner, step = ''] = [path.slice(0, -1), path.at(-1)];
    if (typeof step === 'number') return void this.insert(owner, step, value);
    const mapping = this.get(owner) ?? {};
    if (!isMapping(mapping)) throw this.draft.refusal(owner, 'it is not a mapping');
    if (Object.keys(mapping).length === 0) return void this.set(owner, { [step]: value });
    // Nothing can follow a `|` text that ends the file without a line end, so the top is the second choice.
    const indexes = (node: Node): number[] => [indexForKey(node, step, owner.length === 0, after), 0];
    this.addMember(owner, [step, value], { ...mapping, [step]: value }, indexes);
  }

  private addMember(path: Path, member: Member, result: Value, indexes: (node: Node) => number[]): void {
    this.draft = this.draft.isolate([...path, member[0] ?? -1], false);
    const { root } = this.draft;
    const node = root && path.reduce<Node | undefined>((each, step) => each && entryAt(each, step)?.node, root);
    if (node === undefined) throw this.draft.refusal(path, 'it is not written out');
    const attempts = indexes(node).map(
      (index) => (page: EditedText) => splicerOf(node).insert(page, node, index, member),
    );
    this.change(path, result, ...attempts);
  }

  private replace(path: Path, value: Value): this {
    if (path.length === 0) return this.change(path, value, (page) => this.draft.replaceRoot(page, value));
    const { parent, entry } = this.placeAt(path, true);
    const attempt = (start: number) => (page: EditedText) =>
      splicerOf(parent).replace(page, parent, { ...entry, node: { ...entry.node, start } }, value);
    // The second attempt takes the old value's tag away with it.
    return this.change(path, value, attempt(entry.node.start), attempt(entry.markEnd + 1));
  }

  private placeAt(path: Path, deep: boolean): Place {
    this.draft = this.draft.isolate(path, deep);
    const place = this.draft.root && placesAlong(this.draft.root, path)[path.length - 1];
    if (place === undefined) throw this.draft.refusal(path, 'it is not written out');
    return place;
  }

  private change(path: Path, value: Value, ...attempts: ((page: EditedText) => Splice[])[]): this {
    this.draft = this.draft.change(path, withValue(this.document.value, path, value), ...attempts);
    return this;
  }
}
