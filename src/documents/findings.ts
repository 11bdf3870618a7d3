import { checkHeap } from '../base/memory.ts';
import { hideSecrets } from '../base/secrets.ts';
import { formatPath, nearestSpan, spanAt, type Document, type Path } from './document.ts';
import type { Finding, Severity } from './finding.ts';
import { positionAt } from './source.ts';

export interface Rule {
  severity: Severity;
  /** One line, for the docs. */
  description: string;
  /** See `isHarmless`. */
  harmless?: boolean;
}

export const error = (description: string): Rule => ({ severity: 'error', description });
export const warning = (description: string): Rule => ({ severity: 'warning', description });
export const harmlessWarning = (description: string): Rule => ({ ...warning(description), harmless: true });
export const info = (description: string): Rule => ({ severity: 'info', description });

export const HARMLESS = { harmless: true } as const;

/** A rule's id is `group/name`, and never changes. */
export interface RuleTable<Name extends string = string> {
  group: string;
  rules: Record<Name, Rule>;
}

export interface Problem {
  path: Path;
  message: string;
  hint: string;
  /** In place of the rule's own. */
  severity?: Severity;
  /** Points at the key though its value is a scalar, or at an offset in the source. */
  at?: 'key' | number;
  /** The value could not be read, so later findings at or under this path would only be echoes, and are dropped. */
  unreadable?: boolean;
  /** In place of the rule's own. See `isHarmless`. */
  harmless?: boolean;
}

/** Kept beside the findings, whose own keys are the JSON of `check`. */
const harmlessFindings = new WeakSet<Finding>();

/** Whether a daemon may run in spite of this warning, since the mistake can neither widen evictions nor drop a filter. */
export function isHarmless(finding: Finding): boolean {
  return harmlessFindings.has(finding);
}

/** Collects one document's findings. A check names a path; its line and column are worked out here. */
export class Findings<Name extends string> {
  readonly list: Finding[] = [];
  readonly document: Document;
  private readonly table: RuleTable<Name>;
  private readonly seen = new Set<string>();
  private readonly unreadable = new Set<string>();

  constructor(document: Document, table: RuleTable<Name>) {
    this.document = document;
    this.table = table;
  }

  /** A path that the file does not have is shown at its nearest ancestor. */
  add(name: Name, path: Path, message: string, hint: string, more?: Pick<Problem, 'harmless'>): void {
    this.report(name, { path, message, hint, ...more });
  }

  /** A finding that repeats an earlier one is dropped. */
  report(name: Name, { path, message, hint, severity, at, unreadable, harmless }: Problem): void {
    if (path.some((_, index) => this.unreadable.has(JSON.stringify(path.slice(0, index + 1))))) return;
    if (unreadable) this.unreadable.add(JSON.stringify(path));
    const { source } = this.document;
    const offset = typeof at === 'number' ? at : this.offsetOf(path, at === 'key');
    const identity = `${name} ${offset} ${message}`;
    if (this.seen.has(identity)) return;
    checkHeap(undefined, source.file);
    this.seen.add(identity);
    const finding: Finding = {
      severity: severity ?? this.table.rules[name].severity,
      rule: `${this.table.group}/${name}`,
      message: hideSecrets(message),
      hint: hideSecrets(hint),
      file: source.file,
      ...positionAt(source, offset),
      path: hideSecrets(formatPath(path)),
    };
    if (harmless ?? this.table.rules[name].harmless) harmlessFindings.add(finding);
    this.list.push(finding);
  }

  private offsetOf(path: Path, atKey: boolean): number {
    const span = nearestSpan(this.document, path);
    const isScalar = span === spanAt(this.document, path) && !span.children && span.end > span.start;
    return (isScalar && !atKey ? span : (span.key ?? span)).start;
  }
}

/** For a program whose reader takes a repeated key. A key that overrides a merged one is meant, and passes. */
export function reportRepeatedKeys(findings: Pick<Findings<'duplicate-key'>, 'document' | 'report'>): void {
  for (const { path, range } of findings.document.duplicates.filter(({ merged }) => !merged)) {
    const message = `"${path.at(-1)}" is set twice, and only the last value counts`;
    findings.report('duplicate-key', { path, at: range.start, message, hint: 'Remove one of them.' });
  }
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}

/** In the order of the files of `sources`, then of their lines. */
export function inFileOrder(findings: readonly Finding[], sources: ReadonlyMap<string, unknown>): Finding[] {
  const names = [...sources.keys()];
  return findings.toSorted((a, b) => names.indexOf(a.file) - names.indexOf(b.file) || a.line - b.line);
}
