import { groupBy } from '../../base/collections.ts';
import { OperationError } from '../../base/errors.ts';
import type { Finding } from '../../documents/finding.ts';
import { diffsOf, type FileDiff } from '../../host/diff.ts';
import type { KubeadmUpgrade } from '../../host/scheduler/kubeadm.ts';
import type { Change } from '../../host/transaction/change.ts';
import type { TransactionOptions } from '../../host/transaction/transaction.ts';
import { ConfigError } from '../configs/config-error.ts';
import type { HostsOptions } from './addresses.ts';
import { mergeFindings, mergeSources } from './findings.ts';

/** What is about to be done to a host, or to several. */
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
  /** Where several hosts are given: those that change, in their order. */
  order?: string[];
  /** The one of them whose scheduler leads, if its log shows that. */
  leader?: string;
}

export interface ChangeOptions extends TransactionOptions, HostsOptions {
  /** Asked before anything is written; false stops with an `OperationError`. Default: go ahead. */
  confirm?: (proposal: Proposal) => boolean | Promise<boolean>;
}

/** What was done to one host. */
export interface HostChange extends Pick<Proposal, 'findings' | 'changes'> {
  /** The change's number in the history; null when there was nothing to do. */
  id: number | null;
  /** The folder that has the old files. */
  backup: string | null;
  /** The number of an unfinished change that was undone first. */
  recovered: number | null;
}

/** With several hosts, `id`, `backup` and `recovered` are those of the first host given that has one. */
export interface ChangeResult extends Proposal, HostChange {
  /** Where several hosts are given: each one's part, in the order given. */
  hosts?: (HostChange & { host: string })[];
}

/** An error on any host refuses the change on all. */
export class RefusedChange extends ConfigError {
  readonly hosts: ChangeResult['hosts'];

  constructor(proposal: Proposal, hosts: ChangeResult['hosts']) {
    super(proposal, 'changed');
    this.hosts = hosts;
  }
}

/** `change` is absent when an error among the findings refuses it. */
export interface PreparedChange {
  change?: Change;
  proposal: Proposal;
}

export function proposalOf(change: Change, about: Partial<Proposal>): Proposal {
  const changes = [...diffsOf(change), ...(about.changes ?? [])];
  return { summary: change.summary, findings: [], sources: new Map(), ...about, changes };
}

export function refusal({ findings, sources }: Pick<Proposal, 'findings' | 'sources'>): PreparedChange {
  return { proposal: { summary: '', findings, sources, changes: [] } };
}

/** A rollback that finds the files already restored must still be recorded. */
export function isChange(change: Change, { changes }: Proposal): boolean {
  return changes.length > 0 || change.reverts !== undefined;
}

/** Several hosts' proposals as one. */
export function mergeProposals(parts: readonly (Proposal & { host: string })[]): Proposal {
  return {
    summary: [...new Set(parts.map(({ summary }) => summary))].filter(Boolean).join('; '),
    findings: mergeFindings(parts),
    sources: mergeSources(parts),
    changes: mergeDiffs(parts),
    upgrade: parts.find(({ upgrade }) => upgrade)?.upgrade,
    precaution: parts.find(({ precaution }) => precaution)?.precaution,
  };
}

/** A diff that several hosts get is listed once, with their names. */
export function mergeDiffs(parts: readonly { host: string; changes: readonly FileDiff[] }[]): FileDiff[] {
  const all = parts.flatMap(({ host, changes }) => changes.map((change) => ({ host, change })));
  const groups = [...groupBy(all, ({ change }) => change.diff).values()];
  return groups.map((group) => ({ ...group[0]!.change, hosts: group.map(({ host }) => host) }));
}

export async function ask(proposal: Proposal, { confirm }: ChangeOptions): Promise<void> {
  if (confirm && !(await confirm(proposal))) throw new OperationError('cancelled', { hint: 'Nothing was changed.' });
}
