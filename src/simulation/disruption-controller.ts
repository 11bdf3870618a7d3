import { isHealthy, podsUnder } from '../cluster/budget-health.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { DisruptionBudgetStatus, PodDisruptionBudget } from '../kube/objects/policy.ts';

/**
 * Keeps the budgets' statuses in step with the pods. It moves each recorded status by the change in healthy
 * pods rather than working it out anew, since the real controller knows replica counts that a snapshot may lack.
 */
export class DisruptionController {
  private readonly cluster: Cluster;
  private readonly starts = new Map<PodDisruptionBudget, { status: DisruptionBudgetStatus; healthy: number }>();

  constructor(cluster: Cluster) {
    this.cluster = cluster;
    this.watchNewBudgets();
  }

  watchNewBudgets(): void {
    for (const budget of this.cluster.objects.list('PodDisruptionBudget')) {
      if (!this.starts.has(budget))
        this.starts.set(budget, { status: this.cluster.budgets.statusOf(budget), healthy: this.countHealthy(budget) });
    }
  }

  sync(): void {
    for (const [budget, { status, healthy }] of this.starts) {
      const { disruptionsAllowed = 0, currentHealthy = 0, desiredHealthy = 0 } = status;
      const change = this.countHealthy(budget) - healthy;
      const surplus = disruptionsAllowed || Math.min(0, currentHealthy - desiredHealthy);
      this.cluster.budgets.setStatus(budget, {
        ...status,
        observedGeneration: budget.metadata.generation,
        currentHealthy: currentHealthy + change,
        disruptionsAllowed: Math.max(0, surplus + change),
      });
    }
  }

  private countHealthy(budget: PodDisruptionBudget): number {
    return podsUnder(this.cluster, budget).filter(isHealthy).length;
  }
}
