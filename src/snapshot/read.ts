import { sumOf } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import { unreadable } from '../documents/source.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { objectKey } from '../kube/objects/meta.ts';
import type { Mapping } from './decoders/decoder.ts';
import { dumpBytes, nameOf } from './dump/bytes.ts';
import { Collector, type CollectorHooks, type HandWritten } from './dump/collector.ts';
import { dumpFiles, type DumpFile } from './dump/files.ts';
import { JsonSplitter } from './dump/json-splitter.ts';
import { DumpFault, MAKE_A_DUMP, type DumpSink, type Splitter } from './dump/splitter.ts';
import { findUnknownFields } from './unknown-fields.ts';
import type { SnapshotInfo } from './snapshot-format.ts';

/** Where an object starts. */
export interface ObjectPlace {
  file: string;
  line: number;
}

export interface ReadOptions extends Omit<CollectorHooks, 'onSkip'> {
  /** As the collector's, with the name of the file. */
  onSkip?: (kind: string, raw: Mapping, file: string) => void;
  onPlace?: (object: KubeObject, place: ObjectPlace) => void;
  /** `total` is undefined when a pipe is among the files. */
  onProgress?: (bytes: number, total: number | undefined) => void;
  /** Is told of each misspelt or misplaced key in a file that was written by hand. */
  onUnknownField?: (key: string, message: string) => void;
}

type SplitterClass = new (sink: DumpSink) => Splitter;

const MAX_HAND_WRITTEN_JSON_BYTES = 256 * 1024;

/**
 * Streams the objects of kubectl's JSON or YAML, or of `stowage snapshot`, to `onObject`: normalized, and in the
 * order of the files, which may be in folders. Files with no object that Stowage reads are refused, unless `onSkip`
 * is there to judge them.
 */
export async function readObjects(
  paths: readonly string[],
  onObject: (object: KubeObject) => void,
  { onProgress, onUnknownField, onPlace, onSkip, ...hooks }: ReadOptions = {},
): Promise<SnapshotInfo> {
  const files = await dumpFiles(paths);
  const total = files.every(({ size }) => size !== undefined) ? sumOf(files, ({ size = 0 }) => size) : undefined;
  let name = '';
  const collector = new Collector(
    (object, line) => {
      onPlace?.(object, { file: name, line });
      onObject(object);
    },
    { ...hooks, onSkip: (kind, raw) => onSkip?.(kind, raw, name) },
  );
  let bytes = 0;
  for (const dump of files) {
    const { file } = dump;
    name = nameOf(file);
    try {
      await readFile(dump, collector, (more) => onProgress?.((bytes += more), total));
    } catch (error) {
      throw describeFailure(file, error);
    }
    if (onUnknownField) reportUnknownFields(file, collector.takeHandWritten(), onUnknownField);
  }
  const info = collector.info();
  const skipped = Object.keys(info.skippedKinds);
  if (collector.objects === 0 && skipped.length > 0 && !onSkip) {
    const message = `${paths.map(nameOf).join(', ')}: nothing here bears on scheduling (found ${skipped.slice(0, 5).join(', ')})`;
    throw new InputError(message, { hint: `Give nodes, pods or workloads. ${MAKE_A_DUMP}` });
  }
  return info;
}

function reportUnknownFields(
  file: string,
  objects: readonly HandWritten[],
  onUnknownField: NonNullable<ReadOptions['onUnknownField']>,
): void {
  for (const { object, written, line } of objects) {
    const owner = `${object.kind} ${objectKey(object.metadata)}`;
    for (const { key, hint } of findUnknownFields(written))
      onUnknownField(key, `${nameOf(file)}:${line}: "${key}" in ${owner} is left out. ${hint}`);
  }
}

async function readFile(
  { file, isInFolder }: DumpFile,
  collector: Collector,
  onRead: (bytes: number) => void,
): Promise<void> {
  const documentsBefore = collector.documents;
  const chunks = dumpBytes(file, onRead);
  const opening: Buffer[] = [];
  let isWhole = false;
  while (!isWhole && sumOf(opening, ({ length }) => length) < MAX_HAND_WRITTEN_JSON_BYTES) {
    const { done, value } = await chunks.next();
    if (done) isWhole = true;
    else opening.push(value);
  }
  try {
    const first = Buffer.concat(opening);
    const splitter = new (await splitterFor(first, isWhole))(collector);
    splitter.push(first);
    for await (const chunk of chunks) splitter.push(chunk);
    splitter.end();
  } finally {
    await chunks.return(undefined);
  }
  if (collector.documents === documentsBefore && !isInFolder) {
    throw new InputError(`${nameOf(file)} is empty`, {
      hint: `Check that the command that wrote it succeeded. ${MAKE_A_DUMP}`,
    });
  }
}

async function splitterFor(first: Buffer, isWhole: boolean): Promise<SplitterClass> {
  const opening = first.toString('latin1', 0, 1024);
  if (opening.includes('\0')) {
    const hint = 'Unpack it if it is an archive other than gzip. UTF-16 needs a byte order mark.';
    throw new DumpFault(1, 'this is not UTF-8 or UTF-16 text', hint);
  }
  if (/^(?:NAMESPACE|NAME) {2}/.test(opening)) {
    throw new DumpFault(
      1,
      "this is kubectl's table, not the objects themselves",
      'Add "-o json" to the kubectl command.',
    );
  }
  const looksLikeJson = /^\s*(?:\[\s*)?\{\s*"/.test(opening);
  if (looksLikeJson && (!isWhole || canSplit(JsonSplitter, first))) return JsonSplitter;
  // Like kubectl, falls back on YAML, which takes a trailing comma or a comment.
  const { YamlSplitter } = await import('./dump/yaml-splitter.ts');
  return !looksLikeJson || canSplit(YamlSplitter, first) ? YamlSplitter : JsonSplitter;
}

function canSplit(Class: SplitterClass, bytes: Buffer): boolean {
  const splitter = new Class({ beginItems() {}, item() {}, document() {} });
  try {
    splitter.push(bytes);
    splitter.end();
    return true;
  } catch (error) {
    if (error instanceof DumpFault) return false;
    throw error;
  }
}

function describeFailure(file: string, error: unknown): Error {
  const name = nameOf(file);
  if (error instanceof DumpFault)
    return new InputError(`${name}:${error.line}: ${error.message}`, { hint: error.hint });
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error as Error;
  if (code?.startsWith('Z_')) {
    return new InputError(`${name}: the gzip data is cut short or damaged (${message})`, {
      hint: 'Copy or dump it again.',
    });
  }
  return unreadable(name, error);
}
