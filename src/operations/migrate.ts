import { pipeline } from 'node:stream/promises';
import { InputError } from '../base/errors.ts';
import type { MigrationOptions } from '../config/migration.ts';
import type { Program, ProgramOptions } from '../config/program.ts';
import { PROGRAMS } from '../config/programs.ts';
import { isMapping, type Document } from '../documents/document.ts';
import { Editor } from '../documents/edit/editor.ts';
import type { Finding } from '../documents/finding.ts';
import { hasErrors } from '../documents/findings.ts';
import { parseDocuments } from '../documents/parse.ts';
import { readSource, type Source } from '../documents/source.ts';
import type { CheckResult } from './check.ts';
import { loadSource } from './load-configs.ts';
import { replaceFile } from './replace-file.ts';

export interface MigrateOptions extends ProgramOptions {
  /** The legacy Policy file that a v1alpha1 config names. */
  policy?: string;
  /** Replaces the file, unless a finding is an error. */
  write?: boolean;
}

/** The findings are placed in the file as it was. */
export interface MigrateResult extends CheckResult {
  /** The whole file after the migration. Absent when a finding is an error. */
  text?: string;
  changed: boolean;
}

/** Rewrites the configs in a file, or in `-`, for a release. Behaviour and comments are kept, or a finding says not. */
export async function migrate(path: string, options: MigrateOptions = {}): Promise<MigrateResult> {
  if (options.write && path === '-') {
    throw new InputError('standard input cannot be written back', { hint: 'Name a file, or leave out --write.' });
  }
  const source = await readSource(path);
  const policy = options.policy === undefined ? [] : [await readSource(options.policy)];
  const neighbours = policy.flatMap((each) => new Editor(each).document);
  const result = await migrateSource(source, { ...options, neighbours });
  for (const { file, text } of policy) result.sources.set(file, text);
  const { text, changed } = result;
  if (options.write && changed && text !== undefined) await replaceFile(path, (stream) => pipeline([text], stream));
  return result;
}

/** Migrates text that is already in memory. */
export async function migrateSource(source: Source, options: MigrationOptions = {}): Promise<MigrateResult> {
  const sources = new Map([[source.file, source.text]]);
  const documents = parseDocuments(source);
  if (documents[0].fault) {
    return { findings: (await loadSource(source, options)).findings, sources, changed: false };
  }
  if (!documents.some(programOf)) {
    const titles = PROGRAMS.filter((program) => 'migration' in program).map(({ title }) => title);
    throw new InputError(`${source.file} holds no config to migrate`, { hint: `Give one of: ${titles.join(', ')}.` });
  }

  const neighbours = [...documents, ...(options.neighbours ?? [])];
  const findings: Finding[] = [];
  let { text } = source;
  for (const [index, document] of documents.entries()) {
    const program = programOf(document);
    // A program reads only the first config of its file.
    if (documents.findIndex((each) => programOf(each) === program) < index) continue;
    const migrated = (await program?.migration?.())?.migrate(document, { ...options, neighbours });
    findings.push(...(migrated?.findings ?? []));
    if (migrated?.value === undefined) continue;
    text = new Editor({ ...source, text }, { document: index, keepComments: true }).set([], migrated.value).text;
  }
  if (hasErrors(findings)) return { findings, sources, changed: false };
  return { findings, sources, text, changed: text !== source.text };
}

function programOf({ value }: Document): Program | undefined {
  return isMapping(value) ? PROGRAMS.find((program) => program.recognises(value)) : undefined;
}
