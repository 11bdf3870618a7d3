import { isMapping, type Value } from '../document.ts';
import { resolvePlainScalar, type Scalar } from '../scalars.ts';
import { styleOf, type Style } from './style.ts';

/** A mapping's key, or undefined for a list's item, with its value. */
export type Member = readonly [key: string | undefined, value: Value];

const UNPRINTABLE = /[^\n\x20-\x7E\xA0-\u2027\u202A-\uD7FF\uE000-\uFEFE\uFF00-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const SYNTAX = /^[\s,[\]{}#&*!|>'"%@`]|^[-?:](\s|$)|^(---|\.\.\.|<<$|=$)|:(\s|$)|\s#|\s$|\n/;
/** Text to Kubernetes, but dates and base-60 numbers to other readers of YAML 1.1. */
const DATE_OR_TIME = /^\d{4}-\d\d?-\d\d?|^[-+]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?$/;

/** A whole new YAML file, in kubectl's style. */
export function writeDocument(value: Value): string {
  return `${writeBlock(value, 0, styleOf('', undefined, false))}\n`;
}

export function membersOf(value: Value): Member[] {
  if (Array.isArray(value)) return value.map((item) => [undefined, item]);
  return isMapping(value) ? Object.entries(value) : [];
}

/** A value that starts at `column`. The first line comes without its indentation, the last without its end. */
export function writeBlock(value: Value, column: number, style: Style): string {
  const lines = membersOf(value).map((member) => writeBlockMember(member, column, style));
  return lines.join(newLine(column, style)) || writeFlow(value, style);
}

export function writeBlockMember([key, value]: Member, column: number, style: Style, quote = ''): string {
  const { head, body } = writeBlockValue(value, key !== undefined, column, style, quote);
  return `${key === undefined ? '-' : `${writeScalar(key, false)}:`}${head}${body}`;
}

/** What follows the colon or dash of an entry at `column`: `head` on its line, and `body` on the lines below. */
export function writeBlockValue(
  value: Value,
  hasKey: boolean,
  column: number,
  style: Style,
  quote = '',
): { head: string; body: string } {
  const gap = hasKey ? ' ' : style.dash.slice(1);
  const inner = column + (hasKey ? style.indent : style.dash).length;
  if (typeof value !== 'object' || value === null) {
    if (!style.literals || !fitsLiteral(value)) return { head: gap + writeScalar(value, false, quote), body: '' };
    const lines = value.replace(/\n$/, '').split('\n');
    const body = lines.map((line) => newLine(line ? inner : 0, style) + line).join('');
    return { head: gap + (value.endsWith('\n') ? '|' : '|-'), body };
  }
  if (membersOf(value).length === 0) return { head: gap + writeFlow(value, style), body: '' };
  if (hasKey) {
    const start = Array.isArray(value) ? column + style.listIndent : inner;
    return { head: '', body: newLine(start, style) + writeBlock(value, start, style) };
  }
  return { head: gap + writeBlock(value, inner, style), body: '' };
}

function fitsLiteral(value: Scalar): value is string {
  return (
    typeof value === 'string' && /^\n*\S.*\n/.test(value) && !/\n[^\S\n]*\n$|\n +$/.test(value) && isPrintable(value)
  );
}

export function newLine(column: number, style: Style): string {
  return style.eol + ' '.repeat(column);
}

/** A value in brackets: on one line or, given its first line's `indentation`, with a line for each member. */
export function writeFlow(value: Value, style: Style, indentation?: string, quote = ''): string {
  if (typeof value !== 'object' || value === null) return writeScalar(value, true, style.isJson ? '"' : quote);
  const inner = indentation === undefined ? undefined : indentation + style.indent;
  const members = membersOf(value).map((member) => writeFlowMember(member, style, inner));
  const content =
    inner === undefined || members.length === 0
      ? members.join(`,${style.space}`)
      : `${members.map((member) => style.eol + inner + member).join(',')}${style.eol}${indentation}`;
  return Array.isArray(value) ? `[${content}]` : `{${content}}`;
}

export function writeFlowMember([key, value]: Member, style: Style, indentation?: string, quote = ''): string {
  const label = key === undefined ? '' : `${writeFlow(key, style)}:${style.space}`;
  return label + writeFlow(value, style, indentation, quote);
}

/** Text is quoted with `quote` if one is given, and otherwise only where Go would read it as something else. */
export function writeScalar(value: Scalar, inFlow: boolean, quote = ''): string {
  if (typeof value === 'number' && !Number.isFinite(value)) return value > 0 ? '.inf' : value < 0 ? '-.inf' : '.nan';
  if (typeof value !== 'string') return String(value);
  if (quote === '' && canBePlain(value, inFlow)) return value;
  if (quote === "'" && isPrintable(value) && !value.includes('\n')) return `'${value.replaceAll("'", "''")}'`;
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(UNPRINTABLE, escape);
}

function canBePlain(text: string, inFlow: boolean): boolean {
  if (SYNTAX.test(text) || DATE_OR_TIME.test(text) || (inFlow && /[,:?[\]{}]/.test(text))) return false;
  return isPrintable(text) && resolvePlainScalar(text) === text;
}

function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) < 0;
}

/** The quotation mark at `offset`, or ''. */
export function quoteAt(text: string, offset: number | undefined): string {
  return /["']/.exec(text.charAt(offset ?? -1))?.[0] ?? '';
}
