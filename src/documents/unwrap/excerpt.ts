import type { Excerpt } from '../parse.ts';
import type { Range, Source } from '../source.ts';

const SPACE_ESCAPE = /\\[nrt\s]/y;
const CODE_ESCAPE = /\\(x..|u.{4}|U.{8})/y;

/**
 * Ties a string's value to where it is written, in any of YAML's styles. Indentation, folding and quotes only add
 * to the text or change its white space, so the other characters are found in order.
 */
export function excerptOf(source: Source, { start, end }: Range, text: string): Excerpt {
  const written = source.text.slice(start, end);
  const escapeAt = (pattern: RegExp, index: number): number => {
    pattern.lastIndex = index;
    return written.startsWith('"') ? (pattern.exec(written)?.[0].length ?? 0) : 0;
  };
  const offsets = new Uint32Array(text.length + 1);
  let at = /^(?:[|>].*\r?\n|["'])/.exec(written)?.[0].length ?? 0;
  for (let index = 0; index < text.length; index++) {
    const isSpace = /\s/.test(text.charAt(index));
    while (!isSpace && at < written.length && written[at] !== text[index] && !escapeAt(CODE_ESCAPE, at)) {
      at += escapeAt(SPACE_ESCAPE, at) || 1;
    }
    offsets[index] = at;
    if (!isSpace && at < written.length) at += escapeAt(CODE_ESCAPE, at) || 1;
  }
  offsets[text.length] = at;
  return { text, toSource: (offset) => start + (offsets[offset] ?? at) };
}
