import { hideSecretsInData } from '../../base/secrets.ts';
import { filesOf } from '../../host/transaction/change.ts';
import type { ChangeRecord, History } from '../../host/transaction/history.ts';
import { lockHolder } from '../../host/transaction/lock.ts';
import { changesInForce } from '../../host/transaction/rollback.ts';
import { rolloutsOf, type RolloutRecord } from '../../host/transaction/rollouts.ts';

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
  /** If it was part of a change to several hosts: that change's id, which is the same on all, and those hosts. */
  rollout?: Pick<RolloutRecord, 'id' | 'hosts' | 'outcome'>;
}

/** What a coordinator must know of a host's history. */
export interface HostState {
  /** Another process that is changing the host. */
  lockHolder?: number;
  changes: (Pick<ChangeRecord, 'id' | 'time' | 'summary' | 'outcome' | 'rollout'> & { isInForce: boolean })[];
  rollouts: RolloutRecord[];
}

export function stateOf(history: History): HostState {
  const records = history.records();
  const inForce = new Set(changesInForce(records));
  return {
    lockHolder: history.unlock ? undefined : lockHolder(history.host, history.stateFolder),
    changes: records.map((record) => {
      const { id, time, summary, outcome, rollout } = record;
      return { id, time, summary, outcome, rollout, isInForce: inForce.has(record) };
    }),
    rollouts: rolloutsOf(history),
  };
}

/** Oldest first. */
export function entriesOf(history: History): HistoryEntry[] {
  const records = history.records();
  const inForce = new Set(changesInForce(records));
  const rollouts = new Map(rolloutsOf(history).map(({ id, hosts, outcome }) => [id, { id, hosts, outcome }]));
  const statusOf = (record: ChangeRecord): HistoryEntry['status'] => {
    if (record.outcome === 'unfinished' && lockHolder(history.host, history.stateFolder)) return 'running';
    const isReverted = record.outcome === 'applied' && record.reverts.length === 0 && !inForce.has(record);
    return isReverted ? 'rolled-back' : record.outcome;
  };
  return records.map((record) => ({
    id: record.id,
    time: record.time,
    status: statusOf(record),
    summary: record.summary,
    files: filesOf(record).map(({ path }) => path),
    reason: hideSecretsInData(history.reasonFor(record)),
    backup: history.host.nameOf(history.backupFolder(record.id)),
    ...(record.rollout !== undefined && { rollout: rollouts.get(record.rollout) }),
  }));
}
