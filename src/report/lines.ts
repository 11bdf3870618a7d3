import { formatCount, plural, printable } from '../base/text.ts';
import type { NotModelled } from '../simulation/outcome.ts';
import { paint } from './style.ts';

/** Joins the blocks of lines that are not empty, a blank line apart. */
export function joinBlocks(...blocks: (readonly string[])[]): string {
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n');
}

/** A heading over indented lines; nothing if there are none. */
export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length ? [paint('bold', printable(heading)), ...lines.map((line) => `  ${line}`)] : [];
}

/** At most `limit` items as lines, then how many more there are. One more is shown rather than counted. */
export function firstFew<T>(items: readonly T[], limit: number, format: (shown: readonly T[]) => string[]): string[] {
  if (items.length <= limit + 1) return format(items);
  return [
    ...format(items.slice(0, limit)),
    paint('dim', `and ${formatCount(items.length - limit)} more (-o json lists all)`),
  ];
}

/** "a, b, c and 12 more". */
export function someNames(names: readonly string[], limit = 3): string {
  const shown = names.slice(0, limit).map(printable).join(', ');
  return names.length > limit ? `${shown} and ${formatCount(names.length - limit)} more` : shown;
}

export function formatNotModelled(gaps: readonly NotModelled[]): string[] {
  return section(
    'Not modelled',
    firstFew(gaps, 5, (shown) => shown.map(({ message }) => printable(message))),
  );
}

/** A sentence for the top of a report, if something that is not modelled touches the pods that it is about. */
export function caveatOf(gaps: readonly NotModelled[]): string[] {
  const touching = gaps.filter(({ touches }) => touches.length > 0);
  if (touching.length === 0) return [];
  const names = someNames(touching.map(({ name }) => name));
  const touched = someNames([...new Set(touching.flatMap(({ touches }) => touches))], 2);
  return [`That leaves out ${names}, which could not be simulated and may change the result for ${touched}.`];
}

/** "1 pod stays", "2 pods stay". */
export function podsThat(count: number, verbForOne: string, verbForMany: string): string {
  return `${plural(count, 'pod')} ${count === 1 ? verbForOne : verbForMany}`;
}
