import { InputError } from '../../base/errors.ts';
import type { ProgramOptions } from '../../config/program.ts';
import { PROGRAMS, type ConfigKind, type LoadedConfig } from '../../config/programs.ts';
import { nearestSpan } from '../../documents/document.ts';
import type { Finding } from '../../documents/finding.ts';
import { hasErrors, inFileOrder } from '../../documents/findings.ts';
import { DOCUMENT_RULES } from '../../documents/rules.ts';
import { positionAt, type Source } from '../../documents/source.ts';
import { blamePlaceholders, TEMPLATE_RULE } from '../../documents/template.ts';
import type { FoundConfig } from '../../documents/unwrap/found.ts';
import { CONSULTED, JUDGED } from '../lint/markers.ts';
import type { Repository } from '../lint/repository.ts';
import { fileFinding } from './file-finding.ts';
import { findConfigs, notAConfig, TITLES } from './find-configs.ts';
import { findSources } from './find-sources.ts';
import type { FoundFile, FoundSource, Search } from './found.ts';
import { programOf } from './recognise.ts';
import { silenceWarnings } from './silence.ts';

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

/** What each config was loaded with, which the files around it can add to. */
export type LoadedWith = Map<LoadedConfig, ProgramOptions>;

/** Where a config was found, and what was known of its program. */
export interface ConfigPlace {
  file: string;
  line: number;
  program: ConfigKind;
  /** What holds it, such as "ConfigMap". Absent for a bare file. */
  wrapper?: string;
  /** The image or the Kubernetes release that the files gave, and the file that gave it. */
  release?: { version: string; from: string };
}

/** `LoadedConfigs`, and what was looked at. */
export interface ScannedConfigs extends LoadedConfigs {
  loadedWith: LoadedWith;
  places: ConfigPlace[];
  search: Search;
  /** The objects beside the configs, if the files hold any that there are rules for. */
  repository?: Repository;
}

/** Loads files, folders and `-`. What is wrong inside a config is a finding; a path that gives none is an `InputError`. */
export async function loadConfigs(
  paths: readonly string[],
  options: LoadOptions = {},
): Promise<LoadedConfigs & { loadedWith: LoadedWith }> {
  const { findings, sources, configs, loadedWith } = await scanConfigs(paths, options, { mustLoad: true });
  return { findings: silenceWarnings(findings, sources), sources, configs, loadedWith };
}

/**
 * Like `loadConfigs`; but unless `mustLoad`, it reads workloads too, and a template, or a pointer to a config that is
 * elsewhere, is no error.
 */
export async function scanConfigs(
  paths: readonly string[],
  options: LoadOptions,
  { mustLoad = false } = {},
): Promise<ScannedConfigs> {
  if (options.kind !== undefined && !PROGRAMS.some(({ kind }) => kind === options.kind)) {
    const hint = `Use one of ${PROGRAMS.map(({ kind }) => kind).join(', ')}.`;
    throw new InputError(`"${options.kind}" is not a kind of config`, { hint });
  }
  const search: Search = { files: 0, ignored: [], unread: [] };
  const withObjects: Source[] = [];
  const given = findSources(paths, search);
  const searched = mustLoad || options.kind ? given : keepingObjects(given, withObjects);
  const files = await findConfigs(searched, { kind: options.kind, unread: search.unread });
  const repository = withObjects.some(({ text }) => JUDGED.test(text))
    ? (await import('../lint/repository.ts')).readRepository(withObjects, files)
    : undefined;
  search.unread = [...new Map(search.unread.map((each) => [each.file, each])).values()];
  const all: ScannedConfigs = {
    findings: search.unread.map(unreadFinding),
    sources: new Map(),
    configs: [],
    loadedWith: new Map(),
    places: [],
    search,
    repository,
  };
  for (const file of files) {
    const { findings, sources, configs, loadedWith, places } = await loadFile(file, options, mustLoad);
    if (sources.size === 0 && file.named && !repository?.files.has(file.source.file)) throw notAConfig(file.source);
    if (mustLoad && file.named && configs.length === 0) refuseUnloaded(findings);
    for (const [name, text] of sources) all.sources.set(name, text);
    all.findings = all.findings.concat(findings);
    all.configs.push(...configs);
    for (const [config, own] of loadedWith) all.loadedWith.set(config, own);
    all.places.push(...places);
  }
  for (const source of repository?.judged ?? []) all.sources.set(source.file, quotable(source));
  if (paths.length > 0 && all.sources.size + search.unread.length === 0) {
    throw new InputError(`found no config${mustLoad ? '' : ' or workload'} under ${paths.join(', ')}`, {
      hint: `Folders are searched for YAML and JSON files that git does not ignore, and that hold one of: ${TITLES}.`,
    });
  }
  if (mustLoad && paths.length > 0 && all.configs.length === 0 && !hasErrors(all.findings)) {
    refuseUnloaded(all.findings);
    throw new InputError(`found no config in ${paths.join(', ')}`, { hint: `Give one of: ${TITLES}.` });
  }
  if (all.configs.length > 1 && all.configs.some(({ kind }) => kind === 'descheduler')) {
    const { policyConflicts } = await import('./policy-conflicts.ts');
    all.findings = inFileOrder([...all.findings, ...policyConflicts(all.configs)], all.sources);
  }
  return all;
}

