import { statSync } from 'node:fs';
import type { Source } from '../documents/source.ts';

/** A config to install on a host. */
export interface GivenConfig extends Source {
  /** That of the file that it came from, which the installed one must not exceed. */
  mode?: number;
}

/** Undefined unless a regular file is there, as for a pipe or standard input. */
export function modeOf(file: string): number | undefined {
  try {
    const stats = statSync(file);
    return stats.isFile() ? stats.mode & 0o777 : undefined;
  } catch {
    return undefined;
  }
}
