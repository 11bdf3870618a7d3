import path from 'node:path';
import { messageOf, OperationError, StowageError } from '../../base/errors.ts';
import { digestOf, isWithin, type HostFiles } from '../files.ts';
import { armGate, isHealthyNow, type GateOptions } from '../health/gate.ts';
import { filesOf, type Change, type Stage } from './change.ts';
import type { ChangeRecord, History } from './history.ts';
import { lock } from './lock.ts';
import { removeEmptyFolders, restore } from './restore.ts';

export interface TransactionOptions extends GateOptions {
  /** False skips the health gates. */
  wait?: boolean;
}

/**
 * Carries a change out under the host's lock, and gives its id. If a write or a gate fails, or `signal` aborts, every
 * stage is undone and an `OperationError` says why. If the process dies, `recover` undoes it later.
 */
export async function transact(history: History, change: Change, options: TransactionOptions = {}): Promise<number> {
  const { host } = history;
  return withLock(history, async () => {
    refuseIfUnfinished(history);
    refuseIfMoved(host, change.reads);
    const wasUnhealthy = options.wait === false ? [] : await surveyGates(host, change);
    options.signal?.throwIfAborted();
    const record = history.begin(change, new Date());
    try {
      await carryOut(host, change, record, wasUnhealthy, options);
      removeEmptyFolders(host, foldersToPrune(history, change));
      history.settle(record, 'applied');
      return record.id;
    } catch (error) {
      throw await undo(history, record, error, wasUnhealthy, options);
    }
  });
}

/**
 * Undoes a change that a kill or a power loss cut short. `force` overwrites later edits.
 * Gives a sentence for each pod that is not healthy afterwards.
 */
export async function recover(history: History, options: TransactionOptions & { force?: boolean }): Promise<string[]> {
  return withLock(history, async () => {
    const record = history.unfinished();
    if (record === undefined) return [];
    const unhealthy = await restore(history, record, options);
    history.settle(record, 'failed', 'it was interrupted');
    return unhealthy;
  });
}

/** Refuses unless each file still has the digest that it had when a plan was made. */
export function refuseIfMoved(host: HostFiles, reads: Change['reads']): void {
  const moved = Object.keys(reads).filter((file) => digestOf(host.read(file)) !== reads[file]);
  if (moved.length === 0) return;
  const names = moved.map((file) => host.nameOf(file)).join(', ');
  throw new OperationError(`the host has changed since the plan was made: ${names}`, {
    hint: 'Nothing was written. Plan again.',
  });
}

async function withLock<T>({ host, stateFolder }: History, work: () => Promise<T>): Promise<T> {
  let unlock: (() => void) | undefined;
  try {
    unlock = lock(host, stateFolder);
    return await work();
  } catch (error) {
    if (error instanceof StowageError) throw error;
    const hint = 'Changing a host takes root, and free space in /etc and /var/lib. Then run this again.';
    throw new OperationError(`cannot change the host: ${messageOf(error)}`, { hint, cause: error });
  } finally {
    unlock?.();
  }
}

function refuseIfUnfinished(history: History): void {
  const record = history.unfinished();
  if (record) throw new OperationError(`change ${record.id} is unfinished`, { hint: 'Run `stowage rollback` first.' });
}

/** Refuses a gate that could never pass, while there is nothing to undo. Gives those whose pod is not healthy now. */
async function surveyGates(host: HostFiles, { stages }: Change): Promise<string[]> {
  const unhealthy: string[] = [];
  for (const stage of stages) {
    await armGate(host, stage, {});
    const { gate } = stage;
    if (gate !== undefined && host.kindOf(gate) && !(await isHealthyNow(host, gate))) unhealthy.push(gate);
  }
  return unhealthy;
}

async function carryOut(
  host: HostFiles,
  change: Change,
  record: ChangeRecord,
  wasUnhealthy: readonly string[],
  options: TransactionOptions,
): Promise<void> {
  // All that takes space comes first, so a full disk stops the change before any live file has moved.
  for (const folder of record.folders) host.makeFolder(folder);
  for (const file of filesOf(change)) if (file.after) host.prepare(file.path, file.after);
  // A rollback reaches the API server last, and no pod gets healthy while that is broken: their gates wait for it.
  const isBroken = ({ gate }: Stage): boolean => gate !== undefined && wasUnhealthy.includes(gate);
  const lastBroken = change.reverts ? change.stages.findLastIndex(isBroken) : -1;
  const waiting: (() => Promise<void>)[] = [];
  for (const [index, stage] of change.stages.entries()) {
    const passGate = options.wait === false ? undefined : await armGate(host, stage, options);
    options.signal?.throwIfAborted();
    commit(host, stage, options);
    if (passGate) waiting.unshift(passGate);
    if (index >= lastBroken) for (const pass of waiting.splice(0)) await pass();
  }
}

function commit(host: HostFiles, { files }: Stage, { onProgress }: TransactionOptions): void {
  // An earlier stage's gate may have taken minutes.
  const edited = files.find((file) => digestOf(host.read(file.path)) !== digestOf(file.before));
  if (edited) throw new Error(`${host.nameOf(edited.path)} was edited meanwhile`);
  for (const file of files.filter(({ after }) => after)) {
    host.commit(file.path);
    onProgress?.(`Wrote ${host.nameOf(file.path)}`);
  }
  for (const file of files.filter(({ after }) => !after)) {
    host.remove(file.path);
    onProgress?.(`Removed ${host.nameOf(file.path)}`);
  }
}

/** The folders that earlier changes made, and that this one takes files out of. */
function foldersToPrune(history: History, change: Change): string[] {
  const emptied = filesOf(change).flatMap((file) => (file.after ? [] : [path.posix.dirname(file.path)]));
  const made = history.records().flatMap(({ folders }) => folders);
  return made.filter((folder) => emptied.some((inner) => isWithin(inner, folder)));
}

async function undo(
  history: History,
  record: ChangeRecord,
  cause: unknown,
  wasUnhealthy: readonly string[],
  options: TransactionOptions,
): Promise<OperationError> {
  const reason = options.signal?.aborted ? 'it was interrupted' : messageOf(cause);
  const [headline = ''] = reason.split('\n');
  options.onProgress?.(`Restoring the old files: ${headline}`);
  try {
    // What aborted the change must not abort its undoing.
    const unhealthy = await restore(history, record, { ...options, signal: undefined }, wasUnhealthy);
    history.settle(record, 'failed', headline);
    const hint =
      unhealthy.length > 0
        ? `Every file is as it was, yet ${unhealthy.join('\n')}\nSee that the kubelet is running. --no-wait skips the health gate.`
        : 'Every file is as it was.';
    return new OperationError(`change ${record.id} was rolled back: ${reason}`, { hint, cause });
  } catch (error) {
    const backups = history.host.nameOf(history.backupFolder(record.id));
    const next = (error instanceof StowageError && error.hint) || 'Fix that, then run `stowage rollback`.';
    return new OperationError(`change ${record.id} failed: ${reason}\nUndoing it failed too: ${messageOf(error)}`, {
      hint: `${next}\nThe old files are in ${backups}.`,
      cause,
    });
  }
}
