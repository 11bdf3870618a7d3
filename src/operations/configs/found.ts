import type { Source } from '../../documents/source.ts';
import type { FileContents } from '../../documents/unwrap/found.ts';

export interface FoundSource {
  source: Source;
  /** The user named this file, rather than a folder that holds it. */
  named: boolean;
}

export interface FoundFile extends FoundSource, FileContents {}

/** What a search of folders came across. */
export interface Search {
  /** How many files were read. */
  files: number;
  /** The files and folders that git ignores and does not track. */
  ignored: string[];
  /** Those that could hold a config, but are too large or cannot be read. */
  unread: { file: string; reason: string }[];
}
