import { descendants, type Entry, type Node } from './layout.ts';
import { columnOf, indentationAt, startsLine } from './lines.ts';

/** A file's habits, which new text follows. */
export interface Style {
  eol: string;
  isJson: boolean;
  /** One level of nesting. */
  indent: string;
  /** How far a list's dashes are to the right of its key. */
  listIndent: number;
  /** A dash and the spaces after it. */
  dash: string;
  /** What follows a colon or a comma inside brackets. */
  space: string;
  /** Text of several lines may be written after `|`. */
  literals: boolean;
}

/** Each habit is taken from the first place that shows it. Where none does, it is kubectl's. */
export function styleOf(text: string, root: Node | undefined, isJson: boolean): Style {
  const entries = (root ? descendants(root) : []).flatMap((node) => node.entries);
  const depthOf = ({ start, node }: Entry): number => columnOf(text, node.start) - columnOf(text, start);
  const nested = (kind: Node['kind']): Entry | undefined =>
    entries.find(({ key, node }) => key && node.isBlock && node.kind === kind);
  const [mapping, list] = [nested('mapping'), nested('list')];
  const gaps = entries.filter(({ key }) => !key).map(({ start, node }) => text.slice(start, node.start));
  const first = entries[0];

  let indent = ' '.repeat((mapping && depthOf(mapping)) || (list && depthOf(list)) || 2);
  if (isJson && first && startsLine(text, first.start)) indent = indentationAt(text, first.start);
  return {
    eol: /\r\n?|\n/.exec(text)?.[0] ?? '\n',
    isJson,
    indent,
    listIndent: list ? depthOf(list) : indent.length > 2 ? indent.length : 0,
    dash: gaps.find((gap) => /^- +$/.test(gap)) ?? '- ',
    space: isJson && first && first.markEnd === first.node.start ? '' : ' ',
    literals: true,
  };
}
