import { stat } from 'node:fs/promises';
import path from 'node:path';
import { readSource, unreadable, type Source } from '../../documents/source.ts';

export interface FoundSource {
  source: Source;
  /** The user named this file, rather than a folder that holds it. */
  named: boolean;
}

/** What a search of folders came across. */
export interface Search {
  /** How many files were read. */
  files: number;
  /** The files and folders that git ignores. */
  ignored: string[];
  /** Those that could hold a config, but are too large or cannot be read. */
  unread: { file: string; reason: string }[];
}

/** Reads each file once: those named, `-`, and what could be a config anywhere under the folders. */
export async function* findSources(paths: readonly string[], search: Search): AsyncGenerator<FoundSource> {
  const seen = new Set<string>();
  const namedFiles = new Set(paths.map((given) => path.resolve(given)));
  for (const given of paths) {
    const stats =
      given === '-' ? undefined : await stat(given).catch((error) => Promise.reject(unreadable(given, error)));
    const sources = stats?.isDirectory()
      ? (await import('./search-folder.ts')).sourcesUnder(given, search)
      : [await readSource(given)];
    for (const source of sources) {
      const file = path.resolve(source.file);
      if (seen.has(file)) continue;
      seen.add(file);
      search.files++;
      yield { source, named: !stats?.isDirectory() || namedFiles.has(file) };
    }
  }
}
