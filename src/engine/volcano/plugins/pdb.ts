// Matches pkg/scheduler/plugins/pdb/pdb.go in Volcano.
import type { PodDisruptionBudget } from '../../../kube/objects/policy.ts';
import { requirementsOf } from '../../../kube/selectors.ts';
import type { TaskInfo } from '../model.ts';
import type { VolcanoPlugin } from './plugin.ts';

/**
 * Protects the pods whose eviction would violate a PodDisruptionBudget. As in Volcano, the count starts again from
 * `disruptionsAllowed` on each node, and a pod without labels is never evicted.
 */
export const pdb: VolcanoPlugin = ({ cluster: { budgets } }) => {
  function withinBudgets(_: TaskInfo, candidates: readonly TaskInfo[]): TaskInfo[] {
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
