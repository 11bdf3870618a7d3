import { compareText } from '../../base/collections.ts';
import { messageOf, OperationError } from '../../base/errors.ts';
import { sourceOf } from '../../documents/source.ts';
import { digestOf, type HostFiles } from '../files.ts';
import { observeManifest, prepareGate, type GateOptions } from '../health/gate.ts';
import { isOtherProcess, type Observation } from '../health/observe.ts';
import { tryStaticPod, type StaticPod } from '../static-pod.ts';
import { filesOf } from './change.ts';
import { releaseSpace } from './full-disk.ts';
import type { ChangeRecord, History, RecordedFile } from './history.ts';

/** A gated pod as it was before a change. */
export interface PodBefore {
  process: Observation;
  isHealthy: boolean;
  /** A change was made just before, so the pod may be down only until the kubelet starts it. */
  isRestarting: boolean;
}

export interface RestoreOptions extends GateOptions {
  wait?: boolean;
  /** Overwrites later edits. */
  force?: boolean;
  /** The change had passed its gates, so its processes run, and must go. */
  wasApplied?: boolean;
}

/**
 * Puts back what an unfinished change altered, last stage first. It can be cut short and run again.
 * Gives a sentence for each pod that is not healthy afterwards. `pods` are by manifest, where they are known.
 */
export async function restore(
  history: History,
  record: ChangeRecord,
  options: RestoreOptions,
  pods: ReadonlyMap<string, PodBefore> = new Map(),
): Promise<string[]> {
  const { host } = history;
  for (const file of filesOf(record)) host.discard(file.path);
  releaseSpace(history);

  const edited = filesOf(record).filter((file) => !isAt(host, file, 'before') && !isAt(host, file, 'after'));
  if (edited.length > 0 && !options.force) throw laterEdit(host, edited, record.id);
  for (const file of edited) {
    const state = host.read(file.path);
    if (state) history.keep(record.id, file.path, state.bytes);
  }

  const waits: (() => Promise<void>)[] = [];
  for (const { files, gate } of record.stages.toReversed()) {
    const altered = files.filter((file) => !isAt(host, file, 'before') || hasNewMode(host, file));
    if (gate !== undefined && altered.length > 0 && options.wait !== false) {
      const manifest = altered.find((file) => file.path === gate);
      const restored = manifest ? history.original(record, manifest) : host.read(gate);
      const pod = tryStaticPod(() => restored && sourceOf(host.nameOf(gate), restored.bytes));
      if (pod) waits.unshift(await prepareWait(host, gate, pod, pods.get(gate), options));
    }
    for (const file of altered) {
      const original = history.original(record, file);
      if (original) host.write(file.path, original);
    }
    for (const file of altered) if (file.before === null) host.remove(file.path);
  }
  removeEmptyFolders(host, record.folders);

  // No pod gets healthy while the API server is broken. So wait only after every file is back, the API server first.
  const unhealthy: string[] = [];
  for (const wait of waits) await wait().catch((error: unknown) => unhealthy.push(messageOf(error)));
  return unhealthy;
}

/** The wait for a pod that is about to be restored. A failure here is left to the wait, so that the files still go back. */
async function prepareWait(
  host: HostFiles,
  manifest: string,
  pod: StaticPod,
  before: PodBefore | undefined,
  options: RestoreOptions,
): Promise<() => Promise<void>> {
  try {
    if (before && !before.isHealthy && !before.isRestarting) {
      throw new Error(`the pod of ${manifest} was not healthy before the change either`);
    }
    // If the failed change has a process running, that one must go. Otherwise the original may never have stopped.
    const now = await observeManifest(host, manifest);
    const wasReplaced =
      options.wasApplied ||
      (before?.process.down === false && now !== undefined && isOtherProcess(before.process, now));
    const gate = await prepareGate(host, manifest, pod);
    return () => gate({ ...options, isRestoring: true, acceptsOldProcess: !wasReplaced, toleratesCrashes: true });
  } catch (error) {
    return () => Promise.reject(error as Error);
  }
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
