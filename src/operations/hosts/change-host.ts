import { OperationError } from '../../base/errors.ts';
import type { Finding } from '../../documents/finding.ts';
import { hasErrors } from '../../documents/findings.ts';
import { diffsOf, type FileDiff } from '../../host/diff.ts';
import type { KubeadmUpgrade } from '../../host/scheduler/kubeadm.ts';
import type { Change } from '../../host/transaction/change.ts';
import type { History } from '../../host/transaction/history.ts';
import { lockedBy, lockHolder } from '../../host/transaction/lock.ts';
import { planRecovery } from '../../host/transaction/rollback.ts';
import { recover, transact, type TransactionOptions } from '../../host/transaction/transaction.ts';
import { ConfigError } from '../configs/config-error.ts';
import type { HostPlan } from './plan-scheduler.ts';

/** What is about to be done to a host. */
export interface Proposal {
  summary: string;
  findings: Finding[];
  /** The text of the files that the findings point into. */
  sources: Map<string, string>;
  changes: FileDiff[];
  /** What the next `kubeadm upgrade` would erase; absent unless kubeadm wrote the manifest. */
  upgrade?: KubeadmUpgrade;
  /** An extra question to confirm, when the change has an effect that no rollback undoes. */
  precaution?: string;
}

export interface ChangeOptions extends TransactionOptions {
  /** The folder to treat as the host's `/`. Default: this machine. */
  root?: string;
  /** Asked before anything is written; false stops with an `OperationError`. Default: go ahead. */
  confirm?: (proposal: Proposal) => boolean | Promise<boolean>;
}

export interface ChangeResult extends Proposal {
  /** The change's number in the history; null when there was nothing to do. */
  id: number | null;
  /** The folder that has the old files. */
  backup: string | null;
  /** The number of an unfinished change that was undone first. */
  recovered: number | null;
}

export interface Recovery extends ChangeResult {
  /** A sentence for each pod that is not healthy with its old files back. */
  unhealthy: string[];
}

/** Refuses a plan with errors; otherwise asks, and carries it out. */
export async function carryOutPlan(
  history: History,
  plan: HostPlan & Pick<Partial<Proposal>, 'changes'>,
  options: ChangeOptions,
): Promise<ChangeResult> {
  const { findings, sources, upgrade, precaution, changes, draft, summary } = plan;
  if (hasErrors(findings)) throw new ConfigError(plan, 'changed');
  return carryOutChange(history, draft.toChange(summary), { findings, sources, upgrade, precaution, changes }, options);
}

/** `about.changes` are edits outside the host, which the caller makes afterwards: they are shown and asked about too. */
export async function carryOutChange(
  history: History,
  change: Change,
  about: Partial<Proposal>,
  options: ChangeOptions,
): Promise<ChangeResult> {
  const proposal = proposalOf(change, about);
  // A rollback that finds the files already restored must still be recorded.
  if (proposal.changes.length === 0 && !change.reverts) return { ...proposal, id: null, backup: null, recovered: null };
  await ask(proposal, options);
  const id = await transact(history, change, options);
  return { ...proposal, id, backup: history.host.nameOf(history.backupFolder(id)), recovered: null };
}

/** Undoes a change that was cut short, if there is one. Refuses while another process is changing the host. */
export async function recoverHost(
  history: History,
  options: ChangeOptions & { force?: boolean },
): Promise<Recovery | undefined> {
  const holder = lockHolder(history.host, history.stateFolder);
  if (holder !== undefined) throw lockedBy(holder);
  const unfinished = history.unfinished();
  if (unfinished === undefined) return undefined;
  const proposal = proposalOf(planRecovery(history, unfinished, options.force), {});
  await ask(proposal, options);
  const unhealthy = await recover(history, { ...options, signal: undefined });
  options.onProgress?.(`Undid the unfinished change ${unfinished.id}`);
  return { ...proposal, id: null, backup: null, recovered: unfinished.id, unhealthy };
}

function proposalOf(change: Change, about: Partial<Proposal>): Proposal {
  const changes = [...diffsOf(change), ...(about.changes ?? [])];
  return { summary: change.summary, findings: [], sources: new Map(), ...about, changes };
}

async function ask(proposal: Proposal, { confirm }: ChangeOptions): Promise<void> {
  if (confirm && !(await confirm(proposal))) throw new OperationError('cancelled', { hint: 'Nothing was changed.' });
}
