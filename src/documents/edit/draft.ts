import { InputError, OperationError } from '../../base/errors.ts';
import { formatPath, type Document, type Path, type Value } from '../document.ts';
import { parseDocuments, parseForEditing } from '../parse.ts';
import { positionAt, type Source } from '../source.ts';
import { mappingAt, sameValue, valueAt, without } from '../values.ts';
import { BLOCK } from './block.ts';
import { FLOW } from './flow.ts';
import { descendants, layOut, type Node } from './layout.ts';
import { applySplices, columnOf, insertion, type Splice } from './lines.ts';
import { entryAt, findAliasTo, placesAlong, type Place } from './locate.ts';
import type { EditedText, Splicer } from './splicer.ts';
import { styleOf, type Style } from './style.ts';
import { membersOf, writeBlock, writeFlow, writeFlowMember } from './write.ts';

export interface EditOptions {
  /** Which of the file's documents to edit. Default: the first. */
  document?: number;
  /** The comments on and inside a removed value stay, on lines of their own. Those above it always do. */
  keepComments?: boolean;
}

export function splicerOf(parent: Node): Splicer {
  return parent.isBlock ? BLOCK : FLOW;
}

/** One state of a text under edit. The only way to the next is `change`, which verifies it. */
export class TextDraft {
  readonly document: Document;
  readonly root: Node | undefined;
  private readonly documents: Document[];
  private readonly options: EditOptions;
  private readonly style: Style;

  constructor(source: Source, options: EditOptions, documents: Document[] = parseForEditing(source), style?: Style) {
    const index = options.document ?? 0;
    const document = documents[index];
    if (document === undefined) throw new InputError(`${source.file} has no document ${index + 1}`);
    if (document.fault) {
      const { message, hint, offset } = document.fault;
      throw new InputError(`${source.file}:${positionAt(source, offset).line}: ${message}`, { hint });
    }
    this.document = document;
    this.documents = documents;
    this.options = options;
    this.root = layOut(source.text, index);
    this.style = style ?? styleOf(source.text, this.root, document.isJson);
  }

  /** Takes the first attempt whose text reads as `intended`, with the other documents as they were. */
  change(path: Path, intended: Value, ...attempts: ((page: EditedText) => Splice[])[]): TextDraft {
    const { file, text } = this.document.source;
    const expected = this.documents.map((each) => (each === this.document ? intended : each.value));
    for (const attempt of attempts) {
      for (const style of [this.style, { ...this.style, literals: false }]) {
        const splices = attempt({ text, style, keepComments: this.options.keepComments ?? false });
        const source = { file, text: applySplices(text, splices) };
        // JSON must stay JSON.
        const documents = (this.documents[0]?.isJson ? parseDocuments : parseForEditing)(source);
        const values = documents.map(({ value }) => value);
        const isSound = documents.every(({ fault }, index) => !fault || this.documents[index]?.fault);
        if (isSound && sameValue(values, expected)) return new TextDraft(source, this.options, documents, this.style);
      }
    }
    throw this.refusal(path, 'the way it is written leaves no safe edit');
  }

  /** A draft of a part of this text, in the same style. */
  withText(text: string): TextDraft {
    const source = { ...this.document.source, text };
    return new TextDraft(source, this.options, parseForEditing(source), this.style);
  }

  refusal(path: Path, reason: string): OperationError {
    return new OperationError(
      `cannot edit ${formatPath(path) || 'the top'} of ${this.document.source.file}: ${reason}`,
      {
        hint: 'Nothing was changed. Write that part as plain keys and lists, or make the change by hand.',
      },
    );
  }

  /** The splices that put `value` in place of the whole document. */
  replaceRoot({ text, style }: EditedText, value: Value): Splice[] {
    const { root } = this;
    const written = style.isJson ? writeFlow(value, style, '') : writeBlock(value, 0, style);
    if (root && root.start < root.end) return [{ start: root.start, end: root.end, text: written }];
    if (root) return [insertion(root.start, style.eol + written)];
    return [insertion(text.length, (/[^\r\n\uFEFF]$/.test(text) ? style.eol : '') + written + style.eol)];
  }

  /**
   * The same value, written so that an edit at `path` changes nothing else: aliases and merge keys on the way are
   * written out, and so are the aliases to what would change. With `deep`, that is all that `path` holds.
   */
  isolate(path: Path, deep: boolean): TextDraft {
    const { root } = this;
    if (root === undefined) return this;
    const places = placesAlong(root, path);
    const nodes = [root, ...places.map(({ entry }) => entry.node)];
    const [last = root, reached] = [nodes.at(-1), path.slice(0, places.length)];
    const isShort = places.length < path.length;
    const place = places.at(-1);

    if (isShort && place && (last.kind === 'alias' || last.kind === 'pair')) {
      return this.writeOut(place, reached).isolate(path, deep);
    }
    if (isShort && valueAt(this.document.value, path.slice(0, places.length + 1)) !== undefined) {
      return this.unmerge(last, reached).isolate(path, deep);
    }
    const alias = findAliasTo(root, deep && !isShort ? [...nodes, ...descendants(last)] : nodes);
    if (alias === undefined) return this;
    const merge = alias.path.indexOf('<<');
    if (merge < 0) return this.writeOut(alias, alias.path).isolate(path, deep);
    const owner = alias.path.slice(0, merge);
    return this.unmerge(placesAlong(root, owner).at(-1)?.entry.node ?? root, owner).isolate(path, deep);
  }

  private writeOut({ parent, entry }: Place, path: Path): TextDraft {
    const value = valueAt(this.document.value, path) ?? null;
    return this.change(path, this.document.value, (page) => splicerOf(parent).replace(page, parent, entry, value));
  }

  /** Puts the keys that `<<` brings in its place. */
  private unmerge(node: Node, path: Path): TextDraft {
    const entry = entryAt(node, '<<');
    if (entry === undefined) throw this.refusal(path, 'a key is not written as plain text');
    const own = node.entries.map(({ key }) => key?.name ?? '');
    const merged = without(mappingAt(this.document.value, path), ...own);
    return this.change(path, this.document.value, (page) => {
      if (membersOf(merged).length === 0) return splicerOf(node).remove(page, node, entry);
      const text = node.isBlock
        ? writeBlock(merged, columnOf(page.text, entry.start), { ...page.style, literals: false })
        : membersOf(merged)
            .map((member) => writeFlowMember(member, page.style))
            .join(', ');
      return [{ start: entry.start, end: entry.end, text }];
    });
  }
}
