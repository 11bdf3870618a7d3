import { styleText } from 'node:util';
import stringWidth from 'string-width';

type Format = Parameters<typeof styleText>[0];

/** Colours text if the stream is a terminal that wants colour. Pass text from outside through `printable` first. */
export function paint(format: Format, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return styleText(format, text, { stream });
}

/** The columns that text takes on a terminal; colour takes none. */
export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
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
