import path from 'node:path';
import { messageOf, OperationError, StowageError } from '../../base/errors.ts';
import { sourceOf } from '../../documents/source.ts';
import { digestOf, isWithin, type HostFiles } from '../files.ts';
import { observeManifest, prepareGate, refuseSharedAddress, type GateOptions } from '../health/gate.ts';
import { parseStaticPod, type StaticPod } from '../static-pod.ts';
import { filesOf, type Change, type Stage } from './change.ts';
import { isDiskError, releaseSpace, reserveSpace, undoByHand } from './full-disk.ts';
import type { ChangeRecord, History } from './history.ts';
import { lock } from './lock.ts';
import { removeEmptyFolders, restore, type PodBefore } from './restore.ts';
import { needsAllHosts, unfinishedRollout } from './rollouts.ts';

/** How long after a change its pod may be down only because the kubelet has yet to start it. */
const RESTART_MS = 60_000;

type Pods = ReadonlyMap<string, PodBefore>;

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
  const run = async (): Promise<number> => {
    const pods = await preflight(history, change, options);
    options.signal?.throwIfAborted();
    if (change.reverts) releaseSpace(history);
    const record = history.begin(change, new Date());
    try {
      await carryOut(history, change, record, pods, options);
      removeEmptyFolders(host, foldersToPrune(history, change));
      history.finish(record, 'applied');
      return record.id;
    } catch (error) {
      throw await undo(history, record, error, pods, options);
    } finally {
      // The changes that are still in force need the space too.
      if (history.unfinished() === undefined) reserveSpace(history, change);
    }
  };
  return withLock(history, run).catch((error: unknown) => {
    const reverted = (): ChangeRecord[] => history.records().filter(({ id }) => change.reverts?.includes(id));
    throw change.reverts && isDiskError(error) ? cannotRollBack(history, reverted(), error) : error;
  });
}

/** Refuses a change that `transact` would refuse before it writes. Gives how the gated pods are doing. */
export async function preflight(history: History, change: Change, { wait }: TransactionOptions): Promise<Pods> {
  refuseIfUnfinished(history, change);
  refuseIfMoved(history.host, change.reads);
  return wait === false ? new Map() : inspectPods(history, change);
}

function cannotRollBack(history: History, records: readonly ChangeRecord[], cause: unknown): OperationError {
  const hint = `Free some space in /etc and /var/lib, and run this again.\n${undoByHand(history, records)}`;
  return new OperationError(messageOf(cause), { hint, cause });
}

export interface RecoverOptions extends TransactionOptions {
  /** Overwrites later edits. */
  force?: boolean;
  /** For the history. */
  reason?: string;
}

/**
 * Undoes change `id`, which a kill or a power loss cut short, or whose rollout has failed on another host.
 * Gives a sentence for each pod that is not healthy afterwards.
 */
