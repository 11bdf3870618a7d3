// Finds where a file's documents and a List's items start and end, without parsing them.
import { checkHeap } from '../base/memory.ts';
import type { Path } from './document.ts';
import type { Range, Source } from './source.ts';

export const DOCUMENT_MARK = /^\uFEFF?(?:---|\.\.\.)(?:\s|$)/;
export const ITEMS_KEY = /^\uFEFF?(["']?)items\1 *:(?:\s+#.*|\s*)$/;
export const ITEM_DASH = /^ *-(?:\s|$)/;
/** A line at the left margin that is no dash, and closes no bracket. */
export const TOP_LEVEL_KEY = /^(?![\s\]}]|-(?:\s|$))./;
export const NO_CONTENT = /^\s*(?:#|$)/;

const MIN_BUNDLE_LENGTH = 256 * 1024;

export interface DocumentRange extends Range {
  /** The items of a List or of a bare JSON array. They follow one another, and a YAML item starts with its dash. */
  items: Range[];
  itemsPath: Path;
}

/** Whether a file is large enough to be read in parts. */
export function isBundle({ text }: Source): boolean {
  return text.length >= MIN_BUNDLE_LENGTH;
}

export function isOneJsonText(text: string): boolean {
  return /^\s*(?:\[\s*)?\{\s*"/.test(text) && !text.includes('\n---');
}

export function splitDocuments(text: string): Iterable<DocumentRange> {
  return isOneJsonText(text) ? [splitJson(text)] : splitYaml(text);
}

/** Leaves out empty documents, and the comments that follow a document. */
function* splitYaml(text: string): Generator<DocumentRange> {
  let document: DocumentRange | undefined;
  let place: 'outside items' | 'at items' | 'in items' = 'outside items';
  let [markAt, dashColumn] = [-1, 0];
  for (const { 0: whole, 1: line = '', index: start } of text.matchAll(/([^\r\n]+)(?:\r\n?|\n)?/g)) {
    if (DOCUMENT_MARK.test(line)) {
      if (document) yield document;
      [document, place, markAt] = [undefined, 'outside items', line.startsWith('.') ? -1 : start];
      if (NO_CONTENT.test(line.slice(4))) continue;
    }
    // An indented "#" may be the text of a block string.
    if (document ? line.startsWith('#') : NO_CONTENT.test(line) || line.startsWith('%')) continue;
    document ??= { start: markAt < 0 ? start : markAt, end: start, items: [], itemsPath: ['items'] };
    document.end = start + whole.length;

    if (place === 'outside items') {
      if (document.items.length === 0 && ITEMS_KEY.test(line)) place = 'at items';
    } else if (ITEM_DASH.test(line) && (place === 'at items' || line.indexOf('-') === dashColumn)) {
      [place, dashColumn] = ['in items', line.indexOf('-')];
      addItem(document, start, document.end);
    } else if (place === 'at items' ? !NO_CONTENT.test(line) : TOP_LEVEL_KEY.test(line)) place = 'outside items';
    else if (place === 'in items') document.items.at(-1)!.end = document.end;
  }
  if (document) yield document;
}

/** It follows only strings and brackets. Text in which those do not add up gets no items. */
function splitJson(text: string): DocumentRange {
  const isArray = /^\s*\[/.test(text);
  const document: DocumentRange = { start: 0, end: text.length, items: [], itemsPath: isArray ? [] : ['items'] };
  const itemDepth = isArray ? 1 : 2;
  let [depth, itemStart, inItems, roots] = [0, 0, isArray, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === '{' || character === '[') {
      if (depth === 0) roots++;
      if (depth === itemDepth) itemStart = at;
      if (depth++ === 1 && !isArray) {
        inItems = document.items.length === 0 && /"items"\s*:\s*\[$/.test(text.slice(Math.max(0, at - 64), at + 1));
      }
    } else if ((character === '}' || character === ']') && --depth === itemDepth && inItems) {
      addItem(document, itemStart, at + 1);
    }
  }
  return depth === 0 && roots === 1 ? document : { ...document, items: [] };
}

function addItem({ items }: DocumentRange, start: number, end: number): void {
  checkHeap(1024, 'the list');
  items.push({ start, end });
}
