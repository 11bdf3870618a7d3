import type { FileState } from '../files.ts';

/** One file's part in a change. Undefined stands for no file. */
export interface FileChange {
  path: string;
  before: FileState | undefined;
  after: FileState | undefined;
  /** Shown in place of a diff, for content that is secret or generated afresh each time. */
  summary?: string;
  /** Set when the old content is a copy of a CA's key: the path of that key. A rollback reads it there, so no backup holds it. */
  beforeCopyOf?: string;
}

/** Files are written in order, and only then are any removed, so no manifest ever names a file that is gone. */
export interface Stage {
  files: FileChange[];
  /** A manifest whose pod must be healthy before the next stage starts. If the pod changed, the old process does not count. */
  gate?: string;
}

/** What a transaction carries out, whole or not at all. */
export interface Change {
  /** One line, for the history. */
  summary: string;
  stages: Stage[];
  /** The digest of each file that the change was worked out from; null for one that was not there. */
  reads: Record<string, string | null>;
  /** The changes that this one rolls back. */
  reverts?: number[];
  /** The id of the rollout that it is this host's part of. */
  rollout?: string;
}

export function filesOf<File>({ stages }: { stages: readonly { files: File[] }[] }): File[] {
  return stages.flatMap(({ files }) => files);
}
