import path from 'node:path';
import { getOrCreate } from '../../base/collections.ts';
import { PROGRAMS } from '../../config/programs.ts';
import type { Document, Mapping } from '../../documents/document.ts';
import { parseBundle } from '../../documents/parse-bundle.ts';
import { STANDARD_INPUT, type Source } from '../../documents/source.ts';
import { isBundle } from '../../documents/split.ts';
import { decodedRuns } from '../../documents/unwrap/base64.ts';
import { explainFault, unescapeLineEnds } from '../../documents/unwrap/broken.ts';
import { isConsulted, isWorthParsing, unwrap } from '../../documents/unwrap/unwrap.ts';
import type { Argument } from '../../documents/unwrap/wrapper.ts';
import { listAt } from '../../documents/values.ts';
import { commandLineOf } from '../../host/command-line.ts';
import { followPointers } from './follow-pointers.ts';
import type { FoundFile, FoundSource, Search } from './found.ts';
import { documentsOf, mayBeFlowYaml, programOf } from './recognise.ts';
import { sourceAt, sourcesIn } from './search-folder.ts';

function programsMentionedIn(text: string): (typeof PROGRAMS)[number][] {
  const [lines, decoded] = [unescapeLineEnds(text), decodedRuns(text)];
  return PROGRAMS.filter(({ marker }) => marker.test(lines) || marker.test(decoded));
}

const mentionsConfig = (text: string): boolean => programsMentionedIn(text).length > 0;

function argumentsOf(container: Mapping, program: string): Argument[] {
  const texts = (key: string): string[] =>
    listAt(container, [key]).map((each) => (typeof each === 'object' ? '' : String(each)));
  const line = commandLineOf(
    { container: { name: '', command: texts('command'), args: texts('args') }, at: [] },
    program,
  );
  return line.words.map(({ text, path: at }) => ({ text, path: at }));
}

interface Parsed {
  documents: [Document, ...Document[]];
  /** Those whose markers are in the text. */
  programs: (typeof PROGRAMS)[number][];
}

/** Parses only the documents and the items of Lists that could hold a config, point at one or give its release. */
function parseCandidates(source: Source): Parsed {
  const mentioned = new Set<(typeof PROGRAMS)[number]>();
  const isWanted = (text: string): boolean => {
    if (!isWorthParsing(text, { mentionsConfig })) return isConsulted(text);
    for (const program of programsMentionedIn(text)) mentioned.add(program);
    return true;
  };
  const documents = parseBundle(source, { isWanted, mayBeFlowYaml });
  return { documents, programs: PROGRAMS.filter((program) => mentioned.has(program)) };
}

/** Opens files that may wrap a config. It reads the other files of a folder only when a wrapper asks, and only once. */
export class Unwrapper {
  private readonly folders = new Map<string, Source[]>();
  private readonly bundles = new WeakMap<Source, Parsed>();
  private readonly alone: boolean;
  private readonly forEditing: boolean;

  /** With `alone`, it reads no file at all. With `forEditing`, it parses even a large one whole. */
  constructor({ alone, forEditing }: { alone: boolean; forEditing: boolean }) {
    this.alone = alone;
    this.forEditing = forEditing;
  }

  /** Empty for a file that holds nothing of ours and was not named. */
  open(found: FoundSource): FoundFile[] {
    const { source, named } = found;
    if (!named && !isBundle(source) && !isWorthParsing(source.text, { mentionsConfig })) return [];
    // A mapping with only a `listen` is a config when it is all of a named file, and not otherwise.
    const { documents, programs } = this.parse(source);
    const contents = unwrap(documents, {
      recognise: (value) => programs.find((program) => program.recognises(value))?.kind,
      isApiObject: (program) => 'isApiObject' in programOf({ program }),
      mentionsConfig,
      mayBeFlowYaml,
      argumentsOf,
      opensBase64: !this.forEditing,
      neighbours: (pattern) =>
        this.beside(source).flatMap((each) => (pattern.test(each.text) ? this.parse(each).documents : [])),
    });
    const { configs, pointers, commandLines, findings } = contents;
    if (configs.length + pointers.length + commandLines.length + findings.length > 0)
      return [{ ...found, ...contents }];
    if (!named) return [];
    const faults = documents.flatMap((each) => explainFault(each, source.text.slice(each.part?.start, each.part?.end)));
    return [{ ...found, ...contents, findings: faults }];
  }

  /** A named wrapper is read with the rest of its folder, so that it gets the same answer as when the folder is named. */
  followPointers(files: readonly FoundFile[], unread: Search['unread']): FoundFile[] {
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
    return followPointers(files, others, (file) =>
      this.alone || known.has(path.resolve(file)) ? [] : openNew(sourceAt(file, unread)),
    );
  }

  private parse(source: Source): Parsed {
    if (this.forEditing || !isBundle(source))
      return { documents: documentsOf(source), programs: programsMentionedIn(source.text) };
    const parsed = this.bundles.get(source) ?? parseCandidates(source);
    this.bundles.set(source, parsed);
    return parsed;
  }

  private beside({ file }: Source): Source[] {
    if (this.alone || file === STANDARD_INPUT) return [];
    const folder = path.dirname(file);
    const sources = getOrCreate(this.folders, folder, () => sourcesIn(folder));
    return sources.filter((source) => source.file !== path.normalize(file));
  }
}
