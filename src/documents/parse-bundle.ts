// Parsing with positions is slow, and takes a hundred times the text's size. Little of a rendered bundle needs it.
import { spanAt, type Document, type Span, type Value } from './document.ts';
import { parseDocuments } from './parse.ts';
import { MAX_SOURCE_BYTES, type Range, type Source } from './source.ts';
import { isOneJsonText, splitDocuments, type DocumentRange } from './split.ts';
import { valueAt } from './values.ts';

export interface BundleOptions {
  /** Whether the text of a document, or of a List's item, is to be parsed. */
  isWanted: (text: string) => boolean;
  mayBeFlowYaml: (value: Value) => boolean;
}

/**
 * The wanted documents of a file, each held to the limits on its own. An empty document stands for those before the
 * first. A List has only its wanted items, at their true indexes.
 */
export function parseBundle(source: Source, { isWanted, mayBeFlowYaml }: BundleOptions): [Document, ...Document[]] {
  const { text } = source;
  const isJson = isOneJsonText(text);
  const aliased = { values: 0, characters: 0 };
  const wants = ({ start, end }: Range): boolean => isWanted(text.slice(start, end));
  const parse = ({ start, end }: Range): Document => {
    const excerpt = { text: text.slice(start, end), toSource: (offset: number) => start + offset, aliased };
    return { ...parseDocuments(source, excerpt, mayBeFlowYaml)[0], part: { start, end } };
  };

  const parseWanted = (range: DocumentRange): Document[] => {
    const { start, end, items } = range;
    const [first, last] = [items[0], items.at(-1)];
    if (!first || !last) return wants(range) ? [parse(range)] : [];
    if (wants({ start, end: first.start }) || wants({ start: last.end, end })) return [parse(range)];
    const parsed = new Map<number, Document>();
    const broken: Document[] = [];
    for (const [index, item] of items.entries()) {
      if (!wants(item)) continue;
      const document = parse(item);
      if (document.fault) broken.push(document);
      else parsed.set(index, document);
    }
    // An item may use an anchor of another, which only the whole List can show.
    if (broken.length > 0 && end - start <= MAX_SOURCE_BYTES) {
      const whole = parse(range);
      if (!whole.fault) return [whole];
    }
    return parsed.size > 0 ? [listOf(source, range, parsed, isJson), ...broken] : broken;
  };

  const empty: Document = { source, value: null, span: { start: 0, end: 0 }, isJson, duplicates: [] };
  const documents: Document[] = [];
  for (const range of splitDocuments(text)) {
    for (const document of parseWanted(range)) documents.push(document);
    if (documents.length === 0) documents.push(empty);
  }
  const [first = empty, ...rest] = documents;
  return [first, ...rest];
}

function listOf(source: Source, range: DocumentRange, items: ReadonlyMap<number, Document>, isJson: boolean): Document {
  const { start, end, itemsPath } = range;
  // With its dash, a YAML item reads as a list of one.
  const root = isJson ? [] : [0];
  const values: Value[] = [];
  const children = new Map<number, Span>();
  const duplicates: Document['duplicates'] = [];
  for (const [index, item] of items) {
    values[index] = valueAt(item.value, root) ?? null;
    children.set(index, spanAt(item, root) ?? item.span);
    for (const duplicate of item.duplicates)
      duplicates.push({ ...duplicate, path: [...itemsPath, index, ...duplicate.path.slice(root.length)] });
  }
  const span = { start, end, children };
  const list = { source, value: values, span, isJson, duplicates };
  if (itemsPath.length === 0) return list;
  return { ...list, value: { items: values }, span: { start, end, children: new Map([['items', span]]) } };
}
