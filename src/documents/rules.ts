import type { RuleTable } from './findings.ts';

/** Rules for any file, whichever program reads it. */
export const DOCUMENT_RULES = {
  group: 'document',
  rules: {
    syntax: { severity: 'error', description: 'The text is not valid YAML or JSON.' },
    limit: { severity: 'error', description: 'The document is past the limit on nesting or on alias expansion.' },
    template: {
      severity: 'error',
      description: 'The file is a template, and must be rendered first. Only a note for a file found in a folder.',
    },
    'unknown-rule': { severity: 'warning', description: 'A stowage-ignore comment names no rule that exists.' },
    ignored: { severity: 'warning', description: 'The program reads only the first document of its file.' },
    'not-first': { severity: 'info', description: 'A config follows other documents, so a tool must take it out.' },
  },
} satisfies RuleTable;
