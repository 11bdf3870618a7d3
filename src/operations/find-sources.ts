import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { compareText } from '../base/collections.ts';
import { MAX_SOURCE_BYTES, readSource, unreadable, type Source } from '../documents/source.ts';

const CONFIG_NAME = /\.(ya?ml|json|conf)$/i;
const SKIPPED_FOLDERS = new Set(['.git', 'node_modules']);

export interface FoundSource {
  source: Source;
  /** The user named this file, rather than a folder that holds it. */
  named: boolean;
}

/** Reads each file once: those named, `-`, and what could be a config anywhere under the folders. */
export async function* findSources(paths: readonly string[]): AsyncGenerator<FoundSource> {
  const seen = new Set<string>();
  for (const given of paths) {
    const named = given === '-' || !(await readable(given, stat(given))).isDirectory();
    for (const file of named ? [given] : await filesUnder(given)) {
      if (seen.has(path.resolve(file))) continue;
      seen.add(path.resolve(file));
      yield { source: await readSource(file), named };
    }
  }
}

/** Follows links to files, as a mounted ConfigMap has, but not links to folders, which may loop. */
async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readable(folder, readdir(folder, { withFileTypes: true }));
  const files: string[][] = [];
  for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) {
      if (!SKIPPED_FOLDERS.has(entry.name)) files.push(await filesUnder(file));
    } else if (CONFIG_NAME.test(entry.name)) {
      const target = await stat(file).catch(() => undefined);
      if (target?.isFile() && target.size <= MAX_SOURCE_BYTES) files.push([file]);
    }
  }
  return files.flat();
}

function readable<T>(file: string, reading: Promise<T>): Promise<T> {
  return reading.catch((error: unknown) => Promise.reject(unreadable(file, error)));
}
