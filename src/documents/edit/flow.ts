import { commentsIn, type Entry, type Node } from './layout.ts';
import {
  deletion,
  indentationAt,
  insertion,
  lineEnd,
  matchAt,
  previousLineEnd,
  startsLine,
  type Splice,
} from './lines.ts';
import type { Splicer } from './splicer.ts';
import { quoteAt, writeFlow, writeFlowMember } from './write.ts';

/** Collections written in brackets, JSON's among them. */
export const FLOW: Splicer = {
  replace({ text, style }, _parent, { start, key, markEnd, node }, value) {
    const indentation = style.isJson && startsLine(text, start) ? indentationAt(text, start) : undefined;
    const lead = node.start < node.end ? '' : markEnd === key?.end ? ': ' : ' ';
    const written = writeFlow(value, style, indentation, quoteAt(text, node.start));
    return [{ start: node.start, end: node.end, text: lead + written }];
  },

  insert({ text, style }, parent, index, member) {
    const neighbour = parent.entries[Math.max(0, index - 1)];
    if (neighbour === undefined) return [];
    const indentation = hasOwnLines(text, neighbour) ? indentationAt(text, neighbour.start) : undefined;
    const quote = parent.kind === 'list' ? quoteAt(text, neighbour.node.start) : '';
    const written = writeFlowMember(member, style, style.isJson ? indentation : undefined, quote);
    const gap = indentation === undefined ? style.space : style.eol + indentation;
    if (index === 0) return [insertion(neighbour.start, `${written},${gap}`)];
    if (indentation === undefined) return [insertion(neighbour.end, `,${gap}${written}`)];

    const end = lineEnd(text, neighbour.end);
    if (/^\s*,/.test(text.slice(neighbour.end, end))) return [insertion(end, `${gap}${written},`)];
    return [insertion(neighbour.end, ','), insertion(end, gap + written)];
  },

  remove({ text, style, keepComments }, parent, entry) {
    const previous = parent.entries[parent.entries.indexOf(entry) - 1];
    const comma = commaAfter(text, entry);
    const above = previousLineEnd(text, entry.start);
    if (above === undefined || !hasOwnLines(text, entry)) return removeInLine(text, parent, entry);

    const end = lineEnd(text, entry.end);
    const comments = keepComments ? commentsIn(text, { start: entry.start, end }) : [];
    const kept = comments.map((comment) => style.eol + indentationAt(text, entry.start) + comment).join('');
    const lines = { start: above, end, text: kept };
    if (comma[0] && comma[0].start >= end) return [lines, ...comma];
    return comma.length === 0 && previous ? [...commaAfter(text, previous), lines] : [lines];
  },
};

function removeInLine(text: string, parent: Node, entry: Entry): Splice[] {
  const index = parent.entries.indexOf(entry);
  const [previous, next] = [parent.entries[index - 1], parent.entries[index + 1]];
  const isBare = (start: number, end: number): boolean => !text.slice(start, end).includes('#');
  if (previous && isBare(previous.end, entry.start)) return [deletion(previous.end, entry.end)];
  if (next && isBare(entry.end, next.start)) return [deletion(entry.start, next.start)];
  return [deletion(entry.start, entry.end), ...commaAfter(text, entry)];
}

function hasOwnLines(text: string, entry: Entry): boolean {
  const rest = text.slice(entry.end, lineEnd(text, entry.end));
  return startsLine(text, entry.start) && /^\s*(,\s*)?(#.*)?$/.test(rest);
}

/** The deletion of the comma that follows `entry`, if one does. */
function commaAfter(text: string, entry: Entry): Splice[] {
  const offset = entry.end + matchAt(text, entry.end, /(?:\s|#[^\r\n]*)*/y).length;
  return text[offset] === ',' ? [deletion(offset, offset + 1)] : [];
}
