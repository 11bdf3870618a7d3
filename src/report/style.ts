import { createRequire } from 'node:module';
import { stripVTControlCharacters, styleText } from 'node:util';

type Format = Parameters<typeof styleText>[0];

/** Colours text if the stream is a terminal that wants colour. Pass text from outside through `printable` first. */
export function paint(format: Format, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  // One at a time: given a list, Node 20 colours even a pipe.
  return [format].flat().reduce((styled, each) => styleText(each, styled, { stream }), text);
}

/** Text from `paint`, for a page or a file. */
export function unpainted(text: string): string {
  return stripVTControlCharacters(text);
}

/** The columns that text takes on a terminal; colour takes none. */
export function widthOf(text: string): number {
  const plain = unpainted(text);
  if (/^[ -~…·×–—→]*$/.test(plain)) return plain.length;
  // Loaded on first use, since it takes longer than a whole check.
  return (createRequire(import.meta.url)('string-width') as typeof import('string-width')).default(plain);
}

/** Lays rows out in columns two spaces apart. `align` has a letter per column, `l` or `r`; the default is `l`. */
export function table(rows: readonly (readonly string[])[], align = ''): string[] {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return align[column] === 'r' ? gap + cell : cell + gap;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
