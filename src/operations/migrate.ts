import { InputError } from '../base/errors.ts';
import { MIGRATION_RULES, NOT_KEPT_RULE } from '../config/migration.ts';
import type { MigrationOptions, Program, ProgramOptions } from '../config/program.ts';
import { PROGRAMS } from '../config/programs.ts';
import { Editor } from '../documents/edit/editor.ts';
import type { Finding } from '../documents/finding.ts';
import { Findings, hasErrors } from '../documents/findings.ts';
import { readSource } from '../documents/source.ts';
import { blamePlaceholders } from '../documents/template.ts';
import type { FoundConfig } from '../documents/unwrap/found.ts';
import { writeBack } from '../documents/unwrap/write-back.ts';
import type { CheckResult } from './check.ts';
import { findConfigs } from './configs/find-configs.ts';
import type { FoundFile } from './configs/found.ts';
import { quotable } from './configs/load-configs.ts';
import { documentsOf, programOf } from './configs/recognise.ts';
import { optionsFor } from './configs/wrapped-options.ts';
import { writeText } from './files/replace-file.ts';

export interface MigrateOptions extends ProgramOptions {
  /** The legacy Policy file that a v1alpha1 config names. */
  policy?: string;
  /** Replaces the file, unless a finding is an error. A change of behaviour is one, without `acceptChanges`. */
  write?: boolean;
  /** Lets `write` replace the file with a config that behaves differently. */
  acceptChanges?: boolean;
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
  const files = await findConfigs([{ source, named: true }], { forEditing: true });
  const result = await migrateFile(files, { ...options, neighbours });
  for (const { file, text } of policy) result.sources.set(file, text);
  const { text, changed, findings, sources } = result;
  if (!options.write || !changed || text === undefined) return result;
  if (!options.acceptChanges && findings.some(({ rule }) => rule === NOT_KEPT_RULE)) {
    const refused = findings.map((each): Finding =>
      each.rule === NOT_KEPT_RULE ? { ...each, severity: 'error' } : each,
    );
    return { findings: refused, sources, changed: false };
  }
  await writeText(path, text);
  return result;
}

/** The first file is the one to migrate; the others are those that it points at. */
async function migrateFile([file, ...others]: FoundFile[], options: MigrationOptions): Promise<MigrateResult> {
  const { source, configs: all, findings: noted } = file!;
  const sources = new Map([[source.file, quotable(source)]]);
  const faults = noted.filter(({ severity, rule }) => severity === 'error' && rule.startsWith('document/'));
  if (faults.length > 0) return { findings: faults, sources, changed: false };
  const configs = all.filter((config) => 'migration' in programOf(config));
  if (configs.length === 0) {
    const titles = PROGRAMS.filter((program) => 'migration' in program).map(({ title }) => title);
    const hint = others[0]
      ? `Migrate ${others[0].source.file}, which it points at.`
      : `Give one of: ${titles.join(', ')}.`;
    throw new InputError(`${source.file} holds no config to migrate`, { hint });
  }

  // A second config in the file is not migrated, which must not pass in silence.
  const findings = noted.filter(({ rule }) => rule === 'document/ignored');
  let { text } = source;
  for (const config of configs) {
    const program: Program = programOf(config);
    // Only what is in the same ConfigMap is mounted beside it.
    const beside = config.configMap
      ? configs.filter(({ configMap }) => configMap === config.configMap).map(({ document }) => document)
      : [...new Set([...documentsOf(source), ...configs.map(({ document }) => document)])];
    const neighbours = [...beside, ...(options.neighbours ?? [])];
    const own = optionsFor(config, { ...options, neighbours });
    const migrated = (await program.migration?.())?.migrate(config.intended ?? config.document, own);
    findings.push(...chartDefaultsReplaced(config), ...blamePlaceholders(migrated?.findings ?? [], source));
    if (migrated?.value !== undefined) text = writeBack({ ...source, text }, config.site, migrated.value);
  }
  if (hasErrors(findings)) return { findings, sources, changed: false };
  return { findings, sources, text, changed: text !== source.text };
}

/** Values in a form that their chart no longer reads start to count once they are rewritten. */
function chartDefaultsReplaced({ intended }: FoundConfig): Finding[] {
  if (intended === undefined) return [];
  const notes = new Findings(intended, MIGRATION_RULES);
  const message = "the chart's default profile ran in place of these strategies; as profiles they will replace it";
  notes.add('not-kept', ['strategies'], message, 'See what they would do with "stowage simulate" first.');
  return notes.list;
}