export async function recover(history: History, id: number, options: RecoverOptions): Promise<string[]> {
  return withLock(history, async () => {
    const record = history.records().find((each) => each.id === id);
    if (record === undefined || record.outcome === 'failed') return [];
    const wasApplied = record.outcome === 'applied';
    if (wasApplied && (!record.rollout || record.rollout !== unfinishedRollout(history)?.id))
      throw new Error(`change ${id} has finished`);
    if (wasApplied) history.reopen(record);
    const unhealthy = await restore(history, record, { ...options, wasApplied });
    history.finish(record, 'failed', options.reason ?? 'it was interrupted');
    return unhealthy;
  }).catch((error: unknown) => {
    const record = isDiskError(error) ? history.unfinished() : undefined;
    throw record ? cannotRollBack(history, [record], error) : error;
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

/** Takes the host's lock for several transactions. `history.unlock` releases it. */
export function holdLock(history: History): void {
  try {
    const unlock = lock(history.host, history.stateFolder);
    history.unlock = () => {
      history.unlock = undefined;
      unlock();
    };
  } catch (error) {
    throw cannotChange(error);
  }
}

export async function withLock<T>(history: History, work: () => T | Promise<T>): Promise<T> {
  let unlock: (() => void) | undefined;
  try {
    if (history.unlock === undefined) unlock = lock(history.host, history.stateFolder);
    return await work();
  } catch (error) {
    throw cannotChange(error);
  } finally {
    unlock?.();
  }
}

function cannotChange(error: unknown): StowageError {
  if (error instanceof StowageError) return error;
  const hint = 'Changing a host takes root, and free space in /etc and /var/lib. Then run this again.';
  return new OperationError(`cannot change the host: ${messageOf(error)}`, { hint, cause: error });
}

function refuseIfUnfinished(history: History, change: Change): void {
  const [record, rollout] = [history.unfinished(), unfinishedRollout(history)];
  if (rollout && rollout.id !== change.rollout) throw needsAllHosts(rollout);
  if (record) throw new OperationError(`change ${record.id} is unfinished`, { hint: 'Run `stowage rollback` first.' });
}

/** The pod that a stage's gate waits for. Undefined when the stage has no gate, or removes its manifest. */
function gatedPod(host: HostFiles, { gate, files }: Stage): StaticPod | undefined {
  if (gate === undefined) return undefined;
  const edit = files.find((file) => file.path === gate);
  const next = edit ? edit.after : host.read(gate);
  return next && parseStaticPod(sourceOf(host.nameOf(gate), next.bytes));
}

/** Notes how each gated pod is doing before anything is written, and refuses a gate that could not judge its pod. */
async function inspectPods(history: History, { stages }: Change): Promise<Pods> {
  const { host } = history;
  const recent = history.records().filter(({ time }) => Date.now() - Date.parse(time) < RESTART_MS);
  const pods = new Map<string, PodBefore>();
  for (const stage of stages) {
    const [manifest, next] = [stage.gate, gatedPod(host, stage)];
    if (manifest === undefined) continue;
    if (next) refuseSharedAddress(host, manifest, next);
    const process = await observeManifest(host, manifest);
    const isRestarting = recent.some((record) => record.stages.some(({ gate }) => gate === manifest));
    if (process) pods.set(manifest, { process, isHealthy: process.isHealthy, isRestarting });
  }
  return pods;
}

async function carryOut(
  history: History,
  change: Change,
  record: ChangeRecord,
  pods: Pods,
  options: TransactionOptions,
): Promise<void> {
  const { host } = history;
  // All that takes space comes first, so a full disk stops the change before any live file has moved.
  for (const folder of record.folders) host.makeFolder(folder);
  for (const file of filesOf(change)) if (file.after) host.prepare(file.path, file.after);
  reserveSpace(history, change);
  // A rollback reaches the API server last, and no pod gets healthy while that is broken. So the stages up to the last
  // broken one are all written first, and their gates then run in reverse order.
  const isBroken = ({ gate }: Stage): boolean => pods.get(gate ?? '')?.isHealthy === false;
  const lastBroken = change.reverts ? change.stages.findLastIndex(isBroken) : -1;
  const waiting: (() => Promise<void>)[] = [];
  for (const [index, stage] of change.stages.entries()) {
    const next = options.wait === false ? undefined : gatedPod(host, stage);
    const gate = next && stage.gate !== undefined ? await prepareGate(host, stage.gate, next) : undefined;
    options.signal?.throwIfAborted();
    commit(host, stage, options);
    if (gate) waiting.unshift(() => gate({ ...options, toleratesCrashes: index < lastBroken }));
    if (index >= lastBroken) for (const wait of waiting.splice(0)) await wait();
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
  pods: Pods,
  options: TransactionOptions,
): Promise<OperationError> {
  const reason = options.signal?.aborted ? 'it was interrupted' : messageOf(cause);
  const [headline = ''] = reason.split('\n');
  options.onProgress?.(`Restoring the old files: ${headline}`);
  try {
    // What aborted the change must not abort its undoing.
    const unhealthy = await restore(history, record, { ...options, signal: undefined }, pods);
    history.finish(record, 'failed', headline);
    const hint =
      unhealthy.length > 0
        ? `Every file is as it was, yet ${unhealthy.join('\n')}\n\`journalctl -u kubelet\` may say why. --no-wait skips the health gate.`
        : 'Every file is as it was.';
    return new OperationError(`change ${record.id} was rolled back: ${reason}`, { hint, cause });
  } catch (error) {
    const next = (error instanceof StowageError && error.hint) || 'Fix that, then run `stowage rollback`.';
    return new OperationError(`change ${record.id} failed: ${reason}\nUndoing it failed too: ${messageOf(error)}`, {
      hint: `${next}\n${undoByHand(history, [record])}`,
      cause,
    });
  }
}
