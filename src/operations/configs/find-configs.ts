import { InputError } from '../../base/errors.ts';
import { PROGRAMS, type ConfigKind } from '../../config/programs.ts';
import { isMapping, type Document, type Value } from '../../documents/document.ts';
import { parseDocuments } from '../../documents/parse.ts';
import type { Source } from '../../documents/source.ts';
import { faultFindings, ignoredDocument, type Contents, type FoundConfig } from '../../documents/unwrap/found.ts';
import { textAt } from '../../documents/values.ts';
import type { FoundSource } from './find-sources.ts';

export interface FoundFile extends FoundSource, Contents {}

export const TITLES = PROGRAMS.map(({ title }) => title).join(', ');

const CLUSTER_KIND = /List$|^(Node|Pod|Deployment|Job|PersistentVolume)|Set$/;

const parsed = new WeakMap<Source, [Document, ...Document[]]>();

/** False for the config of a program that takes text which starts with `{` for JSON. */
export function mayBeFlowYaml(value: Value): boolean {
  return isMapping(value) && !PROGRAMS.some((program) => 'refusesFlowYaml' in program && program.recognises(value));
}

/** Parses each source once. */
export function documentsOf(source: Source): [Document, ...Document[]] {
  const documents = parsed.get(source) ?? parseDocuments(source, undefined, mayBeFlowYaml);
  parsed.set(source, documents);
  return documents;
}

/**
 * The configs in these files, and in those that they point at. With `kind`, each whole file is that program's.
 * A file that holds nothing of ours is left out, unless it was named. With `alone`, no other file is read.
 */
export async function findConfigs(
  sources: AsyncIterable<FoundSource> | Iterable<FoundSource>,
  { kind, alone = false }: { kind?: ConfigKind; alone?: boolean } = {},
): Promise<FoundFile[]> {
  const forced = PROGRAMS.find((program) => program.kind === kind);
  const files: FoundFile[] = [];
  // Loaded on demand, since a bare file needs none of it.
  let wrappers: typeof import('./unwrap-files.ts') | undefined;
  let unwrapper: import('./unwrap-files.ts').Unwrapper | undefined;
  for await (const found of sources) {
    const { source, named } = found;
    if (forced && !named && !forced.marker.test(source.text)) continue;
    const program = kind ?? (named ? programOfBare(source) : undefined);
    if (program) files.push({ ...found, ...wholeFile(source, program) });
    else {
      wrappers ??= await import('./unwrap-files.ts');
      files.push(...(unwrapper ??= new wrappers.Unwrapper(alone)).open(found));
    }
  }
  return unwrapper?.followPointers(files) ?? files;
}

export function programOf({ program }: Pick<FoundConfig, 'program'>): (typeof PROGRAMS)[number] {
  return PROGRAMS.find(({ kind }) => kind === program)!;
}

function programOfBare(source: Source): ConfigKind | undefined {
  const [{ value }, ...rest] = documentsOf(source);
  const isAlone = isMapping(value) && rest.every((each) => each.value === null && !each.fault);
  return isAlone ? PROGRAMS.find((program) => program.recognises(value))?.kind : undefined;
}

function wholeFile(source: Source, program: ConfigKind): Contents {
  const contents: Contents = { configs: [], pointers: [], findings: [] };
  for (const [index, document] of documentsOf(source).entries()) {
    if (index > 0 && !('isApiObject' in programOf({ program })))
      contents.findings.push(...ignoredDocument(document, program));
    else if (document.fault) contents.findings.push(...faultFindings(document));
    else if (index === 0 || document.value !== null) {
      contents.configs.push({ program, document, site: { steps: [{ document: index, path: [] }] } });
    }
  }
  return contents;
}

export function notAConfig(source: Source): InputError {
  const [{ value }, ...rest] = documentsOf(source);
  const kind = textAt(value, ['kind']);
  const aside = kind && rest.length === 0 ? ` (its kind is ${kind})` : '';
  const problem = source.text.trim() === '' ? 'is empty' : `is not a config that Stowage reads${aside}`;
  const next = CLUSTER_KIND.test(kind)
    ? "A cluster's objects go after --snapshot or --add, one file to each."
    : 'To see why a program would refuse this file, name the program with --kind.';
  return new InputError(`${source.file} ${problem}`, {
    hint: `Give one of: ${TITLES}. ${next}`,
  });
}
