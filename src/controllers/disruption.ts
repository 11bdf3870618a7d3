// Matches pkg/controller/disruption/disruption.go in Kubernetes.
import type { ClusterApi } from '../apiserver/cluster-api.ts';
import type { PodEvent } from '../apiserver/events.ts';
import { getOrCreate } from '../base/collections.ts';
import { computeBudgetStatus, desiredHealthyOf, isHealthy } from '../cluster/budget-health.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { ObjectIndex } from '../cluster/object-store.ts';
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

const POSITIONS: ObjectIndex<'PodDisruptionBudget', Map<PodDisruptionBudget, number>> = {
  kind: 'PodDisruptionBudget',
  build: (budgets) => new Map(Array.from(budgets, (budget, position) => [budget, position])),
};

/**
 * Keeps the budgets' statuses in step with the pods. It does not work a status out anew, since the real controller knows
 * replica counts that a snapshot may lack. It moves the recorded status by the change in healthy pods.
 */
export class DisruptionController {
  private readonly cluster: Cluster;
  private readonly queue: WorkQueue<PodDisruptionBudget>;
  /** The budgets at the start, and the status of each. A run touches few, and a sweep makes thousands of runs. */
  private readonly positions: ReadonlyMap<PodDisruptionBudget, number>;
  private readonly recorded: DisruptionBudgetStatus[];
  private readonly progress = new Map<PodDisruptionBudget, Progress>();
  private readonly added: PodDisruptionBudget[] = [];

  constructor(api: ClusterApi, events: EventQueue) {
    const { cluster } = api;
    this.cluster = cluster;
    this.queue = new WorkQueue(events, 'status', (budget) => this.reconcile(budget));
    this.positions = cluster.objects.indexed(POSITIONS);
    this.recorded = cluster.objects.list('PodDisruptionBudget').map((budget) => this.follow(budget));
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
      this.progress.set(budget, { recorded: this.follow(budget), healthyChange: 0, expectedChange: 0 });
    }
  }

  private follow(budget: PodDisruptionBudget): DisruptionBudgetStatus {
    const recorded = this.cluster.budgets.statusOf(budget);
    if (recorded.observedGeneration !== budget.metadata.generation) this.queue.add(budget);
    return recorded;
  }

  /** Undefined for a budget that has been added and has no status yet. */
  private progressOf(budget: PodDisruptionBudget): Progress | undefined {
    const recorded = this.recorded[this.positions.get(budget) ?? -1];
    if (!recorded) return this.progress.get(budget);
    return getOrCreate(this.progress, budget, () => ({ recorded, healthyChange: 0, expectedChange: 0 }));
  }

  private podChanged({ type, pod, wasHealthy }: PodEvent): void {
    if (this.recorded.length + this.progress.size === 0) return;
    const change = Number(!pod.isFinished && isHealthy(pod)) - Number(!pod.isFinished && wasHealthy);
    // An eviction uses up allowance even if the pod was not healthy, and the next status gives that back.
    if (change === 0 && type !== 'pod-evicted') return;
    for (const budget of this.cluster.budgets.covering(pod)) {
      const progress = this.progressOf(budget);
      if (!progress) continue;
      progress.healthyChange += change;
      this.queue.add(budget);
    }
  }

  private scaled(after: Workload, before: Workload | undefined): void {
    const { metadata, spec } = after;
    if (
      this.cluster.objects.count('PodDisruptionBudget') === 0 ||
      after.kind === 'DaemonSet' ||
      after.kind === 'Job' ||
      metadata.ownerReferences?.some(({ kind }) => kind === 'Deployment')
    )
      return;
    const replicasOf = (workload: Workload): number => (workload.spec as { replicas?: number }).replicas ?? 1;
    const change = replicasOf(after) - (before ? replicasOf(before) : podsOf(this.cluster, after).length);
    for (const budget of change === 0 ? [] : this.cluster.objects.list('PodDisruptionBudget')) {
      if (
        budget.metadata.namespace !== metadata.namespace ||
        !matchesSelector(budget.spec?.selector, spec.template?.metadata?.labels)
      )
        continue;
      const progress = this.progressOf(budget);
      if (!progress) continue;
      progress.expectedChange += change;
      this.queue.add(budget);
    }
  }

  private reconcile(budget: PodDisruptionBudget): void {
    const { recorded, healthyChange, expectedChange } = this.progressOf(budget)!;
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
