import { getOrCreate } from '../base/collections.ts';
import { plural, printable } from '../base/text.ts';
import type { Finding } from '../documents/finding.ts';
import { lineQuoter, type LineQuoter } from './quoted-lines.ts';
import { paint, widthOf } from './style.ts';

const COLOURS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;
const FRAME_WIDTH = 120;
/** It may be a key of any kind, under a misspelt name. */
const ENCODED_RUN = /[a-z\d+/]{60,}/gi;

/** Each finding with its place, the line that it is about and the next step. Empty when there are none. */
export function formatFindings(
  findings: readonly Finding[],
  sources: ReadonlyMap<string, string>,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  const frameOf = codeFrames(sources);
  const format = (finding: Finding): string => {
    const { severity, rule, message, hint, file, line, column } = finding;
    const colour = COLOURS[severity];
    const gutter = ' '.repeat(String(line).length);
    const frame = frameOf(finding);
    return [
      `${paint([colour, 'bold'], severity, stream)}: ${printable(message)} ${paint('dim', `[${rule}]`, stream)}`,
      `  ${printable(file)}:${line}:${column}`,
      ...(frame ? [`  ${line} | ${frame.text}`, `  ${gutter} | ${paint(colour, frame.marks, stream)}`] : []),
      `  ${printable(hint)}`,
    ].join('\n');
  };
  return findings.map(format).join('\n\n');
}

/** Gives the line that a finding is about, with secrets starred out, and marks to set under it. */
export function codeFrames(sources: ReadonlyMap<string, string>): (finding: Finding) => ReturnType<typeof codeFrame> {
  const quoters = new Map<string, LineQuoter>();
  return ({ file, line, column }) => {
    const quoted = getOrCreate(quoters, file, () => lineQuoter({ file, text: sources.get(file) ?? '' }))(line, column);
    return quoted && codeFrame(quoted.text, quoted.index);
  };
}

/** "2 errors, 1 warning", or "no problems". */
export function countFindings(findings: readonly Finding[]): string {
  const counts = Object.entries({ error: 'error', warning: 'warning', info: 'note' }).flatMap(([severity, noun]) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [plural(count, noun)] : [];
  });
  return counts.join(', ') || 'no problems';
}

/** The part of a line around `index`, and marks under the word that starts there. */
function codeFrame(line: string, index: number): { text: string; marks: string } | undefined {
  if (line.trim() === '') return undefined;
  const safe = line.replace(ENCODED_RUN, (run) => '*'.repeat(run.length));
  const start = safe.length > FRAME_WIDTH ? Math.max(0, index - FRAME_WIDTH / 2) : 0;
  const before = printable((start > 0 ? '…' : '') + safe.slice(start, index));
  const rest = printable(safe.slice(index, start + FRAME_WIDTH));
  const word = /^("[^"]*"|'[^']*'|[^\s,\]}]+?(?=:?(?:[\s,\]}]|$)))/.exec(rest)?.[0] ?? ' ';
  return {
    text: before + rest + (safe.length > start + FRAME_WIDTH ? '…' : ''),
    marks: ' '.repeat(widthOf(before)) + '^'.repeat(Math.max(1, widthOf(word))),
  };
}
