import { checkHeap } from '../base/memory.ts';
import { computeBudgetStatus } from '../cluster/budget-health.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { admitClaim, completePod, needsAdmission } from './admission.ts';
import { accepted } from './refusal.ts';

/**
 * Gives the hand-written objects of a snapshot what admission and controllers would have given them. It runs once all are
 * loaded, since a class may come after the pods that name it.
 */
export function completeObjects(cluster: Cluster): void {
  // The first call builds the node table, which lists the nodes' resources before any that admission adds.
  cluster.compact();
  for (const pod of cluster.pods.values()) {
    if (!needsAdmission(cluster, pod.spec)) continue;
    checkHeap();
    cluster.addPod(accepted(completePod(cluster, pod.toObject()), `Pod ${pod.key}`));
  }
  for (const claim of cluster.objects.list('PersistentVolumeClaim')) {
    checkHeap();
    const admitted = admitClaim(claim, cluster.objects);
    if (admitted !== claim) cluster.set(admitted);
  }
  for (const budget of cluster.objects.list('PodDisruptionBudget')) {
    checkHeap();
    if (cluster.budgets.statusOf(budget).disruptionsAllowed === undefined)
      cluster.budgets.setStatus(budget, computeBudgetStatus(cluster, budget));
  }
}
