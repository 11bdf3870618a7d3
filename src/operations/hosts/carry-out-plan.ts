import { hasErrors } from '../../documents/findings.ts';
import type { History } from '../../host/transaction/history.ts';
import { transact } from '../../host/transaction/transaction.ts';
import { ConfigError } from '../configs/config-error.ts';
import type { HostPlan } from './plan-scheduler.ts';
import { ask, proposalOf, type ChangeOptions, type ChangeResult, type Proposal } from './proposal.ts';

/**
 * Refuses a plan with errors; otherwise asks, and carries it out in this process.
 * `plan.changes` are edits outside the host, which the caller makes afterwards: they are shown and asked about too.
 */
export async function carryOutPlan(
  history: History,
  plan: HostPlan & Pick<Partial<Proposal>, 'changes'>,
  options: ChangeOptions,
): Promise<ChangeResult> {
  const { findings, sources, upgrade, precaution, changes, draft, summary } = plan;
  if (hasErrors(findings)) throw new ConfigError(plan, 'changed');
  const change = draft.toChange(summary);
  const proposal = proposalOf(change, { findings, sources, upgrade, precaution, changes });
  if (proposal.changes.length === 0) return { ...proposal, id: null, backup: null, recovered: null };
  await ask(proposal, options);
  const id = await transact(history, change, options);
  return { ...proposal, id, backup: history.host.nameOf(history.backupFolder(id)), recovered: null };
}
