import type { CapacityResult } from '../../operations/capacity.ts';
import { answerOf } from '../capacity/answer.ts';
import { fenceFindings } from './findings.ts';
import { notModelledSection, textTable } from './simulate.ts';
import { comment, escape, list, section } from './syntax.ts';

export function capacityMarkdown(
  result: CapacityResult,
  out: string | undefined,
  sources: ReadonlyMap<string, string>,
): string {
  const { title, sentences, tables, replay } = answerOf(result, out);
  return comment(
    [`### Stowage capacity: ${escape(title)}`],
    list(sentences),
    ...tables.map(({ title: heading, head, rows, align }) => section(heading, textTable(head, rows, align))),
    section('Findings', fenceFindings(result.findings, sources)),
    notModelledSection(result.notModelled),
    replay ? [escape(replay)] : [],
  );
}
