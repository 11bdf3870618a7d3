import { lineAt, positionAt, type Source } from './source.ts';

const COMMENT = /(?<=^|\s)#\s*stowage-ignore(-file)?(?![\w-]):?(.*)/;

/** `# stowage-ignore: RULE, RULE -- why`, or `# stowage-ignore-file: …`. */
export interface IgnoreComment {
  rules: string[];
  line: number;
  column: number;
  /** The lines that it silences; both count. */
  from: number;
  to: number;
}

/** A comment covers its own line, or the next if it stands alone, and all that is nested under that. */
export function ignoreComments(text: string): IgnoreComment[] {
  if (!text.includes('stowage-ignore')) return [];
  const source = { file: '', text };
  const lines = new Set(Array.from(text.matchAll(/stowage-ignore/g), ({ index }) => positionAt(source, index).line));
  return [...lines].flatMap((line) => {
    const match = COMMENT.exec(lineAt(source, line));
    if (!match) return [];
    const rules = (match[2] ?? '')
      .replace(/(^|\s)(--|#).*/, '')
      .split(/[\s,]+/)
      .filter(Boolean);
    const covered = match[1] ? { from: 1, to: Infinity } : { from: line, to: endOfBlock(source, line) };
    return [{ rules, line, column: match.index + 1, ...covered }];
  });
}

function endOfBlock(source: Source, from: number): number {
  const last = positionAt(source, source.text.length).line;
  let first: string | undefined;
  for (let line = from; line <= last; line++) {
    const text = lineAt(source, line);
    if (/^\s*(#|$)/.test(text)) continue;
    if (first === undefined) first = text;
    else if (!isNested(text, first)) return line - 1;
  }
  return last;
}

/** A list may be as far in as its key. */
function isNested(line: string, parent: string): boolean {
  const isItem = (text: string): boolean => /^\s*-(\s|$)/.test(text);
  const deeper = line.search(/\S/) - parent.search(/\S/);
  return deeper > 0 || (deeper === 0 && isItem(line) && !isItem(parent));
}
