import { hideSecretsInData } from '../base/secrets.ts';
import { HostFiles } from '../host/files.ts';
import { filesOf } from '../host/transaction/change.ts';
import { History, type ChangeRecord } from '../host/transaction/history.ts';
import { lockHolder } from '../host/transaction/lock.ts';
import { changesInForce } from '../host/transaction/rollback.ts';

export interface HistoryEntry {
  id: number;
  time: string;
  /** `failed` changes were undone at once; an `unfinished` one is undone by the next apply or rollback. */
  status: 'applied' | 'rolled-back' | 'failed' | 'unfinished' | 'running';
  summary: string;
  /** Paths on the host. */
  files: string[];
  /** Why it failed. */
  reason?: string;
  /** The folder that has the old files. */
  backup: string;
}

/** The changes made to a host, oldest first. */
export function history(options: { root?: string } = {}): HistoryEntry[] {
  const store = new History(new HostFiles(options.root));
  const records = store.records();
  const inForce = changesInForce(records);
  const statusOf = (record: ChangeRecord): HistoryEntry['status'] => {
    if (record.outcome === 'unfinished' && lockHolder(store.host, store.stateFolder)) return 'running';
    const isReverted = record.outcome === 'applied' && record.reverts.length === 0 && !inForce.includes(record);
    return isReverted ? 'rolled-back' : record.outcome;
  };
  return records.map((record) => ({
    id: record.id,
    time: record.time,
    status: statusOf(record),
    summary: record.summary,
    files: filesOf(record).map(({ path }) => path),
    reason: hideSecretsInData(store.reasonFor(record)),
    backup: store.host.nameOf(store.backupFolder(record.id)),
  }));
}
