import type { TuneResult } from '../../operations/tune.ts';
import { diffLines } from '../host.ts';
import { closingOf, tradeOffCells, verdictOf, WORSE_HEADING, type TuneFlags } from '../tune.ts';
import { fenceFindings } from './findings.ts';
import { notModelledSection } from './simulate.ts';
import { comment, escape, fence, list, section, table } from './syntax.ts';

/** A comment for a pull request. */
export function tuningMarkdown(result: TuneResult, flags: TuneFlags, sources: ReadonlyMap<string, string>): string {
  const { improved, worse, diff, findings, notModelled } = result;
  const rows = worse.map((each) => tradeOffCells(each).map(escape));
  const edit = diff ? diffLines({ file: '', diff }).map(({ text }) => text) : [];
  return comment(
    [`### Stowage tune: ${improved ? 'a better config' : 'no better config'}`],
    list(verdictOf(result, flags)),
    section(WORSE_HEADING, table(['', '', 'Before', 'After'], rows, 'llrr')),
    section('The edit', fence(edit, 'diff')),
    section('Findings', fenceFindings(findings, sources)),
    notModelledSection(notModelled),
    closingOf(result, flags).map((line) => `_${escape(line)}_`),
  );
}
