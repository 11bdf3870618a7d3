import { stat } from 'node:fs/promises';
import { sumOf } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { unreadable } from '../../documents/source.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { dumpBytes, nameOf } from './dump/bytes.ts';
import { Collector, type CollectorHooks, type HandWritten } from './dump/collector.ts';
import { JsonSplitter } from './dump/json-splitter.ts';
import { DumpFault, MAKE_A_DUMP, type DumpSink, type Splitter } from './dump/splitter.ts';
import { findUnknownFields } from './unknown-fields.ts';
import type { SnapshotInfo } from './snapshot-format.ts';

export interface ReadOptions extends CollectorHooks {
  /** `total` is undefined when a pipe is among the files. */
  onProgress?: (bytes: number, total: number | undefined) => void;
  /** Is told of each misspelt or misplaced key in a file that was written by hand. */
  onUnknownField?: (key: string, message: string) => void;
}

const BYTE_ORDER_MARK = Buffer.from('\uFEFF');

/**
 * Streams the objects of kubectl's JSON or YAML, or of `stowage snapshot`, to `onObject`: normalized, and in the
 * files' order. Files with no object that Stowage reads are refused, unless `onSkip` is there to judge them.
 */
export async function readObjects(
  files: readonly string[],
  onObject: (object: KubeObject) => void,
  { onProgress, onUnknownField, ...hooks }: ReadOptions = {},
): Promise<SnapshotInfo> {
  const total = await totalSize(files);
  const collector = new Collector(onObject, hooks);
  let bytes = 0;
  for (const file of files) {
    try {
      await readFile(file, collector, (more) => onProgress?.((bytes += more), total));
    } catch (error) {
      throw describeFailure(file, error);
    }
    if (onUnknownField) reportUnknownFields(file, collector.takeHandWritten(), onUnknownField);
  }
  const info = collector.info();
  const skipped = Object.keys(info.skippedKinds);
  if (collector.objects === 0 && skipped.length > 0 && !hooks.onSkip) {
    const message = `${files.map(nameOf).join(', ')}: nothing here bears on scheduling (found ${skipped.slice(0, 5).join(', ')})`;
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

/** Also finds a missing file before any time goes into the others. */
async function totalSize(files: readonly string[]): Promise<number | undefined> {
  const sizes: number[] = [];
  for (const file of files.filter((each) => each !== '-')) {
    const stats = await stat(file).catch((error: unknown) => Promise.reject(describeFailure(file, error)));
    if (stats.isFile()) sizes.push(stats.size);
  }
  return sizes.length === files.length ? sumOf(sizes, (size) => size) : undefined;
}

async function readFile(file: string, collector: Collector, onRead: (bytes: number) => void): Promise<void> {
  const documentsBefore = collector.documents;
  let splitter: Splitter | undefined;
  for await (let chunk of dumpBytes(file, onRead)) {
    if (!splitter && chunk.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK))
      chunk = chunk.subarray(BYTE_ORDER_MARK.length);
    splitter ??= await splitterFor(chunk.toString('latin1', 0, 1024), collector);
    splitter.push(chunk);
  }
  splitter?.end();
  if (collector.documents === documentsBefore) {
    throw new InputError(`${nameOf(file)} is empty`, {
      hint: `Check that the command that wrote it succeeded. ${MAKE_A_DUMP}`,
    });
  }
}

async function splitterFor(opening: string, sink: DumpSink): Promise<Splitter> {
  if (opening.includes('\0')) {
    const hint =
      'Unpack it if it is an archive other than gzip. Save it as UTF-8 if it is UTF-16, which ">" writes in Windows PowerShell.';
    throw new DumpFault(1, 'this is not UTF-8 text', hint);
  }
  if (/^(?:NAMESPACE|NAME) {2}/.test(opening)) {
    throw new DumpFault(
      1,
      "this is kubectl's table, not the objects themselves",
      'Add "-o json" to the kubectl command.',
    );
  }
  if (/^\s*(?:\[\s*)?\{\s*"/.test(opening)) return new JsonSplitter(sink);
  const { YamlSplitter } = await import('./dump/yaml-splitter.ts');
  return new YamlSplitter(sink);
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
  if (code === 'EISDIR')
    return new InputError(`cannot read ${name}: it is a directory`, { hint: 'Name each file in it.' });
  return unreadable(name, error);
}
