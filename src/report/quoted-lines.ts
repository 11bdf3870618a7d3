import { lastIndexWhere } from '../base/bisect.ts';
import { getOrCreate } from '../base/collections.ts';
import { hideSecretsInFile } from '../base/secrets.ts';
import { lineAt, MAX_SOURCE_BYTES, offsetAt, positionAt, type Range, type Source } from '../documents/source.ts';
import { isBundle, splitDocuments } from '../documents/split.ts';

export type LineQuoter = (line: number, column: number) => { text: string; index: number } | undefined;

/**
 * Gives the line at a place in a file, with secrets starred out, and the place's index in it. In a large file only
 * the document or List item around the place is searched for secrets, and only its part of the line is given.
 */
export function lineQuoter(source: Source): LineQuoter {
  const parts: Range[] = isBundle(source)
    ? Array.from(splitDocuments(source.text), (each) => (each.items.length > 0 ? each.items : [each])).flat()
    : [{ start: 0, end: source.text.length }];
  const masked = new Map<Range, Source>();
  return (line, column) => {
    const offset = offsetAt(source, line, column);
    const part = parts[lastIndexWhere(parts, ({ start }) => start <= offset)];
    if (!part || offset > part.end || part.end - part.start > MAX_SOURCE_BYTES) return undefined;
    const safe = getOrCreate(masked, part, () => ({
      file: source.file,
      text: hideSecretsInFile(source.text.slice(part.start, part.end), { keepColumns: true }),
    }));
    const place = positionAt(safe, offset - part.start);
    return { text: lineAt(safe, place.line), index: place.column - 1 };
  };
}
