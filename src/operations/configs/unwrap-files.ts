import path from 'node:path';
import { getOrCreate } from '../../base/collections.ts';
import { PROGRAMS } from '../../config/programs.ts';
import type { Mapping } from '../../documents/document.ts';
import { STANDARD_INPUT, type Source } from '../../documents/source.ts';
import { explainFault } from '../../documents/unwrap/broken.ts';
import { isWorthParsing, unwrap } from '../../documents/unwrap/unwrap.ts';
import type { Argument } from '../../documents/unwrap/wrapper.ts';
import { listAt } from '../../documents/values.ts';
import { commandLineOf } from '../../host/command-line.ts';
import { documentsOf, mayBeFlowYaml, programOf, type FoundFile } from './find-configs.ts';
import type { FoundSource } from './find-sources.ts';
import { followPointers } from './follow-pointers.ts';
import { sourceAt, sourcesIn } from './search-folder.ts';

const mentionsConfig = (text: string): boolean => PROGRAMS.some(({ marker }) => marker.test(text));

function argumentsOf(container: Mapping, program: string): Argument[] {
  const texts = (key: string): string[] =>
    listAt(container, [key]).map((each) => (typeof each === 'object' ? '' : String(each)));
  const line = commandLineOf(
    { container: { name: '', command: texts('command'), args: texts('args') }, at: [] },
    program,
  );
  return line.words.map(({ text, path: at }) => ({ text, path: at }));
}

/** Opens files that may wrap a config. It reads the other files of a folder only when a wrapper asks, and only once. */
export class Unwrapper {
  private readonly folders = new Map<string, Source[]>();
  private readonly alone: boolean;

  /** With `alone`, it reads no file at all. */
  constructor(alone: boolean) {
    this.alone = alone;
  }

  /** Empty for a file that holds nothing of ours and was not named. */
  open(found: FoundSource): FoundFile[] {
    const { source, named } = found;
    if (!named && !isWorthParsing(source.text, { mentionsConfig })) return [];
    const documents = documentsOf(source);
    // A mapping with only a `listen` is a config when it is all of a named file, and not otherwise.
    const programs = PROGRAMS.filter(({ marker }) => marker.test(source.text));
    const contents = unwrap(documents, {
      recognise: (value) => programs.find((program) => program.recognises(value))?.kind,
      isApiObject: (program) => 'isApiObject' in programOf({ program }),
      mentionsConfig,
      mayBeFlowYaml,
      argumentsOf,
      neighbours: (pattern) =>
        this.beside(source).flatMap((each) => (pattern.test(each.text) ? documentsOf(each) : [])),
    });
    const { configs, pointers, findings } = contents;
    if (configs.length + pointers.length + findings.length > 0) return [{ ...found, ...contents }];
    if (!named) return [];
    return [{ ...found, ...contents, findings: documents.flatMap((document) => explainFault(document, source.text)) }];
  }

  /** A named wrapper is read with the rest of its folder, so that it gets the same answer as when the folder is named. */
  followPointers(files: readonly FoundFile[]): FoundFile[] {
    const known = new Set(files.map(({ source }) => path.resolve(source.file)));
    const openNew = (source: Source | undefined): FoundFile[] => {
      if (source === undefined || known.has(path.resolve(source.file))) return [];
      known.add(path.resolve(source.file));
      return this.open({ source, named: false });
    };
    const others = files
      .filter(
        ({ named, configs, pointers }) => named && (pointers.length > 0 || configs.some((each) => each.configMap)),
      )
      .flatMap(({ source }) => this.beside(source).flatMap(openNew));
    return followPointers(files, others, (file) => (this.alone ? [] : openNew(sourceAt(file))));
  }

  private beside({ file }: Source): Source[] {
    if (this.alone || file === STANDARD_INPUT) return [];
    const folder = path.dirname(file);
    const sources = getOrCreate(this.folders, folder, () => sourcesIn(folder));
    return sources.filter((source) => source.file !== path.normalize(file));
  }
}
