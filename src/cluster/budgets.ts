import type { DisruptionBudgetStatus, PodDisruptionBudget } from '../kube/objects/policy.ts';
import { requirementsOf } from '../kube/selectors.ts';
import { isHealthy } from './budget-health.ts';
import type { Journal } from './journal.ts';
import { SelectorIndex, type LabelSet } from './label-sets.ts';
import type { ObjectIndex, ObjectStore } from './object-store.ts';
import type { Pod } from './pod.ts';

const BY_LABELS: ObjectIndex<'PodDisruptionBudget', (labelSet: LabelSet) => PodDisruptionBudget[]> = {
  kind: 'PodDisruptionBudget',
  build(budgets) {
    const index = new SelectorIndex<PodDisruptionBudget>();
    for (const budget of budgets) if (budget.spec?.selector) index.add(requirementsOf(budget.spec.selector), budget);
    const known = new WeakMap<LabelSet, PodDisruptionBudget[]>();
    return (labelSet) => {
      let found = known.get(labelSet);
      if (!found) {
        found = index.matching(labelSet).filter(({ metadata }) => metadata.namespace === labelSet.namespace);
        known.set(labelSet, found);
      }
      return found;
    };
  },
};

/** Disruption budgets, with the allowance that is left after the evictions decided here. */
export class Budgets {
  /** Rises whenever a status is set, also by an undo. */
  allowanceRevision = 0;
  private readonly objects: ObjectStore;
  private readonly journal: Journal;
  /** Keyed by object, so a fresh one from the API server ends the override. */
  private readonly overrides = new WeakMap<PodDisruptionBudget, DisruptionBudgetStatus>();

  constructor(objects: ObjectStore, journal: Journal) {
    this.objects = objects;
    this.journal = journal;
  }

  /** Stays the same for as long as `covering` gives the same answers. */
  get revision(): number {
    return this.objects.revisionOf('PodDisruptionBudget');
  }

  covering(pod: Pod): readonly PodDisruptionBudget[] {
    return this.objects.indexed(BY_LABELS)(pod.signature.labelSet);
  }

  statusOf(budget: PodDisruptionBudget): DisruptionBudgetStatus {
    return this.overrides.get(budget) ?? budget.status ?? {};
  }

  setStatus(budget: PodDisruptionBudget, status: DisruptionBudgetStatus): void {
    const before = this.statusOf(budget);
    const put = (next: DisruptionBudgetStatus): void => {
      this.overrides.set(budget, next);
      this.allowanceRevision++;
    };
    put(status);
    this.journal.record(put, before);
  }

  /** Takes one disruption from each budget of a pod that is about to go. */
  spend(pod: Pod): void {
    for (const budget of this.covering(pod)) {
      const status = this.statusOf(budget);
      this.setStatus(budget, { ...status, disruptionsAllowed: Math.max(0, (status.disruptionsAllowed ?? 0) - 1) });
    }
  }

  /** What the Eviction API would answer: undefined, with the disruption spent, or why it refuses. */
  requestEviction(pod: Pod): string | undefined {
    if (pod.isFinished || pod.isTerminating || pod.status.phase === 'Pending') return undefined;
    const [budget, another] = this.covering(pod);
    if (!budget) return undefined;
    if (another) return `more than one disruption budget covers it (${budget.metadata.name}, ${another.metadata.name})`;

    const {
      disruptionsAllowed = 0,
      currentHealthy = 0,
      desiredHealthy = 0,
      observedGeneration,
    } = this.statusOf(budget);
    // What counts towards a hand-written budget is also protected by it.
    const isHandWritten = pod.status.phase === undefined || budget.status?.disruptionsAllowed === undefined;
    if (!(isHandWritten ? isHealthy(pod) : pod.isReady)) {
      const isMet = desiredHealthy > 0 && currentHealthy >= desiredHealthy;
      if (isMet || budget.spec?.unhealthyPodEvictionPolicy === 'AlwaysAllow') return undefined;
    }
    const { name, generation = 0 } = budget.metadata;
    if ((observedGeneration ?? 0) < generation) return `the status of disruption budget ${name} is out of date`;
    if (disruptionsAllowed <= 0) return `disruption budget ${name} allows no more evictions`;
    this.spend(pod);
    return undefined;
  }
}
