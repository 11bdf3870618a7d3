import { sumOf } from '../../base/collections.ts';
import type { Budgets } from '../../cluster/budgets.ts';
import type { Node } from '../../cluster/node.ts';
import { compareTimes, type Pod } from '../../cluster/pod.ts';
import type { PodDisruptionBudget } from '../../kube/objects/policy.ts';
import { unresolvable, type Rejection } from '../plugins/plugin.ts';
import { byImportance, rankingOf } from './ranking.ts';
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

/** The least important pods whose leaving lets a pod of `priority` onto the node. */
export function selectVictims(
  node: Node,
  priority: number,
  trial: Trial,
  budgets: Budgets | undefined,
): Candidate | Rejection {
  const ranking = rankingOf(node);
  const suspects = ranking.below(priority);
  if (suspects.length === 0) return NO_VICTIMS;

  // Pods that a budget protects get the first chance to stay.
  const shielded =
    budgets && ranking.hasPodUnder(budgets)
      ? beyondBudgets(
          suspects.map((rank) => ranking.pods[rank]!),
          budgets,
        )
      : [];
  const isShielded = (rank: number): number => Number(shielded.includes(ranking.pods[rank]!));
  const victims = trial(
    node,
    ranking,
    shielded.length ? suspects.sort((a, b) => isShielded(b) - isShielded(a)) : suspects,
  );
  if (!Array.isArray(victims)) return victims;
  if (victims.length === 0) return NO_VICTIMS;
  if (shielded.length === 0) return { node, victims, violations: 0 };
  return {
    node,
    victims: victims.sort(byImportance),
    violations: victims.filter((pod) => shielded.includes(pod)).length,
  };
}

/** Negative if `a` does less harm than `b`. */
export function compareHarm(a: Candidate, b: Candidate): number {
  const [topA, topB] = [a.victims[0]!, b.victims[0]!];
  // The offset makes every priority positive, so that one more victim never looks better.
  const prioritySum = ({ victims }: Candidate): number => sumOf(victims, (pod) => pod.priority + 2 ** 31);
  return (
    a.violations - b.violations ||
    topA.priority - topB.priority ||
    prioritySum(a) - prioritySum(b) ||
    a.victims.length - b.victims.length ||
    compareTimes(topB.started, topA.started)
  );
}

/** Those of `pods` that a budget has no allowance left for, if they all went in this order. */
function beyondBudgets(pods: readonly Pod[], budgets: Budgets): Pod[] {
  let left: Map<PodDisruptionBudget, number> | undefined;
  return pods.filter((pod) => {
    let isBeyond = false;
    for (const budget of budgets.covering(pod)) {
      const { disruptionsAllowed = 0, disruptedPods } = budgets.statusOf(budget);
      if (!countsInPreemption(budget, pod) || (disruptedPods && Object.hasOwn(disruptedPods, pod.name))) continue;
      left ??= new Map();
      const remaining = (left.get(budget) ?? disruptionsAllowed) - 1;
      left.set(budget, remaining);
      isBeyond ||= remaining < 0;
    }
    return isBeyond;
  });
}

/** Unlike the Eviction API, preemption overlooks empty selectors and pods without labels. */
function countsInPreemption({ spec }: PodDisruptionBudget, pod: Pod): boolean {
  const { matchLabels = {}, matchExpressions = [] } = spec?.selector ?? {};
  return Object.keys(pod.labels).length > 0 && Object.keys(matchLabels).length + matchExpressions.length > 0;
}
