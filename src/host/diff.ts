import { FILE_HEADERS_ONLY, formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff';
import { hideSecretsInFile } from '../base/secrets.ts';
import { sourceOf } from '../documents/source.ts';
import type { FileState } from './files.ts';
import { filesOf, type Change, type FileChange } from './transaction/change.ts';

const PEM_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY-----/;

export interface FileDiff {
  /** The path on the host. */
  file: string;
  /** A unified diff, with secrets hidden; for a key or a generated file, its header and a line that says what happens. */
  diff: string;
  /** Where several hosts are given, those that get this diff. */
  hosts?: string[];
}

export function diffsOf(change: Pick<Change, 'stages'>): FileDiff[] {
  return filesOf(change).map((file) => ({ file: file.path, diff: diffOf(file) }));
}

function diffOf({ path, before, after, summary }: FileChange): string {
  const [from, to] = [before ? path : '/dev/null', after ? path : '/dev/null'];
  const [old, next] = [textOf(before), textOf(after)];
  const note = (text: string): string => `--- ${from}\n+++ ${to}\n(${text})\n`;
  if (summary !== undefined) return note(summary);
  if (before && after && old === next) return note(`mode ${before.mode.toString(8)} becomes ${after.mode.toString(8)}`);
  if (PEM_KEY.test(old + next)) return note(`a private key is ${after ? 'written' : 'removed'}; it is never shown`);
  return unifiedDiff(from, to, old, next);
}

/** Secrets are hidden after the comparison, so that a change to one still shows as a change. */
export function unifiedDiff(from: string, to: string, old: string, next: string): string {
  const patch = structuredPatch(from, to, old, next, undefined, undefined, { context: 3 });
  const [oldLines, newLines] = [hideSecretsInFile(old).split('\n'), hideSecretsInFile(next).split('\n')];
  return formatPatch(
    { ...patch, hunks: patch.hunks.map((hunk) => withLines(hunk, oldLines, newLines)) },
    FILE_HEADERS_ONLY,
  );
}

/** The hunk with the text of its lines taken from these. */
function withLines(hunk: StructuredPatchHunk, oldLines: string[], newLines: string[]): StructuredPatchHunk {
  let [oldAt, newAt] = [hunk.oldStart - 1, hunk.newStart - 1];
  const lines = hunk.lines.map((line) => {
    if (line.startsWith('-')) return `-${oldLines[oldAt++]}`;
    if (line.startsWith('+')) return `+${newLines[newAt++]}`;
    if (!line.startsWith(' ')) return line;
    // A line that stays may be a secret on one side only.
    const [old, next] = [oldLines[oldAt++], newLines[newAt++]];
    return ` ${old === line.slice(1) ? next : old}`;
  });
  return { ...hunk, lines };
}

function textOf(state: FileState | undefined): string {
  return state ? sourceOf('', state.bytes).text : '';
}
