import { isAscii, isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { lastIndexWhere } from '../base/bisect.ts';
import { InputError, messageOf, systemReason } from '../base/errors.ts';
import { checkHeap } from '../base/memory.ts';
import { countMatches } from './limits.ts';

/** For a file that is read whole, or edited. */
export const MAX_SOURCE_BYTES = 4 * 2 ** 20;
/** For a file that is searched for configs. */
export const MAX_BUNDLE_BYTES = 256 * 2 ** 20;

/** The name of the file that `-` stands for. */
export const STANDARD_INPUT = '<stdin>';

/** A file's text. It keeps any byte order mark and its line ends, so that an edit can too. */
export interface Source {
  file: string;
  text: string;
  /** Some bytes were not text, and read as U+FFFD. */
  malformed?: boolean;
}

/** Offsets into a source's text, in UTF-16 units; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

const CONFIG_LIMIT = {
  bytes: MAX_SOURCE_BYTES,
  what: 'a config',
  hint: 'Give the config on its own. A cluster dump goes after --snapshot.',
};

/** Reads a file, or standard input for `-`. */
export function readSource(path: string): Promise<Source> {
  return readSourceWithin(path, CONFIG_LIMIT);
}

/** Like `readSource`, for a file that is only searched for configs, and so may be a whole rendered bundle. */
export function readBundle(path: string): Promise<Source> {
  const hint = 'Split it. A cluster dump goes after --snapshot.';
  return readSourceWithin(path, { bytes: MAX_BUNDLE_BYTES, what: 'a file with configs', hint });
}

export async function readSourceWithin(path: string, { bytes, what, hint }: typeof CONFIG_LIMIT): Promise<Source> {
  const file = path === '-' ? STANDARD_INPUT : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > bytes) break;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  if (size > bytes) throw new InputError(`${file} is over the limit of ${bytes / 2 ** 20} MiB for ${what}`, { hint });
  return sourceOf(file, Buffer.concat(chunks));
}

/** `error` is a system call's, or the reason in words. */
export function unreadable(file: string, error: unknown): InputError {
  if ((error as NodeJS.ErrnoException).code === 'EISDIR') {
    return new InputError(`${file} is a folder, but a file is needed here`, { hint: 'Name one file.', cause: error });
  }
  const reason = systemReason(error) ?? messageOf(error);
  return new InputError(`cannot read ${file}: ${reason}`, {
    hint: 'Check the path and its permissions.',
    cause: error,
  });
}

/** Like Go's YAML reader, takes text for UTF-16 when a byte order mark says so. */
export function utf16Of(opening: Buffer): string | undefined {
  return { fffe: 'utf-16le', feff: 'utf-16be' }[opening.toString('hex', 0, 2)];
}

export function sourceOf(file: string, bytes: Buffer): Source {
  const encoding = utf16Of(bytes);
  // One character outside Latin-1 makes V8 store two bytes for each.
  checkHeap(bytes.length * (encoding || isAscii(bytes) ? 1 : 2), file);
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  return { file, text, malformed: encoding === undefined && !isUtf8(bytes) };
}

const lineStarts = new WeakMap<Source, Uint32Array>();

function lineStartsOf(source: Source): Uint32Array {
  let starts = lineStarts.get(source);
  if (starts === undefined) {
    const { text } = source;
    const lineEnd = /\r\n?|\n/g;
    starts = new Uint32Array(1 + countMatches(text, lineEnd));
    starts[0] = text.startsWith('\uFEFF') ? 1 : 0;
    for (let line = 1; lineEnd.test(text); line++) starts[line] = lineEnd.lastIndex;
    lineStarts.set(source, starts);
  }
  return starts;
}

/** The text of a line, counted from 1, without its line end. */
export function lineAt(source: Source, line: number): string {
  const starts = lineStartsOf(source);
  return source.text.slice(starts[line - 1] ?? Infinity, starts[line]).replace(/\r?\n$|\r$/, '');
}

export function offsetAt(source: Source, line: number, column: number): number {
  return (lineStartsOf(source)[line - 1] ?? Infinity) + column - 1;
}

/** Line and column, both counted from 1. */
export function positionAt(source: Source, offset: number): { line: number; column: number } {
  const starts = lineStartsOf(source);
  const line = Math.max(
    0,
    lastIndexWhere(starts, (start) => start <= offset),
  );
  return { line: line + 1, column: Math.max(0, offset - (starts[line] ?? 0)) + 1 };
}
