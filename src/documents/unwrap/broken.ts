import type { Document } from '../document.ts';
import type { Finding } from '../finding.ts';
import { Findings } from '../findings.ts';
import { MAX_OBJECT_BYTES } from '../limits.ts';
import { DOCUMENT_RULES } from '../rules.ts';
import { lineAt, positionAt, type Range } from '../source.ts';
import { TEMPLATE_PROBLEM, withoutComments } from '../template.ts';
import { faultFindings, type Recognise } from './found.ts';

const ENTRY = /(?:^|[{,])[ \t-]*["']?([\w.]+)["']?[ \t]*:[ \t]*["'[]?([^"'\n{}]*)/gm;
const DIRECTIVE = /\{\{|\{%|%\{/;

/**
 * The text of the document that a fault is in. It is all of `range` for a template, which makes nonsense of `---`, and
 * for a limit, which keeps other documents from being read too.
 */
export function textAround({ source, fault }: Document, { start, end }: Range): string {
  const whole = source.text.slice(start, end);
  if (fault?.kind === 'limit' || DIRECTIVE.test(withoutComments(whole))) return whole;
  const marks = Array.from(whole.matchAll(/^ *---(?!\S)/gm), ({ index }) => index);
  // An unclosed bracket is noticed at the next document's mark.
  const at = (fault?.offset ?? start) - start;
  const outermost = marks.filter((mark) => start > 0 || whole[mark] === '-');
  return whole.slice(
    outermost.findLast((mark) => mark < at) ?? 0,
    outermost.find((mark) => mark >= at),
  );
}

/** Lets a search for lines see into the quoted strings in which JSON holds a config. */
export function unescapeLineEnds(text: string): string {
  return text.length > MAX_OBJECT_BYTES ? text : text.replaceAll('\\n', '\n');
}

/** Whether text that cannot be parsed has a line such as `kind: DeschedulerPolicy`. A mere mention does not count. */
export function declaresConfig(text: string, recognise: Recognise): boolean {
  for (const [, key = '', value = ''] of withoutComments(unescapeLineEnds(text)).matchAll(ENTRY)) {
    if (recognise({ [key]: value.trim() })) return true;
  }
  return false;
}

/** Whether a string starts as a config would, rather than as a script or a page that quotes one. */
export function startsAsYaml(text: string): boolean {
  return /^\s*(---|\{|"?(apiVersion|kind|actions|tiers|[a-z]\w*)"?[ \t]*:(\s|$))/.test(withoutComments(text));
}

/** Why a document cannot be read: it is a template, or else its syntax. */
export function explainFault(document: Document, text: string): Finding[] {
  const { source, fault } = document;
  if (fault?.kind !== 'syntax') return faultFindings(document);
  const directive = withoutComments(text).search(DIRECTIVE);
  const line = lineAt(source, positionAt(source, fault.offset).line);
  if (directive < 0 && !line.includes('${')) return faultFindings(document);
  const findings = new Findings(document, DOCUMENT_RULES);
  findings.report('template', {
    ...TEMPLATE_PROBLEM,
    path: [],
    at: directive < 0 ? fault.offset : source.text.indexOf(text, document.part?.start) + directive,
  });
  return findings.list;
}
