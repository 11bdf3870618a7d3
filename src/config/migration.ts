import type { Document, Mapping } from '../documents/document.ts';
import type { Finding } from '../documents/finding.ts';
import { error, info, warning, type Findings, type RuleTable } from '../documents/findings.ts';
import type { ProgramOptions } from './program.ts';

export const MIGRATION_RULES = {
  group: 'migrate',
  rules: {
    impossible: error('The config cannot be rewritten for this release.'),
    'not-kept': warning('The target release has no exact equivalent of a setting.'),
    changed: info('The text changed so that the behaviour does not.'),
  },
} satisfies RuleTable;

export type MigrationNotes = Findings<keyof typeof MIGRATION_RULES.rules>;

export interface MigrationOptions extends ProgramOptions {
  /** The other configs that were given with this one, to which it may refer. */
  neighbours?: readonly Document[];
}

export interface Migrated {
  /** What the document should hold; its own value if it needs no change. Absent when a finding is an error. */
  value?: Mapping;
  /** Placed in the document as it was. */
  findings: Finding[];
}

/** What a program's migration exports. It works on values: the caller makes the edits, which keep the comments. */
export interface MigrationModule {
  migrate(document: Document, options: MigrationOptions): Migrated;
}
