import type { Range } from '../source.ts';

/** Puts `text` in place of a range. */
export interface Splice extends Range {
  text: string;
}

export function insertion(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}

export function deletion(start: number, end: number): Splice {
  return { start, end, text: '' };
}

/** The splices are in the order of the text, and do not overlap. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  return splices.reduceRight((result, each) => result.slice(0, each.start) + each.text + result.slice(each.end), text);
}

export function lineStart(text: string, offset: number): number {
  while (offset > 0 && !'\r\n\uFEFF'.includes(text.charAt(offset - 1))) offset--;
  return offset;
}

/** Just before the line's CR or LF. */
export function lineEnd(text: string, offset: number): number {
  return offset + matchAt(text, offset, /[^\r\n]*/y).length;
}

/** The end of the line before; undefined on the first line. */
export function previousLineEnd(text: string, offset: number): number | undefined {
  const start = lineStart(text, offset);
  if (text.endsWith('\r\n', start)) return start - 2;
  return /[\r\n]/.test(text.charAt(start - 1)) ? start - 1 : undefined;
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

/** The white space that the line at `offset` starts with. */
export function indentationAt(text: string, offset: number): string {
  return matchAt(text, lineStart(text, offset), /[ \t]*/y);
}

export function startsLine(text: string, offset: number): boolean {
  return indentationAt(text, offset).length === columnOf(text, offset);
}

/** What a sticky pattern matches at `offset`, or ''. */
export function matchAt(text: string, offset: number, pattern: RegExp): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}
