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
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  return lines.flatMap((line, index) => {
    const match = COMMENT.exec(line);
    if (!match) return [];
    const rules = (match[2] ?? '')
      .replace(/(^|\s)(--|#).*/, '')
      .split(/[\s,]+/)
      .filter(Boolean);
    const covered = match[1] ? { from: 1, to: Infinity } : { from: index + 1, to: endOfBlock(lines, index) };
    return [{ rules, line: index + 1, column: match.index + 1, ...covered }];
  });
}

function endOfBlock(lines: readonly string[], from: number): number {
  let first: string | undefined;
  for (let index = from; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (/^\s*(#|$)/.test(line)) continue;
    if (first === undefined) first = line;
    else if (!isNested(line, first)) return index;
  }
  return lines.length;
}

/** A list may be as far in as its key. */
function isNested(line: string, parent: string): boolean {
  const isItem = (text: string): boolean => /^\s*-(\s|$)/.test(text);
  const deeper = line.search(/\S/) - parent.search(/\S/);
  return deeper > 0 || (deeper === 0 && isItem(line) && !isItem(parent));
}