/** Passes all sources on, and adds to `kept` those that may hold objects that the rules for workloads read. */
async function* keepingObjects(sources: AsyncIterable<FoundSource>, kept: Source[]): AsyncGenerator<FoundSource> {
  for await (const found of sources) {
    if (JUDGED.test(found.source.text) || CONSULTED.test(found.source.text)) kept.push(found.source);
    yield found;
  }
}

/** Loads text that is already in memory, and reads no file beside it. `sources` is empty when it holds no config. */
export async function loadSource(source: Source, options: LoadOptions = {}): Promise<LoadedConfigs> {
  const [file] = await findConfigs([{ source, named: true }], { ...options, alone: true });
  const { findings, sources, configs } = await loadFile(file!, options, true);
  return { findings, sources, configs };
}

export function unreadFinding({ file, reason }: Search['unread'][number]): Finding {
  const hint = 'Make it readable, or have git ignore it, or name only the other paths.';
  return fileFinding(DOCUMENT_RULES, 'unread', file, `this could hold a config, but was not read: ${reason}`, hint);
}

/** Throws if a config could not be loaded. Going on would simulate upstream's defaults, and report them as that config. */
function refuseUnloaded(findings: readonly Finding[]): void {
  const reason = findings.find(({ rule }) => /^(document\/template|wrapper\/(not-found|old-release))$/.test(rule));
  if (reason === undefined || hasErrors(findings)) return;
  throw new InputError(`${reason.file}:${reason.line}: ${reason.message}`, { hint: reason.hint });
}

async function loadFile(
  file: FoundFile,
  options: LoadOptions,
  mustLoad: boolean,
): Promise<Omit<ScannedConfigs, 'search'>> {
  const { source, named } = file;
  const noted = (finding: Finding): Finding =>
    finding.rule === TEMPLATE_RULE && !named ? { ...finding, severity: 'warning' } : finding;
  const isBare =
    file.pointers.length + file.commandLines.length === 0 &&
    file.configs.every(({ title, runtime }) => !title && !runtime);
  const wrapped = isBare ? undefined : await import('./wrapped-options.ts');
  const findings = [file.findings.map(noted)];
  const [loadedWith, places]: [LoadedWith, ConfigPlace[]] = [new Map(), []];
  for (const found of file.configs) {
    const own = wrapped?.optionsFor(found, options) ?? options;
    const verdict = wrapped?.judgeByRelease(found, own) ?? [];
    const loaded = verdict.length ? { findings: verdict } : (await programOf(found).module()).load(found.document, own);
    const blamed = options.kind ? loaded.findings : blamePlaceholders(loaded.findings, source);
    findings.push(mustLoad ? blamed : blamed.map(noted));
    if (loaded.config) loadedWith.set(loaded.config, own);
    places.push({ ...placeOf(found), release: wrapped?.releaseBeside(found, options) });
  }
  for (const pointer of file.pointers) findings.push((await wrapped?.checkArguments(pointer, options)) ?? []);
  for (const line of file.commandLines) {
    findings.push(wrapped!.checkFlagsInFile(line, options));
    if (file.configs.length + file.pointers.length > 0) continue;
    const [program, { start }] = ['kube-scheduler' as const, nearestSpan(line.document, line.args[0]!.path)];
    const release = wrapped!.releaseBeside({ ...line, program }, options);
    places.push({ file: source.file, line: positionAt(source, start).line, program, wrapper: 'flags', release });
  }

  const sorted = findings.flat().sort((a, b) => a.line - b.line || a.column - b.column);
  const isOurs = sorted.length + file.configs.length + file.pointers.length + file.commandLines.length > 0;
  const sources = new Map(isOurs ? [[source.file, quotable(source)]] : []);
  return { findings: sorted, sources, configs: [...loadedWith.keys()], loadedWith, places };
}

function placeOf(found: FoundConfig): ConfigPlace {
  const { source, span } = found.document;
  const { start } = span.key ?? span;
  return {
    file: source.file,
    line: positionAt(source, start).line,
    program: programOf(found).kind,
    wrapper: found.title,
  };
}

/** The text that findings may quote: none of a file that holds credentials. */
export function quotable({ text }: Source): string {
  return PROGRAMS.some((program) => 'holdsSecrets' in program && program.marker.test(text)) ? '' : text;
}
