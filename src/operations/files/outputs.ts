// The files that Stowage writes where a user says. Each replaces only an earlier output of its own kind.
import { createReadStream } from 'node:fs';
import { lstat, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { InputError, messageOf, systemReason } from '../../base/errors.ts';
import { HostFiles } from '../../host/files.ts';
import { checkWritable, replaceFile, unwritable } from './replace-file.ts';

const HEAD_BYTES = 2 ** 16;

export interface Output {
  file: string;
  /** Completes "it is not …", such as "a saved plan". */
  kind: string;
  /** Whether a file that starts with these bytes, 64 KiB at most, is an earlier output of this kind. */
  isEarlier(head: Buffer): boolean | Promise<boolean>;
  /** The most that the file's mode may allow. */
  maxMode?: number;
  /** Its folder is made if it is not there. */
  makesFolder?: boolean;
}

/** Refuses what `writeOutput` would. Call it before long work, with all that a command will write. */
export async function checkOutputs(outputs: readonly Output[]): Promise<void> {
  const local = new HostFiles();
  const real = ({ file }: Output): string => local.resolve(path.resolve(file));
  for (const output of outputs) {
    const { file } = output;
    if (file === '') throw new InputError(`${output.kind} needs a file name`, { hint: 'The one given is empty.' });
    if (!(await checkExisting(output))) continue;
    const other = outputs.find((each) => each !== output && `${real(each)}/`.startsWith(`${real(output)}/`));
    if (other) {
      throw new InputError(`${file} is named for both ${output.kind} and ${other.kind}`, {
        hint: 'Give each its own name.',
      });
    }
    const [first] = local.missingFolders(path.dirname(real(output)));
    const isMade = (each: Output): boolean =>
      each.makesFolder === true && real(each).startsWith(`${path.dirname(real(output))}/`);
    await checkWritable(file, first !== undefined && outputs.some(isMade) ? path.dirname(first) : undefined);
  }
}

/** Writes the whole output or nothing. A function for `content` ends the stream. */
export async function writeOutput(
  output: Output,
  content: string | ((stream: Writable) => Promise<void>),
): Promise<void> {
  await checkExisting(output);
  if (output.makesFolder) makeFolderOf(output.file);
  const write = typeof content === 'string' ? (stream: Writable) => pipeline([content], stream) : content;
  await replaceFile(output.file, write, output.maxMode);
}

/** Refuses to replace another kind of file. An empty one, as mktemp makes, is free. False for a pipe or a terminal. */
async function checkExisting(output: Output): Promise<boolean> {
  const { file, kind } = output;
  const stats = (await stat(file).catch(() => undefined)) ?? (await lstat(file).catch(() => undefined));
  if (stats === undefined) return true;
  if (stats.isFIFO() || stats.isCharacterDevice() || stats.isSocket()) return false;
  if (stats.isDirectory()) throw unwritable(file, 'it is a folder');
  if (stats.isSymbolicLink()) throw unwritable(file, 'it is a link that leads nowhere');
  if (stats.isFile() && (stats.size === 0 || (await output.isEarlier(await headOf(file))))) return true;
  throw new InputError(`${file} exists and is not ${kind}, so it is not overwritten`, {
    hint: 'Choose another name, or remove it first.',
  });
}

/** With the modes of a host's folders, whatever the umask. */
function makeFolderOf(file: string): void {
  try {
    new HostFiles().makeFolder(path.dirname(path.resolve(file)));
  } catch (error) {
    throw unwritable(file, systemReason(error) ?? messageOf(error));
  }
}

function headOf(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: HEAD_BYTES - 1 })).catch((error: unknown) => {
    throw unwritable(file, systemReason(error) ?? messageOf(error));
  });
}
