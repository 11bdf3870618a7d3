// Go's YAML takes layouts that YAML 1.2, which both of our parsers follow, does not:
// - a bracket or a quote that goes on at any indentation, such as a "]" in line with its key;
// - a comment straight after a bracket or a quote;
// - a lone dash in brackets, as in [cat, -].
import { lastIndexWhere } from '../base/bisect.ts';
import { checkHeap } from '../base/memory.ts';
import { DOCUMENT_MARK, NO_CONTENT } from './split.ts';

/** Indentation and the marks of block collections, such as `  - - `. */
const BLOCK_MARKS = / *(?:[-?:](?:[ \t]+|(?=[\r\n])))*/y;
const SPACE_ANCHORS_AND_TAGS = /[ \t]*(?:[&!]\S*[ \t]*)*/y;
const PLAIN_KEY = /(?![|>#])(?:(?![ \t]#).){1,1024}?:(?=\s)/y;
const COLON = /[ \t]*:(?=\s)/y;
const LINE_END = /[ \t]*(?=[#\r\n]|$)/y;
/** More would let a deep key with many short lines multiply the text's size. */
const MAX_INDENT = 200;

export interface StrictYaml {
  text: string;
  /** Turns an offset in `text` into one in the original. */
  toOriginal: (offset: number) => number;
}

interface Insertion {
  at: number;
  text: string;
}

/** Adds the spaces and quotes that YAML 1.2 needs. Every line keeps its number. */
export function toStrictYaml(original: string): StrictYaml {
  const pieces: string[] = [];
  /** For each insertion, where the original goes on, and how much was added up to there. */
  const shifts: { from: number; added: number }[] = [];
  let [copied, added] = [0, 0];
  for (const { at, text } of insertionsFor(original)) {
    checkHeap(256 + text.length, 'the YAML');
    pieces.push(original.slice(copied, at), text);
    copied = at;
    added += text.length;
    shifts.push({ from: at + added, added });
  }
  const toOriginal = (offset: number): number =>
    offset - (shifts[lastIndexWhere(shifts, ({ from }) => from <= offset)]?.added ?? 0);
  return { text: pieces.join('') + original.slice(copied), toOriginal };
}

function* insertionsFor(text: string): Generator<Insertion> {
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const match = pattern.exec(text)?.[0];
    at += match?.length ?? 0;
    return match;
  };
  /** The column of the key or dash whose value comes next. */
  let parent = -1;
  /** In a block string or a plain one, where brackets and quotes are only text. */
  let inScalar = false;

  for (const { 0: line, index: start } of text.matchAll(/[^\n]+/g)) {
    if (start < at || NO_CONTENT.test(line)) continue;
    at = start + (line.startsWith('\uFEFF') ? 1 : 0);
    if (DOCUMENT_MARK.test(line) || line.startsWith('%')) [parent, inScalar] = [-1, false];
    else if (!inScalar || line.search(/[^ ]/) <= parent) {
      inScalar = false;
      const marks = take(BLOCK_MARKS)!.trimEnd();
      if (marks) parent = marks.length - 1;
      const column = at - start;
      // Twice at most: a key, then its value.
      for (let isKey = true; isKey;) {
        take(SPACE_ANCHORS_AND_TAGS);
        if (take(LINE_END) !== undefined) break;
        if (!`[{"'`.includes(text[at]!)) {
          isKey = take(PLAIN_KEY) !== undefined;
          inScalar = !isKey;
        } else {
          const { end, insertions } = scanFlow(text, at, parent + 1);
          at = end;
          isKey = insertions !== undefined && take(COLON) !== undefined;
          // With other text after it, it was closed by accident, and the parser's first complaint is the true one.
          if (insertions && !isKey && take(LINE_END) !== undefined) yield* insertions;
        }
        if (isKey) parent = column;
      }
    }
  }
}

/**
 * Follows the bracket or quote at `from`, whose lines need `indent` spaces. If it is never closed, `end` is that of
 * its document, and there are no insertions.
 */
function scanFlow(text: string, from: number, indent: number): { end: number; insertions?: Insertion[] } {
  const insertions: Insertion[] = [];
  const spaces = ' '.repeat(Math.min(indent, MAX_INDENT));
  const insert = (at: number, added: string): void => {
    checkHeap(128, 'the YAML');
    insertions.push({ at, text: added });
  };
  let [depth, inPlain, inComment, quote] = [0, false, false, ''];
  for (let at = from; at < text.length; at++) {
    const character = text[at]!;
    if (character === '\n') {
      if (DOCUMENT_MARK.test(text.slice(at + 1, at + 6))) return { end: at };
      if (!text.startsWith(spaces, at + 1)) insert(at + 1, spaces);
      inComment = false;
    } else if (inComment || ' \t\r'.includes(character)) continue;
    else if (quote) {
      if (quote === '"' ? character === '\\' && text[at + 1] !== '\n' : text.startsWith("''", at)) at++;
      else if (character === quote) quote = '';
    } else if (character === '#' && (!inPlain || /\s/.test(text[at - 1]!))) {
      if (/\S/.test(text[at - 1]!)) insert(at, ' ');
      inComment = true;
    } else if (!inPlain && `"'`.includes(character)) quote = character;
    else if (!inPlain && /^-[,\]}]/.test(text.slice(at, at + 2))) for (const side of [at, at + 1]) insert(side, '"');
    else if ('[]{},'.includes(character)) {
      if (character !== ',') depth += '[{'.includes(character) ? 1 : -1;
      inPlain = false;
    } else inPlain = character !== ':' || (inPlain && /\S/.test(text[at + 1] ?? ''));
    if (depth > 0 || quote) continue;
    if (text[at + 1] === '#') insert(at + 1, ' ');
    return { end: at + 1, insertions };
  }
  return { end: text.length };
}
