import { commentsIn, descendants, type Entry } from './layout.ts';
import { columnOf, insertion, lineEnd, lineStart, matchAt, previousLineEnd, startsLine } from './lines.ts';
import type { EditedText, Splicer } from './splicer.ts';
import { newLine, quoteAt, writeBlockMember, writeBlockValue } from './write.ts';

/** Collections written with indentation and dashes. */
export const BLOCK: Splicer = {
  replace(page, _parent, entry, value) {
    const { text, style } = page;
    const { node, markEnd } = entry;
    const column = columnOf(text, entry.start);
    const { head, body } = writeBlockValue(value, !!entry.key, column, style, quoteAt(text, node.start));
    const end = lineEnd(text, node.end);
    const firstLineEnd = lineEnd(text, markEnd);

    if (end === firstLineEnd) {
      const keepsGap = head !== '' && node.start < node.end && !head.includes(style.eol);
      const start = keepsGap ? node.start : markEnd;
      return [{ start, end: node.end, text: keepsGap ? head.trimStart() : head }, insertion(end, body)];
    }
    const remark = /^(?:[ \t]+[|>][-+\d]*)?([ \t]+#.*)$/.exec(text.slice(markEnd, firstLineEnd))?.[1] ?? '';
    const comments = keptComments(page, remark ? firstLineEnd : markEnd, end);
    const kept = comments.map((comment) => newLine(column, style) + comment).join('');
    return [{ start: markEnd, end, text: head + remark + body + kept }];
  },

  insert({ text, style }, parent, index, member) {
    const column = columnOf(text, parent.start);
    const previous = parent.entries[index - 1];
    const quote = parent.kind === 'list' ? quoteAt(text, (previous ?? parent.entries[0])?.node.start) : '';
    const written = writeBlockMember(member, column, style, quote);
    const after = previous ? endWithComments(text, previous) : endBeforeComments(text, parent.start);
    if (previous?.end === text.length && endsInOpenText(text, previous)) return [];
    if (after === undefined) return [insertion(parent.start, written + newLine(column, style))];
    return [insertion(after, newLine(column, style) + written)];
  },

  remove(page, _parent, entry) {
    const { text, style } = page;
    const end = lineEnd(text, entry.end);
    const comments = keptComments(page, entry.start, end);
    const gap = newLine(columnOf(text, entry.start), style);
    const start = startsLine(text, entry.start) ? previousLineEnd(text, entry.start) : undefined;
    if (start !== undefined) return [{ start, end, text: comments.map((comment) => gap + comment).join('') }];
    // What comes next moves up, to the top of the file or behind the parent's dash.
    const next = end + matchAt(text, end, /\s*/y).length;
    return [{ start: entry.start, end: next, text: comments.map((comment) => comment + gap).join('') }];
  },
};

function keptComments({ text, keepComments }: EditedText, start: number, end: number): string[] {
  return keepComments ? commentsIn(text, { start, end }) : [];
}

/** The end of an entry's last line, counting the comments below it that are indented as its content. */
function endWithComments(text: string, entry: Entry): number {
  const end = lineEnd(text, entry.end);
  const deeper = new RegExp(`(?:\\r?\\n {${columnOf(text, entry.start) + 1},}#[^\\r\\n]*)*`, 'y');
  return end + matchAt(text, end, deeper).length;
}

/** The end of the line above `offset` and the comments on top of it, unless those start the file. */
function endBeforeComments(text: string, offset: number): number | undefined {
  if (!startsLine(text, offset)) return undefined;
  let end = previousLineEnd(text, offset);
  while (end !== undefined && /^\s*#/.test(text.slice(lineStart(text, end), end))) end = previousLineEnd(text, end);
  return end;
}

/** To Go, a `|` or `>` text that ends the file gains a line end once anything follows it. */
function endsInOpenText(text: string, entry: Entry): boolean {
  return matchAt(text, descendants(entry.node).at(-1)?.start ?? 0, /[|>](?!\d?-)/y) !== '';
}
