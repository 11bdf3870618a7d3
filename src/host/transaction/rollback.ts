import { groupBy } from '../../base/collections.ts';
import { OperationError } from '../../base/errors.ts';
import { Draft } from '../draft.ts';
import { digestOf } from '../files.ts';
import { filesOf, type Change } from './change.ts';
import type { ChangeRecord, History } from './history.ts';
import { laterEdit } from './restore.ts';

/** The changes that are in force, oldest first: applied, not rolled back, and not themselves rollbacks. */
export function changesInForce(records: readonly ChangeRecord[]): ChangeRecord[] {
  const applied = records.filter(({ outcome }) => outcome === 'applied');
  const reverted = new Set(applied.flatMap(({ reverts }) => reverts));
  return applied.filter(({ id, reverts }) => reverts.length === 0 && !reverted.has(id));
}

/** The change that takes the host back to before change `id` (default: the latest), undoing those after it too. */
export function planRollback(history: History, id: number | undefined, force = false): Change {
  const inForce = changesInForce(history.records());
  const first = id === undefined ? inForce.at(-1) : inForce.find((record) => record.id === id);
  if (first === undefined) {
    const message = id === undefined ? 'there is no change to roll back' : `change ${id} is not one that is in force`;
    throw new OperationError(message, { hint: '`stowage history` lists the changes to this host.' });
  }
  const undone = inForce.filter((record) => record.id >= first.id);
  const reverts = undone.map((record) => record.id);
  return { ...planUndoing(history, undone, `rollback of ${reverts.join(', ')}`, force), reverts };
}

/** What `recover` would do to the files, to show beforehand. */
export function planRecovery(history: History, unfinished: ChangeRecord, force = false): Change {
  return planUndoing(
    history,
    [unfinished],
    `undo the unfinished change ${unfinished.id} (${unfinished.summary})`,
    force,
  );
}

function planUndoing(history: History, undone: readonly ChangeRecord[], summary: string, force: boolean): Change {
  const draft = new Draft(history.host);
  if (!force) refuseLaterEdits(draft, undone);
  // The draft keeps the last write of each file, which is the oldest version.
  for (const record of undone.toReversed()) {
    for (const { files, gate } of record.stages.toReversed()) {
      for (const file of files) {
        const original = history.original(record, file);
        if (original === undefined) draft.remove(file.path);
        else draft.write(file.path, original.bytes, { mode: original.mode, uid: original.uid, gid: original.gid });
      }
      draft.endStage(gate);
    }
  }
  const change = draft.toChange(summary);
  return { ...change, stages: mergeByGate(change) };
}

/**
 * Refuses if a file was edited between two of the changes, or after the last. That shows as a difference between what
 * one change wrote and what the next found. A file that is already back at its oldest version passes.
 */
function refuseLaterEdits(draft: Draft, undone: readonly ChangeRecord[]): void {
  const versions = undone.flatMap((record) => filesOf(record).map((file) => ({ ...file, id: record.id })));
  for (const [path, chain] of groupBy(versions, (version) => version.path)) {
    const now = digestOf(draft.read(path));
    if (now === (chain[0]?.before?.sha256 ?? null)) continue;
    const found = [...chain.slice(1).map(({ before }) => before?.sha256 ?? null), now];
    const broken = chain.find(({ after }, index) => (after?.sha256 ?? null) !== found[index]);
    if (broken) throw laterEdit(draft.host, [broken], broken.id);
  }
}

/** Several changes to one pod are undone in one stage, so that it restarts once and never on a mix of them. */
function mergeByGate({ stages }: Change): Change['stages'] {
  const groups = groupBy(stages, (stage) => stage.gate ?? stage);
  return [...groups.values()].map((group) => ({ gate: group[0]?.gate, files: filesOf({ stages: group }) }));
}
