import type { Document, Mapping, Path } from '../document.ts';
import type { Finding } from '../finding.ts';
import { Findings } from '../findings.ts';
import { DOCUMENT_RULES } from '../rules.ts';
import type { Claim, CommandLine, Pointer, WrapperContext } from './wrapper.ts';

/** A document of a text, and the way into it. */
export interface Step {
  document: number;
  path: Path;
}

/** The way to a config. Every step but the last ends at a string, in whose text the next one starts. */
export interface ConfigPath {
  steps: readonly Step[];
  claim?: Claim;
}

export interface FoundConfig extends WrapperContext {
  program: string;
  /** What the program is given, placed in the outer file. */
  document: Document;
  /** What a migration starts from, if not `document`. */
  intended?: Document;
  site: ConfigPath;
}

export interface FoundPointer extends Pointer {
  document: Document;
}

/** Its site is the mapping that holds all its arguments. */
export interface FoundCommandLine extends CommandLine, Pick<WrapperContext, 'title'> {
  document: Document;
  site: ConfigPath;
}

/** What one file holds. */
export interface FileContents {
  configs: FoundConfig[];
  pointers: FoundPointer[];
  commandLines: FoundCommandLine[];
  findings: Finding[];
}

/** The program whose config this is, as `--kind` names it. */
export type Recognise = (value: Mapping) => string | undefined;

export function faultFindings(document: Document): Finding[] {
  const findings = new Findings(document, DOCUMENT_RULES);
  const { fault } = document;
  if (fault) findings.report(fault.kind, { ...fault, path: [], at: fault.offset });
  return findings.list;
}

export function ignoredDocument(document: Document, program: string): Finding[] {
  if (document.value === null && !document.fault) return [];
  const findings = new Findings(document, DOCUMENT_RULES);
  findings.report('ignored', {
    path: [],
    at: document.fault?.offset,
    message: `${program} reads only the first document of its file, so this one has no effect`,
    hint: 'Merge it into the first document, or move it to a file of its own.',
  });
  return findings.list;
}

/** A tool may take the config out of such a file, so this is no error. */
export function notFirst(document: Document, program: string): Finding[] {
  const findings = new Findings(document, DOCUMENT_RULES);
  const hint = `If ${program} is given this very file, move the config to the top.`;
  findings.add('not-first', [], `this config is not the first document, and ${program} reads no other`, hint);
  return findings.list;
}
