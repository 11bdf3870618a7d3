import { printable } from '../../base/text.ts';
import type { CapacityResult } from '../../operations/capacity.ts';
import { firstFew, formatNotModelled, joinBlocks, section } from '../lines.ts';
import { paint, table } from '../style.ts';
import { answerOf } from './answer.ts';

const ROWS = 20;

export function formatCapacity(result: CapacityResult, out: string | undefined): string {
  const { title, sentences, tables, replay } = answerOf(result, out);
  return joinBlocks(
    [paint(['bold', result.passed ? 'green' : 'red'], `${printable(title)}.`), ...sentences.map(printable)],
    ...tables.map(({ title: heading, head, align, rows }) => {
      const titles = head[0] ? [head.map((each) => paint('dim', each))] : [];
      return section(
        heading,
        firstFew(rows, ROWS, (shown) => table([...titles, ...shown.map((row) => row.map(printable))], align)),
      );
    }),
    formatNotModelled(result.notModelled),
    replay ? [paint('dim', printable(replay))] : [],
  );
}
