import type { Source } from '../../documents/source.ts';
import type { FoundConfig } from '../../documents/unwrap/found.ts';
import type { FoundFile } from '../configs/found.ts';
import { isJudged, manifestsIn, type Manifest } from './manifests.ts';

/** The objects in the files that `check` is given. */
export interface Repository {
  manifests: Manifest[];
  sources: readonly Source[];
  /** The names of the files that hold any object. */
  files: ReadonlySet<string>;
  /** The files that hold an object that there are rules for. */
  judged: Source[];
  /** The configs among the same files, as they are written. */
  found: FoundConfig[];
}

/** Undefined if there is nothing to judge. */
export function readRepository(sources: readonly Source[], configFiles: readonly FoundFile[]): Repository | undefined {
  const manifests = sources.flatMap(manifestsIn);
  const filesOf = (some: readonly Manifest[]): Set<string> => new Set(some.map(({ place }) => place.file));
  const judged = filesOf(manifests.filter(isJudged));
  if (judged.size === 0) return undefined;
  return {
    manifests,
    sources,
    files: filesOf(manifests),
    judged: sources.filter(({ file }) => judged.has(file)),
    found: configFiles.flatMap(({ configs }) => configs),
  };
}
