import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Finding } from '../../documents/finding.ts';
import { ignoreComments, type IgnoreComment } from '../../documents/ignore-comments.ts';
import { DOCUMENT_RULES } from '../../documents/rules.ts';
import { fileFinding } from './file-finding.ts';

/** Takes out the findings of the rules in `ignore`, and those that a comment in their file silences. */
export async function silence(
  all: readonly Finding[],
  sources: ReadonlyMap<string, string>,
  ignore: readonly string[],
): Promise<{ findings: Finding[]; silenced: Finding[] }> {
  const comments = commentsIn(sources);
  const isSilenced = (finding: Finding): boolean => ignore.includes(finding.rule) || isCovered(finding, comments);
  const findings = [...all];
  if (ignore.length > 0 || [...comments.values()].flat().length > 0) {
    const ids = [...(await (await import('./rule-tables.ts')).allRules()).keys()];
    const unknown = ignore.find((id) => !ids.includes(id));
    if (unknown !== undefined) throw new InputError(`there is no rule "${unknown}"`, { hint: hintFor(unknown, ids) });
    for (const [file, each] of comments) findings.push(...each.flatMap((comment) => unknownRules(file, comment, ids)));
  }
  return { findings: findings.filter((finding) => !isSilenced(finding)), silenced: findings.filter(isSilenced) };
}

/** For commands that need the config itself, which an error leaves them without whatever a comment says. */
export function silenceWarnings(findings: readonly Finding[], sources: ReadonlyMap<string, string>): Finding[] {
  const comments = commentsIn(sources);
  return findings.filter((finding) => finding.severity === 'error' || !isCovered(finding, comments));
}

/** A warning that stops a command from doing `action` to the config, with the comment that would accept it. */
export function asError(finding: Finding, action: string): Finding {
  const hint = `${finding.hint} To ${action} it as it is, add "# stowage-ignore: ${finding.rule}" to that line.`;
  return { ...finding, severity: 'error', hint };
}

function commentsIn(sources: ReadonlyMap<string, string>): Map<string, IgnoreComment[]> {
  return new Map([...sources].map(([file, text]) => [file, ignoreComments(text)]));
}

function isCovered({ rule, file, line }: Finding, comments: ReadonlyMap<string, IgnoreComment[]>): boolean {
  return (comments.get(file) ?? []).some(({ rules, from, to }) => rules.includes(rule) && line >= from && line <= to);
}

function unknownRules(file: string, { rules, line, column }: IgnoreComment, ids: readonly string[]): Finding[] {
  const finding = (message: string, id: string): Finding => ({
    ...fileFinding(DOCUMENT_RULES, 'unknown-rule', file, message, hintFor(id, ids)),
    line,
    column,
  });
  if (rules.length === 0) return [finding('this comment names no rule, so it silences nothing', '')];
  return rules.filter((id) => !ids.includes(id)).map((id) => finding(`there is no rule "${id}" to silence`, id));
}

function hintFor(typed: string, ids: readonly string[]): string {
  const whole = ids.filter((id) => id.endsWith(`/${typed}`));
  if (whole.length > 0) return `Give the whole id: ${whole.join(' or ')}.`;
  return didYouMean(typed, ids) ?? 'Give the id that a finding shows in brackets, such as kube-scheduler/no-effect.';
}
