import { MIGRATION_RULES } from '../../config/migration.ts';
import type { MigrationOptions, Program } from '../../config/program.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings, hasErrors } from '../../documents/findings.ts';
import { blamePlaceholders } from '../../documents/template.ts';
import type { FoundConfig } from '../../documents/unwrap/found.ts';
import { writeBack } from '../../documents/unwrap/write-back.ts';
import type { CheckResult } from '../check.ts';
import type { FoundFile } from '../configs/found.ts';
import { quotable } from '../configs/load-configs.ts';
import { documentsOf, programOf } from '../configs/recognise.ts';
import { optionsFor } from '../configs/wrapped-options.ts';
import { migrateCommandLine } from './command-line.ts';

/** The findings are placed in the file as it was. */
export interface MigratedFile extends CheckResult {
  /** The whole file after the migration. Absent when a finding is an error. */
  text?: string;
  changed: boolean;
}

export function hasWhatMigrates({ configs, commandLines }: FoundFile): boolean {
  return commandLines.length > 0 || configs.some((config) => 'migration' in programOf(config));
}

/** Rewrites the configs of one file, and kube-scheduler's flags in it. */
export async function migrateFile(file: FoundFile, options: MigrationOptions): Promise<MigratedFile> {
  const { source, configs: all, findings: noted } = file;
  const sources = new Map([[source.file, quotable(source)]]);
  const faults = noted.filter(({ severity, rule }) => severity === 'error' && rule.startsWith('document/'));
  if (faults.length > 0) return { findings: faults, sources, changed: false };
  const configs = all.filter((config) => 'migration' in programOf(config));

  // A second config in the file is not migrated, which must not pass in silence.
  const findings = noted.filter(({ rule }) => rule === 'document/ignored');
  let { text } = source;
  // First, since a line's site may hold a config, as Talos has it.
  for (const line of file.commandLines) {
    const migrated = migrateCommandLine(line, options);
    findings.push(...migrated.findings);
    if (migrated.value && migrated.findings.length > 0)
      text = writeBack({ ...source, text }, line.site, migrated.value);
  }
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
