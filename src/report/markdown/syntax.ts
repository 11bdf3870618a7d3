import { formatCount, printable } from '../../base/text.ts';
import { unpainted } from '../style.ts';

/** GitHub refuses a comment of more than 65,536 characters. */
const LONGEST_DOCUMENT = 60_000;
const LONGEST_FENCE = 12_000;
const LONGEST_LINE = 400;
const MOST_ITEMS = 20;
const MOST_ROWS = 40;

/** Text that stays text: it makes no markup, and mentions nobody. */
export function escape(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&$]/g, '\\$&')
    .replace(/[@#]/g, '$&&#8203;');
}

/** Lines shown as they are, less any colour, whatever backticks they hold. Those past the limit are counted. */
export function fence(lines: readonly string[], language = 'text'): string[] {
  if (lines.length === 0) return [];
  let length = 0;
  const shown = lines
    .map(unpainted)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line))
    .filter((line) => (length += line.length + 1) <= LONGEST_FENCE)
    .map(printable);
  const ticks = '`'.repeat(Math.max(2, ...(shown.join('\n').match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return [ticks + language, ...shown, ticks, ...more(lines.length - shown.length)];
}

/** Cells are Markdown already. `align` has a letter per column, `l` or `r`. */
export function table(head: readonly string[], rows: readonly (readonly string[])[], align = ''): string[] {
  if (rows.length === 0) return [];
  const rule = head.map((_, column) => (align[column] === 'r' ? '--:' : '---'));
  const lines = [head, rule, ...rows.slice(0, MOST_ROWS)].map((cells) => `| ${cells.join(' | ')} |`);
  return [...lines, ...more(rows.length - MOST_ROWS)];
}

export function list(items: readonly string[]): string[] {
  return [...items.slice(0, MOST_ITEMS).map((item) => `- ${escape(item)}`), ...more(items.length - MOST_ITEMS)];
}

/** A heading over lines; nothing if there are none. */
export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length ? [`#### ${escape(heading)}`, '', ...lines] : [];
}

/** Joins blocks into a document that fits in a comment, leaving out whole blocks if it must. */
export function comment(...blocks: (readonly string[])[]): string {
  const texts = blocks.filter((block) => block.length > 0).map((block) => block.join('\n'));
  let charactersLeft = LONGEST_DOCUMENT;
  const kept: string[] = [];
  for (const text of texts) {
    if (text.length + 2 > charactersLeft) continue;
    charactersLeft -= text.length + 2;
    kept.push(text);
  }
  const note =
    kept.length < texts.length ? ['_Some parts are left out to fit in a comment; `-o json` has them all._'] : [];
  return [...kept, ...note].join('\n\n');
}

function more(count: number): string[] {
  return count > 0 ? ['', `_And ${formatCount(count)} more; \`-o json\` lists all._`] : [];
}
