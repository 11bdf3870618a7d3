import { stat } from 'node:fs/promises';
import { InputError } from '../base/errors.ts';
import { NOT_KEPT_RULE } from '../config/migration.ts';
import type { MigrationOptions, ProgramOptions } from '../config/program.ts';
import { PROGRAMS } from '../config/programs.ts';
import { Editor } from '../documents/edit/editor.ts';
import type { Finding } from '../documents/finding.ts';
import { hasErrors } from '../documents/findings.ts';
import { readSource } from '../documents/source.ts';
import { TEMPLATE_RULE } from '../documents/template.ts';
import { findConfigs } from './configs/find-configs.ts';
import type { FoundFile, FoundSource, Search } from './configs/found.ts';
import { findSources } from './configs/find-sources.ts';
import { unreadFinding } from './configs/load-configs.ts';
import { writeText } from './files/replace-file.ts';
import { hasWhatMigrates, migrateFile, type MigratedFile } from './migration/file.ts';

export interface MigrateOptions extends ProgramOptions {
  /** The legacy Policy file that a v1alpha1 config names. */
  policy?: string;
  /** Replaces the files, unless a finding in any is an error. A change of behaviour is one, without `acceptChanges`. */
  write?: boolean;
  /** Lets `write` replace a file with a config that behaves differently. */
  acceptChanges?: boolean;
}

/** For a folder, `files` takes the place of `text`. */
export interface MigrateResult extends MigratedFile {
  /** Those that hold something to migrate, with the whole new text of each that changes. Absent when a finding is an error. */
  files?: { file: string; changed: boolean; text?: string }[];
}

const TITLES = PROGRAMS.filter((program) => 'migration' in program)
  .map(({ title }) => title)
  .join(', ');

/** Rewrites the configs in a file, a folder or `-` for a release. Behaviour and comments are kept, or a finding says not. */
export async function migrate(path: string, options: MigrateOptions = {}): Promise<MigrateResult> {
  if (options.write && path === '-') {
    throw new InputError('standard input cannot be written back', { hint: 'Name a file, or leave out --write.' });
  }
  const policy = options.policy === undefined ? [] : [await readSource(options.policy)];
  const neighbours = policy.flatMap((each) => new Editor(each).document);
  const isFolder = path !== '-' && (await stat(path).catch(() => undefined))?.isDirectory();
  const result: MigrateResult = await (isFolder ? migrateFolder : migrateOne)(path, { ...options, neighbours });
  for (const { file, text } of policy) result.sources.set(file, text);
  const { text, changed, findings, sources } = result;
  if (!options.write || !changed) return result;
  if (!options.acceptChanges && findings.some(({ rule }) => rule === NOT_KEPT_RULE)) {
    const refused = findings.map((each): Finding =>
      each.rule === NOT_KEPT_RULE ? { ...each, severity: 'error' } : each,
    );
    return { findings: refused, sources, changed: false };
  }
  for (const each of result.files ?? [{ file: path, changed, text }])
    if (each.changed) await writeText(each.file, each.text!);
  return result;
}

async function migrateOne(path: string, options: MigrationOptions): Promise<MigratedFile> {
  const [file, pointedAt] = await findConfigs([{ source: await readSource(path), named: true }], { forEditing: true });
  const result = await migrateFile(file!, options);
  // A file that only points at its config must not seem to be all there is to migrate.
  const hasConfig = hasWhatMigrates({ ...file!, commandLines: [] });
  if (result.text === undefined || result.changed || hasConfig || (hasWhatMigrates(file!) && !pointedAt)) return result;
  const hint = pointedAt ? `Migrate ${pointedAt.source.file}, which it points at.` : `Give one of: ${TITLES}.`;
  throw new InputError(`${file!.source.file} holds no config to migrate`, { hint });
}

async function migrateFolder(folder: string, options: MigrationOptions): Promise<MigrateResult> {
  const search: Search = { files: 0, ignored: [], unread: [] };
  const inFolder: FoundSource[] = [];
  for await (const found of findSources([folder], search)) inFolder.push(found);
  const own = new Set(inFolder.map(({ source }) => source));
  const found = (await findConfigs(inFolder, { forEditing: true, unread: search.unread })).filter(({ source }) =>
    own.has(source),
  );

  const all: Required<Omit<MigrateResult, 'text' | 'changed'>> = {
    findings: search.unread.map(unreadFinding),
    sources: new Map(),
    files: [],
  };
  for (const file of found.filter((each) => hasWhatMigrates(each) || isUnreadable(each))) {
    const { findings, sources, text, changed } = await migrateFile(file, options);
    // A template cannot be rewritten, but must not keep the other files from it.
    const template = findings.find(({ rule }) => rule === TEMPLATE_RULE);
    all.findings.push(...(template ? [{ ...template, severity: 'warning' as const }] : findings));
    for (const [name, before] of sources) all.sources.set(name, before);
    if (text !== undefined) all.files.push({ file: file.source.file, changed, text: changed ? text : undefined });
  }
  if (all.sources.size + search.unread.length === 0) {
    throw new InputError(`found no config to migrate under ${folder}`, {
      hint: `Give a folder that holds one of: ${TITLES}.`,
    });
  }
  if (hasErrors(all.findings)) return { findings: all.findings, sources: all.sources, changed: false };
  return { ...all, changed: all.files.some(({ changed }) => changed) };
}

function isUnreadable({ findings }: FoundFile): boolean {
  return findings.some(({ severity, rule }) => severity === 'error' && rule.startsWith('document/'));
}
