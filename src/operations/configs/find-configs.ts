import { InputError } from '../../base/errors.ts';
import { PROGRAMS, type ConfigKind } from '../../config/programs.ts';
import { isMapping } from '../../documents/document.ts';
import { isBundle } from '../../documents/split.ts';
import type { Source } from '../../documents/source.ts';
import { faultFindings, ignoredDocument, type FileContents } from '../../documents/unwrap/found.ts';
import { textAt } from '../../documents/values.ts';
import type { FoundFile, FoundSource, Search } from './found.ts';
import { documentsOf, programOf } from './recognise.ts';

export const TITLES = PROGRAMS.map(({ title }) => title).join(', ');

const CLUSTER_KIND = /List$|^(Node|Pod|Deployment|Job|PersistentVolume)|Set$/;

interface FindOptions {
  /** Each whole file is this program's. */
  kind?: ConfigKind;
  /** No other file is read. */
  alone?: boolean;
  /** Even a large file is parsed whole, so that each config's `site` leads to it. */
  forEditing?: boolean;
  /** Is told of the files that are pointed at, and cannot be read. */
  unread?: Search['unread'];
}

/**
 * The configs in these files, and in those that they point at.
 * A file that holds nothing of ours is left out, unless it was named.
 */
export async function findConfigs(
  sources: AsyncIterable<FoundSource> | Iterable<FoundSource>,
  { kind, alone = false, forEditing = false, unread = [] }: FindOptions = {},
): Promise<FoundFile[]> {
  const forced = PROGRAMS.find((program) => program.kind === kind);
  const files: FoundFile[] = [];
  // Loaded on demand, since a bare file needs none of it.
  let wrappers: typeof import('./unwrap-files.ts') | undefined;
  let unwrapper: import('./unwrap-files.ts').Unwrapper | undefined;
  for await (const found of sources) {
    const { source, named } = found;
    if (forced && !named && !forced.marker.test(source.text)) continue;
    const program = kind ?? (named && !isBundle(source) ? programOfBare(source) : undefined);
    if (program) files.push({ ...found, ...wholeFile(source, program) });
    else {
      wrappers ??= await import('./unwrap-files.ts');
      files.push(...(unwrapper ??= new wrappers.Unwrapper({ alone, forEditing })).open(found));
    }
  }
  return unwrapper?.followPointers(files, unread) ?? files;
}

function programOfBare(source: Source): ConfigKind | undefined {
  const [{ value }, ...rest] = documentsOf(source);
  const isAlone = isMapping(value) && rest.every((each) => each.value === null && !each.fault);
  return isAlone ? PROGRAMS.find((program) => program.recognises(value))?.kind : undefined;
}

function wholeFile(source: Source, program: ConfigKind): FileContents {
  const contents: FileContents = { configs: [], pointers: [], commandLines: [], findings: [] };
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
  const documents = isBundle(source) ? [] : documentsOf(source);
  const kind = textAt(documents[0]?.value, ['kind']);
  const aside = kind && documents.length === 1 ? ` (its kind is ${kind})` : '';
  const problem = source.text.trim() === '' ? 'is empty' : `is not a config that Stowage reads${aside}`;
  const next =
    CLUSTER_KIND.test(kind) || isBundle(source)
      ? "A cluster's objects go after --snapshot or --add, one file to each."
      : 'To see why a program would refuse this file, name the program with --kind.';
  return new InputError(`${source.file} ${problem}`, {
    hint: `Give one of: ${TITLES}. ${next}`,
  });
}
