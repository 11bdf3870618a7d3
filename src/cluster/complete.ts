import { computeBudgetStatus } from './budget-health.ts';
import type { Cluster } from './cluster.ts';
import { admitClaim, podAdmission } from './input/admission.ts';

/**
 * Gives hand-written objects what admission and controllers would have given them. It runs once all are
 * loaded, since a class may come after the pods that name it.
 */
export function completeObjects(cluster: Cluster): void {
  admitPods(cluster);
  for (const claim of Array.from(cluster.objects.list('PersistentVolumeClaim'))) {
    const admitted = admitClaim(claim, cluster.objects);
    if (admitted !== claim) cluster.set(admitted);
  }
  for (const budget of cluster.objects.list('PodDisruptionBudget')) {
    if (cluster.budgets.statusOf(budget).disruptionsAllowed === undefined)
      cluster.budgets.setStatus(budget, computeBudgetStatus(cluster, budget));
  }
}

/** Most hand-written clusters have nothing that admission could change a decision with, and their pods are left alone. */
function admitPods(cluster: Cluster): void {
  const { objects, nodes } = cluster;
  const touchesEveryPod =
    objects.count('LimitRange') > 0 ||
    [...objects.list('PriorityClass')].some(({ globalDefault }) => globalDefault) ||
    nodes.some(({ taints }) => taints.some(({ effect }) => effect === 'NoExecute'));
  const admit = podAdmission(objects);
  for (const pod of Array.from(cluster.pods.values())) {
    const { priority, priorityClassName, runtimeClassName } = pod.spec;
    if (priority === undefined && (touchesEveryPod || priorityClassName || runtimeClassName))
      cluster.addPod(admit(pod.toObject()));
  }
}
