import { error, info, warning, type RuleTable } from './findings.ts';

/** Rules for any file, whichever program reads it. */
export const DOCUMENT_RULES = {
  group: 'document',
  rules: {
    syntax: error('The text is not valid YAML or JSON.'),
    limit: error('The document is past the limit on size, values, nesting or alias expansion.'),
    unread: error('A file or folder that could hold a config cannot be read.'),
    template: error('The file is a template, and must be rendered first. Only a warning for a file found in a folder.'),
    'unknown-rule': warning('A stowage-ignore comment names no rule that exists.'),
    ignored: warning('The program reads only the first document of its file.'),
    'not-first': info('A config follows other documents, so a tool must take it out.'),
  },
} satisfies RuleTable;
