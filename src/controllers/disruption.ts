// Matches pkg/controller/disruption/disruption.go in Kubernetes.
import type { ClusterApi } from '../apiserver/cluster-api.ts';
import type { PodEvent } from '../apiserver/events.ts';
import { computeBudgetStatus, desiredHealthyOf, isHealthy } from '../cluster/budget-health.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { DisruptionBudgetStatus, PodDisruptionBudget } from '../kube/objects/policy.ts';
import { matchesSelector } from '../kube/selectors.ts';
import type { EventQueue } from './event-queue.ts';
import { WorkQueue } from './work-queue.ts';
import { podsOf } from './workloads/manager.ts';
import { isWorkload, type Workload } from './workloads/owned.ts';

/** A budget's status before the simulation touched it, and how many more of its pods are healthy now. */
interface Progress {
  recorded: DisruptionBudgetStatus;
  healthyChange: number;
  /** How many more replicas its workloads want. */
  expectedChange: number;
}

/**
 * Keeps the budgets' statuses in step with the pods. It does not work a status out anew, since the real controller knows
 * replica counts that a snapshot may lack. It moves the recorded status by the change in healthy pods.
 */
export class DisruptionController {
  private readonly cluster: Cluster;
  private readonly queue: WorkQueue<PodDisruptionBudget>;
  private readonly progress = new Map<PodDisruptionBudget, Progress>();
  private readonly added: PodDisruptionBudget[] = [];

  constructor(api: ClusterApi, events: EventQueue) {
    const { cluster } = api;
    this.cluster = cluster;
    this.queue = new WorkQueue(events, 'status', (budget) => this.reconcile(budget));
    for (const budget of cluster.objects.list('PodDisruptionBudget')) this.follow(budget);
    api.watch((event) => {
      if (event.type !== 'object') this.podChanged(event);
      else if (event.after?.kind === 'PodDisruptionBudget') this.added.push(event.after);
      else if (event.after && isWorkload(event.after)) this.scaled(event.after, event.before as Workload | undefined);
    });
  }

  /** Gives a status to the budgets that have been added. Call it before the workloads that came with them are applied. */
  syncAdded(): void {
    const { cluster } = this;
    for (const budget of this.added.splice(0)) {
      if (budget.status?.disruptionsAllowed === undefined)
        cluster.budgets.setStatus(budget, computeBudgetStatus(cluster, budget));
      this.follow(budget);
    }
  }

  private follow(budget: PodDisruptionBudget): void {
    const recorded = this.cluster.budgets.statusOf(budget);
    this.progress.set(budget, { recorded, healthyChange: 0, expectedChange: 0 });
    if (recorded.observedGeneration !== budget.metadata.generation) this.queue.add(budget);
  }

  private podChanged({ type, pod, wasHealthy }: PodEvent): void {
    const change = Number(!pod.isFinished && isHealthy(pod)) - Number(!pod.isFinished && wasHealthy);
    // An eviction uses up allowance even if the pod was not healthy, and the next status gives that back.
    if (change === 0 && type !== 'pod-evicted') return;
    for (const budget of this.cluster.budgets.covering(pod)) {
      const progress = this.progress.get(budget);
      if (!progress) continue;
      progress.healthyChange += change;
      this.queue.add(budget);
    }
  }

  private scaled(after: Workload, before: Workload | undefined): void {
    const { metadata, spec } = after;
    if (
      this.progress.size === 0 ||
      after.kind === 'DaemonSet' ||
      after.kind === 'Job' ||
      metadata.ownerReferences?.some(({ kind }) => kind === 'Deployment')
    )
      return;
    const replicasOf = (workload: Workload): number => (workload.spec as { replicas?: number }).replicas ?? 1;
    const change = replicasOf(after) - (before ? replicasOf(before) : podsOf(this.cluster, after).length);
    for (const [budget, progress] of change === 0 ? [] : this.progress) {
      if (
        budget.metadata.namespace !== metadata.namespace ||
        !matchesSelector(budget.spec?.selector, spec.template?.metadata?.labels)
      )
        continue;
      progress.expectedChange += change;
      this.queue.add(budget);
    }
  }

  private reconcile(budget: PodDisruptionBudget): void {
    const { recorded, healthyChange, expectedChange } = this.progress.get(budget)!;
    const { disruptionsAllowed = 0, currentHealthy = 0, desiredHealthy = 0, expectedPods = 0 } = recorded;
    const desired = expectedChange === 0 ? desiredHealthy : desiredHealthyOf(budget, expectedPods + expectedChange);
    // A budget that was short of healthy pods must make up the shortfall before it allows anything.
    const surplus = disruptionsAllowed || Math.min(0, currentHealthy - desiredHealthy);
    this.cluster.budgets.setStatus(budget, {
      ...recorded,
      observedGeneration: budget.metadata.generation,
      currentHealthy: currentHealthy + healthyChange,
      expectedPods: expectedPods + expectedChange,
      desiredHealthy: desired,
      disruptionsAllowed: Math.max(0, surplus + healthyChange + desiredHealthy - desired),
    });
  }
}
