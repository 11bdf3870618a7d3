import type { Finding } from '../../documents/finding.ts';
import { countFindings, formatFindings } from '../findings.ts';
import { comment, fence, list } from './syntax.ts';

type Sources = ReadonlyMap<string, string>;

/** The findings as a whole result: of `check`, or of a command that an error stopped. */
export function findingsMarkdown(
  findings: readonly Finding[],
  sources: Sources,
  notes: readonly string[] = [],
): string {
  return comment([`### Stowage: ${countFindings(findings)}`], fenceFindings(findings, sources), list(notes));
}

/** Errors come first, since the end of a long list is cut. */
export function fenceFindings(findings: readonly Finding[], sources: Sources): string[] {
  const sorted = findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  return findings.length ? fence(formatFindings(sorted, sources).split('\n')) : [];
}
