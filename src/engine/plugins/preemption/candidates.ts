// Matches pkg/scheduler/framework/preemption/preemption.go in Kubernetes.
import type { Budgets } from '../../../cluster/budgets.ts';
import type { PodDisruptionBudget } from '../../../kube/objects/policy.ts';
import { unresolvable, type Rejection } from '../../framework/node-filter.ts';
import type { Candidate } from '../../framework/plugin.ts';
import type { PreemptionDryRun } from './dry-run.ts';
import { byImportance, type PotentialVictims } from './potential-victims.ts';

export const PREEMPTION = 'DefaultPreemption';
const NO_VICTIMS = unresolvable(PREEMPTION, 'No preemption victims found for incoming pod');

/** The least important pods of one node that must go for the incoming pod to fit, or why none would do. */
export function selectVictims(
  potentialVictims: PotentialVictims,
  dryRun: PreemptionDryRun,
  budgets?: Budgets,
  sortsVictims = true,
): Candidate | Rejection {
  const { node, pods, ranks } = potentialVictims;
  if (pods.length === 0) return NO_VICTIMS;

  // Pods that a budget protects get the first chance to stay.
  const violating = budgets ? violatingBudgets(potentialVictims, budgets) : [];
  const order = violating.length ? [...violating, ...ranks.filter((rank) => !violating.includes(rank))] : ranks;
  const victims = dryRun(potentialVictims, order);
  if (!Array.isArray(victims)) return victims;
  if (victims.length === 0) return NO_VICTIMS;
  if (violating.length === 0) return { node, victims, violations: 0 };
  const violations = violating.filter((rank) => victims.includes(pods[rank]!)).length;
  return { node, victims: sortsVictims ? victims.sort(byImportance) : victims, violations };
}

export const HARM_MEASURES = 5;

/** What upstream compares candidates by, in order. Less is better. */
export function harmOf(candidate: Candidate): number[] {
  const { victims, violations } = candidate;
  return [violations, victims[0]!.priority, prioritySum(candidate), victims.length, -earliestStart(candidate)];
}

/** Among the victims of the highest priority. */
function earliestStart({ victims }: Candidate): number {
  return victims.reduce((top, victim) => (byImportance(victim, top) < 0 ? victim : top)).started;
}

/** The offset makes every priority positive, so that one more victim never looks better. */
function prioritySum({ victims }: Candidate): number {
  return victims.reduce((sum, { priority }) => sum + priority + 2 ** 31, 0);
}

/** The ranks of the pods that would violate a budget, if all were evicted, the most important first. */
function violatingBudgets(potentialVictims: PotentialVictims, budgets: Budgets): number[] {
  const byRank = potentialVictims.budgetsByRank(budgets);
  if (byRank.length === 0) return [];
  const spent = new Map<PodDisruptionBudget, number>();
  return potentialVictims.ranks.filter((rank) => {
    let isBeyond = false;
    for (const budget of byRank[rank]!) {
      const { disruptionsAllowed = 0, disruptedPods } = budgets.statusOf(budget);
      if (disruptedPods && Object.hasOwn(disruptedPods, potentialVictims.pods[rank]!.name)) continue;
      const disruptions = (spent.get(budget) ?? 0) + 1;
      spent.set(budget, disruptions);
      isBeyond ||= disruptions > disruptionsAllowed;
    }
    return isBeyond;
  });
}
