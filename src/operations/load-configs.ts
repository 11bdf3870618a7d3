import { InputError } from '../base/errors.ts';
import type { ProgramOptions } from '../config/program.ts';
import { PROGRAMS, type ConfigKind, type LoadedConfig } from '../config/programs.ts';
import { isMapping, type Document } from '../documents/document.ts';
import type { Finding } from '../documents/finding.ts';
import { Findings } from '../documents/findings.ts';
import { parseDocuments } from '../documents/parse.ts';
import { DOCUMENT_RULES } from '../documents/rules.ts';
import type { Source } from '../documents/source.ts';
import { findSources } from './find-sources.ts';

export interface LoadOptions extends ProgramOptions {
  /** Judges each whole file as this program would read it, rather than recognising configs by content. */
  kind?: ConfigKind;
}

export interface LoadedConfigs {
  /** In the order of the files, then of their lines. */
  findings: Finding[];
  /** The text of each file that held a config, by the name that its findings use. */
  sources: Map<string, string>;
  /** Without those that their program would refuse. */
  configs: LoadedConfig[];
}

type AnyProgram = (typeof PROGRAMS)[number];

const TITLES = PROGRAMS.map(({ title }) => title).join(', ');

/** Loads files, folders and `-`. What is wrong inside a config is a finding; a path that gives none is an `InputError`. */
export async function loadConfigs(paths: readonly string[], options: LoadOptions = {}): Promise<LoadedConfigs> {
  const all: LoadedConfigs = { findings: [], sources: new Map(), configs: [] };
  const programs = PROGRAMS.filter(({ kind }) => (options.kind ?? kind) === kind);
  if (programs.length === 0) {
    const hint = `Use one of ${PROGRAMS.map(({ kind }) => kind).join(', ')}.`;
    throw new InputError(`"${options.kind}" is not a kind of config`, { hint });
  }
  for await (const { source, named } of findSources(paths)) {
    if (!named && !programs.some(({ marker }) => marker.test(source.text))) continue;
    const { findings, configs, sources } = await loadSource(source, options);
    if (sources.size === 0 && named) throw notAConfig(source);
    for (const [file, text] of sources) all.sources.set(file, text);
    all.findings = all.findings.concat(findings);
    all.configs = all.configs.concat(configs);
  }
  if (paths.length > 0 && all.sources.size === 0) {
    throw new InputError(`found no config under ${paths.join(', ')}`, {
      hint: `Folders are searched for .yaml, .yml, .json and .conf files that hold one of: ${TITLES}.`,
    });
  }
  if (all.configs.length > 1 && all.configs.some(({ kind }) => kind === 'descheduler')) {
    const { policyConflicts } = await import('./policy-conflicts.ts');
    const files = [...all.sources.keys()];
    all.findings = [...all.findings, ...policyConflicts(all.configs)].sort(
      (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line,
    );
  }
  return all;
}

/** Loads text that is already in memory. `sources` is empty when it holds no config. */
export async function loadSource(source: Source, options: LoadOptions = {}): Promise<LoadedConfigs> {
  const documents = parseDocuments(source);
  const forced = PROGRAMS.find(({ kind }) => kind === options.kind);
  const findings: Finding[][] = [];
  const configs: LoadedConfig[] = [];
  const met = new Set<AnyProgram | undefined>();
  for (const [index, document] of documents.entries()) {
    const program = forced ?? recognise(document);
    if (program && met.has(program)) findings.push(ignoredDocument(document, program));
    else if (document.fault) findings.push(faultFindings(document));
    else if (program) {
      const loaded = (await program.module()).load(document, options);
      findings.push(loaded.findings, index > 0 ? notFirst(document, program) : []);
      if (loaded.config) configs.push(loaded.config);
    }
    met.add(program);
  }
  return {
    findings: findings.flat().sort((a, b) => a.line - b.line || a.column - b.column),
    sources: new Map(findings.length > 0 ? [[source.file, quotable(source)]] : []),
    configs,
  };
}

function recognise({ value }: Document): AnyProgram | undefined {
  return isMapping(value) ? PROGRAMS.find((program) => program.recognises(value)) : undefined;
}

function quotable({ text }: Source): string {
  return PROGRAMS.some((program) => 'holdsSecrets' in program && program.marker.test(text)) ? '' : text;
}

function faultFindings(document: Document): Finding[] {
  const findings = new Findings(document, DOCUMENT_RULES);
  const { fault } = document;
  if (fault) findings.report(fault.kind, { ...fault, path: [], at: fault.offset });
  return findings.list;
}

function ignoredDocument(document: Document, { kind }: AnyProgram): Finding[] {
  if (document.value === null && !document.fault) return [];
  const findings = new Findings(document, DOCUMENT_RULES);
  findings.report('ignored', {
    path: [],
    at: document.fault?.offset,
    message: `${kind} reads only the first document of its file, so this one has no effect`,
    hint: 'Merge it into the first document, or move it to a file of its own.',
  });
  return findings.list;
}

/** Tools such as kOps take the config out of such a file, so this is no error. */
function notFirst(document: Document, { kind }: AnyProgram): Finding[] {
  const findings = new Findings(document, DOCUMENT_RULES);
  const hint = `If ${kind} is given this very file, move the config to the top.`;
  findings.add('not-first', [], `this config is not the first document, and ${kind} reads no other`, hint);
  return findings.list;
}

function notAConfig(source: Source): InputError {
  const [{ value }] = parseDocuments(source);
  const kind = isMapping(value) && typeof value['kind'] === 'string' ? ` (its kind is ${value['kind']})` : '';
  const problem = source.text.trim() === '' ? 'is empty' : `is not a config that Stowage reads${kind}`;
  return new InputError(`${source.file} ${problem}`, {
    hint: `Give one of: ${TITLES}. To see why a program would refuse this file, name the program with --kind.`,
  });
}
