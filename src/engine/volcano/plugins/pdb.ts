import type { PodDisruptionBudget } from '../../../kube/objects/policy.ts';
import { requirementsOf } from '../../../kube/selectors.ts';
import type { BatchPlugin } from '../hooks.ts';
import type { Task } from '../model.ts';

/**
 * Spares the pods that would break a disruption budget. As upstream, each node is judged against the budget's
 * whole allowance, and a pod without labels is never given up.
 */
export const pdb: BatchPlugin = ({ cluster: { budgets } }) => {
  function withinBudgets(_: Task, candidates: readonly Task[]): Task[] {
    const spent = new Map<PodDisruptionBudget, number>();
    return candidates.filter(({ pod }) => {
      let isAllowed = Object.keys(pod.labels).length > 0;
      for (const budget of budgets.covering(pod)) {
        const { disruptionsAllowed = 0, disruptedPods = {} } = budgets.statusOf(budget);
        if (requirementsOf(budget.spec?.selector ?? {}).length === 0 || Object.hasOwn(disruptedPods, pod.name))
          continue;
        spent.set(budget, (spent.get(budget) ?? 0) + 1);
        isAllowed &&= spent.get(budget)! <= disruptionsAllowed;
      }
      return isAllowed;
    });
  }
  return { preemptable: withinBudgets, reclaimable: withinBudgets };
};
