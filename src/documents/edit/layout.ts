import { CST, isAlias, isMap, isScalar, isSeq, Lexer, type Pair, type ParsedNode } from 'yaml';
import { parseYaml } from '../go-yaml.ts';
import { resolvePlainScalar } from '../scalars.ts';
import type { Range } from '../source.ts';

/** How a value is written. Its range leaves out its anchor and tag, and the comment and line end after it. */
export interface Node extends Range {
  /** `pair` is a mapping without braces in a flow list, as in `[a: 1]`. */
  kind: 'scalar' | 'alias' | 'mapping' | 'list' | 'pair';
  /** Written with dashes or indentation, where others have brackets. */
  isBlock: boolean;
  /** The anchor that it defines, or that an alias names. */
  anchor?: string;
  entries: Entry[];
}

/** A key with its value, or a list item with its dash. */
export interface Entry extends Range {
  key?: Range & { name: string };
  /** Just after the colon or the dash. */
  markEnd: number;
  node: Node;
}

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

/** The layout of a text's document; undefined when the document has no content. */
export function layOut(text: string, index: number): Node | undefined {
  const parsed = parseYaml(text, { keepSourceTokens: true });
  const contents = parsed.documents[index]?.contents;
  return contents ? moved(nodeOf(contents, parsed.text), parsed.toOriginal) : undefined;
}

function moved(node: Node, to: (offset: number) => number): Node {
  const move = <T extends Range>(range: T): T => ({ ...range, start: to(range.start), end: to(range.end) });
  const entries = node.entries.map((entry) => ({
    ...move(entry),
    key: entry.key && move(entry.key),
    markEnd: to(entry.markEnd),
    node: moved(entry.node, to),
  }));
  return { ...move(node), entries };
}

function nodeOf(parsed: ParsedNode, text: string): Node {
  const [start, end] = parsed.range;
  if (isAlias(parsed)) return { kind: 'alias', isBlock: false, start, end, anchor: parsed.source, entries: [] };
  const node: Node = { kind: 'scalar', isBlock: false, start, end, anchor: parsed.anchor, entries: [] };
  if (isScalar(parsed)) return { ...node, end: start + text.slice(start, end).replace(/\r?\n$|\r$/, '').length };

  const token = parsed.srcToken as CST.BlockMap | CST.BlockSequence | CST.FlowCollection | undefined;
  if (isMap(parsed)) node.entries = parsed.items.map((pair) => pairEntry(pair, text));
  if (isSeq(parsed)) {
    const items = (token?.items ?? []).filter((item) => item.value ?? item.sep ?? item.start.some(isOpener));
    node.entries = parsed.items.map((item, index) => itemEntry(nodeOf(item, text), items[index]?.start ?? []));
  }
  node.kind = isSeq(parsed) ? 'list' : token ? 'mapping' : 'pair';
  if (token?.type === 'flow-collection') return node;
  return { ...node, isBlock: !!token, start: node.entries[0]?.start ?? start, end: node.entries.at(-1)?.end ?? end };
}

function isOpener({ type }: CST.SourceToken): boolean {
  return type === 'seq-item-ind' || type === 'explicit-key-ind' || type === 'anchor' || type === 'tag';
}

function itemEntry(node: Node, before: CST.SourceToken[]): Entry {
  const opener = before.find(isOpener);
  const start = opener?.offset ?? node.start;
  return entryOf(start, opener?.type === 'seq-item-ind' ? start + 1 : start, node);
}

function pairEntry({ key, value, srcToken }: ParsedPair, text: string): Entry {
  const [start, end] = key.range;
  const colon = srcToken?.sep?.find(({ type }) => type === 'map-value-ind');
  const markEnd = colon ? colon.offset + 1 : end;
  const node: Node = value ? nodeOf(value, text) : { kind: 'scalar', isBlock: false, start: end, end, entries: [] };
  const name = isScalar(key) ? String(key.type === 'PLAIN' ? resolvePlainScalar(key.source) : key.source) : '';
  return { ...entryOf(srcToken?.start.find(isOpener)?.offset ?? start, markEnd, node), key: { start, end, name } };
}

function entryOf(start: number, markEnd: number, node: Node): Entry {
  if (node.start === node.end && !node.anchor) node = { ...node, start: markEnd, end: markEnd };
  return { start, end: node.end, markEnd, node };
}

/** A node and all that it holds, in the order of the text. */
export function descendants(node: Node): Node[] {
  return [node, ...node.entries.flatMap((entry) => descendants(entry.node))];
}

/** The comments that start inside `range`, each with its `#`. */
export function commentsIn(text: string, range: Range = { start: 0, end: text.length }): string[] {
  const comments: string[] = [];
  let offset = 0;
  let previous = '';
  for (const token of new Lexer().lex(text)) {
    const isComment = token.startsWith('#') && previous !== CST.SCALAR;
    if (isComment && offset >= range.start && offset < range.end) comments.push(token.trimEnd());
    if (token !== CST.SCALAR && token !== CST.DOCUMENT && token !== CST.FLOW_END) offset += token.length;
    previous = token;
  }
  return comments;
}
