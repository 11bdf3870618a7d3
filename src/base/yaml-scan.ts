// Finds values in YAML or JSON by their keys, without parsing. So it also works on a file that is broken or too large
// to parse, in comments, and on a document inside a block scalar. Where it cannot tell, a value is taken to go on.

/** Offsets into a text; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

const KEY = /(?<![\w./:-])([\w./-]+)[ "']*:/g;
const MAPPING = /^(?: *&\S+)?(?:\s*\{|(?: *(?:#.*)?\n)+)\s*["']?[\w./-]+[ "']*:[\s"'{[]/;
const QUOTED = /"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'/y;
/** What comes before a line's content: its indentation, list dashes and comment signs. */
const INDENT = /(?:[ \t#]|- )*/y;
/** How far to look around a key. */
const NEAR = 200;

/** The values in a range whose keys are wanted. Keys inside such a value are passed over. Lines end in "\n". */
export function entriesIn(
  file: string,
  range: Range,
  isWanted: (key: string, isMapping: () => boolean) => boolean,
): Range[] {
  const text = file.slice(0, range.end);
  const keys = new RegExp(KEY);
  keys.lastIndex = range.start;
  const values: Range[] = [];
  for (let match; (match = keys.exec(text));) {
    const at = keys.lastIndex;
    if (!isWanted(match[1]!, () => MAPPING.test(text.slice(at, at + NEAR)))) continue;
    const value = valueAfter(text, match.index, at);
    values.push(value);
    keys.lastIndex = value.end;
  }
  return values;
}

/** The value that follows `at`, for the key at `key`. Quotes around it are left out. */
export function valueAfter(text: string, key: number, at: number): Range {
  const isFlow = /[{[,][ "']*$/.test(text.slice(Math.max(0, key - NEAR), key));
  const start = endOf(isFlow ? /\s*/y : /[ \t]*/y, text, at)!;
  const quoted = endOf(QUOTED, text, start);
  if (quoted !== undefined && endOf(/ *(?:[,}\]#\n]|$)/y, text, quoted)) return { start: start + 1, end: quoted - 1 };
  if (text[start] === '[' || text[start] === '{') return { start, end: closingBracket(text, start) };
  const isPlain = isFlow && !`"'`.includes(text[start] ?? '');
  return { start, end: isPlain ? endOf(/[^,}\n]*/y, text, start)! : endOfBlock(text, key) };
}

function closingBracket(text: string, start: number): number {
  const tokens = /"(?:[^"\\\n]|\\.)*"?|[[\]{}]/g;
  tokens.lastIndex = start;
  for (let depth = 0, match; (match = tokens.exec(text));) {
    if ('[{'.includes(match[0])) depth++;
    else if (']}'.includes(match[0]) && --depth === 0) return tokens.lastIndex;
  }
  return text.length;
}

/** The end of the key's line, or of the last of the deeper lines that follow it. */
function endOfBlock(text: string, key: number): number {
  const indentAt = (line: number): string => text.slice(line, endOf(INDENT, text, line));
  const own = indentAt(text.lastIndexOf('\n', key) + 1 || Number(text.startsWith('\uFEFF')));
  let end = endOf(/[^\n]*/y, text, key)!;
  for (let line = end + 1, next; line < text.length; line = next + 1) {
    const indent = indentAt(line);
    next = endOf(/[^\n]*/y, text, line)!;
    if (line + indent.length === next) continue;
    if (indent.length > own.length) end = next;
    // A comment may stand at any depth, and so ends only a value that is itself in one.
    else if (!indent.includes('#') || own.includes('#')) break;
  }
  return end;
}

/** Where a sticky pattern's match at an offset ends. */
function endOf(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}
