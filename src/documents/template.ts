import type { Finding } from './finding.ts';
import { lineAt, type Source } from './source.ts';

const PLACEHOLDER = /\{\{.*\}\}|\$\{.+\}|\$\(\w+\)/;
const MAX_VALUE_LENGTH = 1000;

export const TEMPLATE_RULE = 'document/template';

export const TEMPLATE_PROBLEM = {
  message: 'this is a template, and cannot be checked until it is rendered',
  hint: 'Render it first, and check the result; for a chart: helm template CHART | stowage check -',
};

/** Blanks YAML's comments, so that offsets stay as they are. */
export function withoutComments(text: string): string {
  return text.replace(/(?<=^|\s)#.*/gm, (comment) => ' '.repeat(comment.length));
}

export function hasPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

/** A finding about a value such as `${QPS}` is about the template, not about the config that it will become. */
export function blamePlaceholders(findings: readonly Finding[], source: Source): Finding[] {
  return findings.map((finding) => {
    if (finding.severity !== 'error' || !finding.path) return finding;
    const rest = lineAt(source, finding.line).slice(finding.column - 1, finding.column + MAX_VALUE_LENGTH);
    const value = /^("[^"]*"|'[^']*'|[^,#]*)/.exec(rest)?.[0];
    if (!hasPlaceholder(value ?? '')) return finding;
    const message = `${finding.path} holds a placeholder, so the config cannot be checked until it is rendered`;
    return { ...finding, rule: TEMPLATE_RULE, message, hint: 'Render the file first, and check the result.' };
  });
}
