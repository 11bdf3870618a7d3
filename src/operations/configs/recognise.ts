import { PROGRAMS } from '../../config/programs.ts';
import { isMapping, type Document, type Value } from '../../documents/document.ts';
import { parseDocuments } from '../../documents/parse.ts';
import type { Source } from '../../documents/source.ts';
import type { FoundConfig } from '../../documents/unwrap/found.ts';

type AnyProgram = (typeof PROGRAMS)[number];

const parsed = new WeakMap<Source, [Document, ...Document[]]>();

/** False for the config of a program that takes text which starts with `{` for JSON. */
export function mayBeFlowYaml(value: Value): boolean {
  return isMapping(value) && !PROGRAMS.some((program) => 'refusesFlowYaml' in program && program.recognises(value));
}

/** All of a source's documents. Parses each source once. */
export function documentsOf(source: Source): [Document, ...Document[]] {
  const documents = parsed.get(source) ?? parseDocuments(source, undefined, mayBeFlowYaml);
  parsed.set(source, documents);
  return documents;
}

export function programOf({ program }: Pick<FoundConfig, 'program'>): AnyProgram {
  return PROGRAMS.find(({ kind }) => kind === program)!;
}
