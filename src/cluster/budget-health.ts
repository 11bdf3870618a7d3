import type { DisruptionBudgetStatus, PodDisruptionBudget } from '../kube/objects/policy.ts';
import { requirementsOf } from '../kube/selectors.ts';
import type { Cluster } from './cluster.ts';
import type { Pod } from './pod.ts';

function podsUnder(cluster: Cluster, { metadata, spec }: PodDisruptionBudget): Pod[] {
  return spec?.selector ? cluster.podsMatching(metadata.namespace ?? 'default', requirementsOf(spec.selector)) : [];
}

/** A hand-written pod on a node, with no conditions at all, counts as ready. */
export function isHealthy(pod: Pod): boolean {
  const isReady = pod.status.conditions ? pod.isReady : pod.status.phase !== 'Pending';
  return isReady && pod.node !== undefined && !pod.isTerminating;
}

export function desiredHealthyOf({ spec }: PodDisruptionBudget, expectedPods: number): number {
  const scaled = (amount: number | string): number =>
    typeof amount === 'number' ? amount : Math.ceil((parseInt(amount, 10) * expectedPods) / 100);
  const { minAvailable = 0, maxUnavailable } = spec ?? {};
  return maxUnavailable === undefined ? scaled(minAvailable) : Math.max(0, expectedPods - scaled(maxUnavailable));
}

/** The status that the disruption controller would write. */
export function computeBudgetStatus(cluster: Cluster, budget: PodDisruptionBudget): DisruptionBudgetStatus {
  const pods = podsUnder(cluster, budget).filter((pod) => !pod.isTerminating);
  const expectedPods = pods.length;
  const desiredHealthy = desiredHealthyOf(budget, expectedPods);
  const currentHealthy = pods.filter(isHealthy).length;
  const disruptionsAllowed = Math.max(0, currentHealthy - desiredHealthy);
  return {
    observedGeneration: budget.metadata.generation,
    expectedPods,
    desiredHealthy,
    currentHealthy,
    disruptionsAllowed,
  };
}
