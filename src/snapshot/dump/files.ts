import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { compareText } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { unreadable } from '../../documents/source.ts';

const OBJECTS_NAME = /\.(json|ya?ml)(\.gz)?$/i;

export interface DumpFile {
  file: string;
  /** Undefined for a pipe. */
  size: number | undefined;
  /** It was found in a folder, where an empty file is no mistake. */
  isInFolder: boolean;
}

/** The files that `paths` stand for: a folder stands for its JSON and YAML files, at any depth, in the order of their names. */
export async function dumpFiles(paths: readonly string[]): Promise<DumpFile[]> {
  const all: DumpFile[][] = [];
  for (const given of paths) {
    const stats = given === '-' ? undefined : await orUnreadable(given, stat(given));
    const files = stats?.isDirectory()
      ? await filesUnder(given)
      : [{ file: given, size: stats?.isFile() ? stats.size : undefined, isInFolder: false }];
    if (files.length === 0) {
      throw new InputError(`the folder ${given} has no .json, .yaml or .yml file`, { hint: 'Name the file to read.' });
    }
    all.push(files);
  }
  return all.flat();
}

async function filesUnder(folder: string): Promise<DumpFile[]> {
  const entries = await orUnreadable(folder, readdir(folder, { withFileTypes: true }));
  const found: DumpFile[][] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith('.')).sort((a, b) => compareText(a.name, b.name))) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) found.push(await filesUnder(file));
    else if (OBJECTS_NAME.test(entry.name))
      found.push([{ file, size: (await orUnreadable(file, stat(file))).size, isInFolder: true }]);
  }
  return found.flat();
}

function orUnreadable<T>(file: string, call: Promise<T>): Promise<T> {
  return call.catch((error: unknown) => Promise.reject(unreadable(file, error)));
}
