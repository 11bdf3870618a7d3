import { compareText } from '../../base/collections.ts';
import { messageOf, OperationError } from '../../base/errors.ts';
import { digestOf, type HostFiles } from '../files.ts';
import { awaitRestored, type GateOptions } from '../health/gate.ts';
import { filesOf } from './change.ts';
import type { ChangeRecord, History, RecordedFile } from './history.ts';

/**
 * Puts back what an unfinished change altered, last stage first. It can be cut short and run again.
 * Gives a sentence for each pod that is not healthy afterwards; those of `wasUnhealthy` are not waited for.
 */
export async function restore(
  history: History,
  record: ChangeRecord,
  options: GateOptions & { wait?: boolean; force?: boolean },
  wasUnhealthy: readonly string[] = [],
): Promise<string[]> {
  const { host } = history;
  for (const file of filesOf(record)) host.discard(file.path);

  const edited = filesOf(record).filter((file) => !isAt(host, file, 'before') && !isAt(host, file, 'after'));
  if (edited.length > 0 && !options.force) throw laterEdit(host, edited, record.id);
  for (const file of edited) {
    const state = host.read(file.path);
    if (state) history.keep(record.id, file.path, state.bytes);
  }

  const gates: string[] = [];
  for (const { files, gate } of record.stages.toReversed()) {
    const altered = files.filter((file) => !isAt(host, file, 'before') || hasNewMode(host, file));
    for (const file of altered) {
      const original = history.original(record, file);
      if (original) host.write(file.path, original);
    }
    for (const file of altered) if (file.before === null) host.remove(file.path);
    if (gate !== undefined && altered.length > 0) gates.unshift(gate);
  }
  removeEmptyFolders(host, record.folders);

  // Only now, and in the change's own order: no pod gets healthy while the API server is still broken.
  const unhealthy: string[] = [];
  for (const gate of options.wait === false ? [] : gates) {
    if (wasUnhealthy.includes(gate)) unhealthy.push(`the pod of ${gate} was not healthy before the change either`);
    else await awaitRestored(host, gate, options).catch((error: unknown) => unhealthy.push(messageOf(error)));
  }
  return unhealthy;
}

export function laterEdit(host: HostFiles, files: readonly { path: string }[], id: number): OperationError {
  const names = files.map((file) => host.nameOf(file.path)).join(', ');
  return new OperationError(`${names} ${files.length === 1 ? 'was' : 'were'} edited after change ${id}`, {
    hint: 'Nothing was overwritten. `stowage rollback --force` goes ahead, and keeps the edited version among its backups.',
  });
}

export function removeEmptyFolders(host: HostFiles, folders: readonly string[]): void {
  for (const folder of folders.toSorted(compareText).reverse()) {
    if (host.kindOf(folder) === 'folder' && host.list(folder).length === 0) host.remove(folder);
  }
}

function isAt(host: HostFiles, file: RecordedFile, version: 'before' | 'after'): boolean {
  return digestOf(host.read(file.path)) === (file[version]?.sha256 ?? null);
}

function hasNewMode(host: HostFiles, { path, before, after }: RecordedFile): boolean {
  return before?.mode !== after?.mode && host.read(path)?.mode !== before?.mode;
}
