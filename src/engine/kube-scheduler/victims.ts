import type { Budgets } from '../../cluster/budgets.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodDisruptionBudget } from '../../kube/objects/policy.ts';
import { compareTimes } from '../../kube/time.ts';
import { unresolvable, type Rejection } from '../plugins/plugin.ts';
import { byImportance, type Suspects } from './suspects.ts';
import type { Trial } from './trials.ts';

export const PREEMPTION = 'DefaultPreemption';
const NO_VICTIMS = unresolvable(PREEMPTION, 'No preemption victims found for incoming pod');

export interface Candidate {
  node: Node;
  /** The most important first. */
  victims: Pod[];
  /** How many of them a disruption budget would have protected. */
  violations: number;
}

/** The least important of the suspects whose leaving lets the pod onto their node. */
export function selectVictims(suspects: Suspects, trial: Trial, budgets?: Budgets): Candidate | Rejection {
  const { node, pods, ranks } = suspects;
  if (pods.length === 0) return NO_VICTIMS;

  // Pods that a budget protects get the first chance to stay.
  const shielded = budgets ? beyondBudgets(suspects, budgets) : [];
  const order = shielded.length ? [...shielded, ...ranks.filter((rank) => !shielded.includes(rank))] : ranks;
  const victims = trial(suspects, order);
  if (!Array.isArray(victims)) return victims;
  if (victims.length === 0) return NO_VICTIMS;
  if (shielded.length === 0) return { node, victims, violations: 0 };
  const violations = shielded.filter((rank) => victims.includes(pods[rank]!)).length;
  return { node, victims: victims.sort(byImportance), violations };
}

/** Negative if `a` does less harm than `b`. */
export function compareHarm(a: Candidate, b: Candidate): number {
  const topA = a.victims[0]!;
  const topB = b.victims[0]!;
  return (
    a.violations - b.violations ||
    topA.priority - topB.priority ||
    prioritySum(a) - prioritySum(b) ||
    a.victims.length - b.victims.length ||
    compareTimes(topB.started, topA.started)
  );
}

/** The offset makes every priority positive, so that one more victim never looks better. */
function prioritySum({ victims }: Candidate): number {
  return victims.reduce((sum, { priority }) => sum + priority + 2 ** 31, 0);
}

/** The ranks of the suspects that a budget has no allowance left for, if they all went in order. */
function beyondBudgets(suspects: Suspects, budgets: Budgets): number[] {
  const byRank = suspects.budgetsByRank(budgets);
  if (byRank.length === 0) return [];
  const spent = new Map<PodDisruptionBudget, number>();
  return suspects.ranks.filter((rank) => {
    let isBeyond = false;
    for (const budget of byRank[rank]!) {
      const { disruptionsAllowed = 0, disruptedPods } = budgets.statusOf(budget);
      if (disruptedPods && Object.hasOwn(disruptedPods, suspects.pods[rank]!.name)) continue;
      const disruptions = (spent.get(budget) ?? 0) + 1;
      spent.set(budget, disruptions);
      isBeyond ||= disruptions > disruptionsAllowed;
    }
    return isBeyond;
  });
}
