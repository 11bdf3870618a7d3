import { error, info, warning, type Findings, type RuleTable } from '../documents/findings.ts';

export const MIGRATION_RULES = {
  group: 'migrate',
  rules: {
    impossible: error('The config cannot be rewritten for this release.'),
    'not-kept': warning('The rewritten config behaves differently. With --write it is an error, unless accepted.'),
    'no-effect': warning('A setting that had no effect on any pod is left out.'),
    'release-default': warning('The target release lacks a plugin that ran only by default.'),
    changed: info('The text changed so that the behaviour does not.'),
  },
} satisfies RuleTable;

export type MigrationNotes = Findings<keyof typeof MIGRATION_RULES.rules>;

export const NOT_KEPT_RULE = 'migrate/not-kept';
