import { sumOf } from '../../../base/collections.ts';
import type { Budgets } from '../../../cluster/budgets.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { amountOf, type Requests, type Resource } from '../../../cluster/resources.ts';
import type { PodDisruptionBudget } from '../../../kube/objects/policy.ts';
import { compareTimes } from '../../../kube/time.ts';

export function byImportance(a: Pod, b: Pod): number {
  return b.priority - a.priority || compareTimes(a.started, b.started) || a.sequence - b.sequence;
}

/** Gives a node's potential victims for a pod of this priority. They are cached until the node's pods change. */
export function potentialVictimsFinder(cluster: Cluster, priority: number): (node: Node) => PotentialVictims {
  const known = cluster.cache.get(
    'potential victims',
    (slots) => slots.map((): PotentialVictims | undefined => undefined),
    (all, index) => (all[index] = undefined),
  );
  return (node) => {
    const last = known[node.index];
    if (last?.revision === node.revision && last.priority === priority) return last;
    return (known[node.index] = new PotentialVictims(node, priority));
  };
}

/** One resource on a node, as preemption sees it. */
interface VictimRequests {
  resource: Resource;
  /** What each potential victim requests, by rank. */
  amounts: readonly number[];
  total: number;
  /** What the pods nominated to the node request, if they have at least the incoming pod's priority. */
  reserved: number;
}

/** The pods of a node that are below a priority, ranked with the most important first. */
export class PotentialVictims {
  readonly node: Node;
  readonly revision: number;
  readonly priority: number;
  readonly pods: readonly Pod[];
  /** 0, 1, 2 and so on, for each of `pods`. */
  readonly ranks: readonly number[];
  private readonly requests: VictimRequests[] = [];
  private coverage: { revision: number; byRank: PodDisruptionBudget[][] } | undefined = undefined;

  constructor(node: Node, priority: number) {
    this.node = node;
    this.revision = node.revision;
    this.priority = priority;
    this.pods = node.pods.filter((pod) => pod.priority < priority).sort(byImportance);
    this.ranks = this.pods.map((_, rank) => rank);
  }

  requestsFor(resource: Resource): VictimRequests {
    for (const known of this.requests) if (known.resource === resource) return known;
    const amount = (pod: Pod): number => amountOf(pod.requests, resource);
    const reserved = sumOf(this.node.nominated, (pod) => (pod.priority >= this.priority ? amount(pod) : 0));
    const found = { resource, amounts: this.pods.map(amount), total: sumOf(this.pods, amount), reserved };
    this.requests.push(found);
    return found;
  }

  /** Whether doubles hold what the node's pods and nominees take of these resources. */
  addsUpExactly(requests: Requests): boolean {
    return requests.every(
      ({ resource }) =>
        resource.requested[this.node.index]! + this.requestsFor(resource).reserved <= Number.MAX_SAFE_INTEGER,
    );
  }

  /** The budgets that preemption respects for each pod, by rank; empty if there are none for any. */
  budgetsByRank(budgets: Budgets): readonly PodDisruptionBudget[][] {
    const { revision } = budgets;
    if (this.coverage?.revision !== revision) {
      const byRank = this.pods.map((pod) => budgets.covering(pod).filter((budget) => countsInPreemption(budget, pod)));
      this.coverage = { revision, byRank: byRank.some(({ length }) => length > 0) ? byRank : [] };
    }
    return this.coverage.byRank;
  }
}

/** Unlike the Eviction API, preemption overlooks empty selectors and pods without labels. */
export function countsInPreemption({ spec }: PodDisruptionBudget, pod: Pod): boolean {
  const { matchLabels = {}, matchExpressions = [] } = spec?.selector ?? {};
  return Object.keys(pod.labels).length > 0 && Object.keys(matchLabels).length + matchExpressions.length > 0;
}
