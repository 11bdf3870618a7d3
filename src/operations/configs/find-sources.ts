import { stat } from 'node:fs/promises';
import path from 'node:path';
import { readBundle, unreadable } from '../../documents/source.ts';
import type { FoundSource, Search } from './found.ts';

/** Reads each file once: those named, `-`, and what could be a config anywhere under the folders. */
export async function* findSources(paths: readonly string[], search: Search): AsyncGenerator<FoundSource> {
  const seen = new Set<string>();
  const namedFiles = new Set(paths.map((given) => path.resolve(given)));
  for (const given of paths) {
    const stats =
      given === '-' ? undefined : await stat(given).catch((error) => Promise.reject(unreadable(given, error)));
    const sources = stats?.isDirectory()
      ? (await import('./search-folder.ts')).sourcesUnder(given, search)
      : [await readBundle(given)];
    for (const source of sources) {
      const file = path.resolve(source.file);
      if (seen.has(file)) continue;
      seen.add(file);
      search.files++;
      yield { source, named: !stats?.isDirectory() || namedFiles.has(file) };
    }
  }
}
