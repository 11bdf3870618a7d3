import { hideSecrets } from '../base/secrets.ts';
import { printable } from '../base/text.ts';

/** Prints a result for programs to read. */
export async function printData(format: 'json' | 'yaml', result: unknown): Promise<void> {
  if (format === 'json') return printText(JSON.stringify(result, null, 2));
  const { yamlPieces } = await import('../report/yaml.ts');
  for (const piece of yamlPieces(result)) printText(piece);
}

export function printText(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

/** Prints to standard error what is not the result. The lines may hold text from files or clusters. */
export function printNotes(lines: readonly string[]): void {
  process.stderr.write(`${lines.map(hideSecrets).map(printable).join('\n')}\n`);
}
