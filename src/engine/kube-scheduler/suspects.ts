import { sumOf } from '../../base/collections.ts';
import type { Budgets } from '../../cluster/budgets.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf, type Resource } from '../../cluster/resources.ts';
import type { PodDisruptionBudget } from '../../kube/objects/policy.ts';
import { compareTimes } from '../../kube/time.ts';

export function byImportance(a: Pod, b: Pod): number {
  return b.priority - a.priority || compareTimes(a.started, b.started) || a.sequence - b.sequence;
}

/** Gives a node's suspects for a pod of this priority. They are kept until the node's pods change. */
export function suspectFinder(cluster: Cluster, priority: number): (node: Node) => Suspects {
  const known = cluster.cache.get('suspects', (slots) => slots.map((): Suspects | undefined => undefined), (all, index) => (all[index] = undefined));
  return (node) => {
    const last = known[node.index];
    if (last?.stamp === node.stamp && last.priority === priority) return last;
    return (known[node.index] = new Suspects(node, priority));
  };
}

/** One resource on a node, as preemption sees it. */
interface Holdings {
  resource: Resource;
  /** What each suspect holds, by rank. */
  amounts: readonly number[];
  total: number;
  /** What is kept for the nominees of at least the priority. */
  reserved: number;
}

/** The pods of a node that are below a priority, ranked with the most important first. */
export class Suspects {
  readonly node: Node;
  readonly stamp: number;
  readonly priority: number;
  readonly pods: readonly Pod[];
  /** 0, 1, 2 and so on, for each of `pods`. */
  readonly ranks: readonly number[];
  private readonly holdings: Holdings[] = [];
  private coverage: { edition: number; byRank: PodDisruptionBudget[][] } | undefined = undefined;

  constructor(node: Node, priority: number) {
    this.node = node;
    this.stamp = node.stamp;
    this.priority = priority;
    this.pods = node.pods.filter((pod) => pod.priority < priority).sort(byImportance);
    this.ranks = this.pods.map((_, rank) => rank);
  }

  holdingsOf(resource: Resource): Holdings {
    for (const known of this.holdings) if (known.resource === resource) return known;
    const amount = ({ requests }: Pod): number => amountOf(requests, resource);
    const reserved = sumOf(this.node.nominated, (pod) => (pod.priority >= this.priority ? amount(pod) : 0));
    const found = { resource, amounts: this.pods.map(amount), total: sumOf(this.pods, amount), reserved };
    this.holdings.push(found);
    return found;
  }

  /** The budgets that preemption minds for each suspect, by rank; empty if there are none for any. */
  budgetsByRank(budgets: Budgets): readonly PodDisruptionBudget[][] {
    const { edition } = budgets;
    if (this.coverage?.edition !== edition) {
      const byRank = this.pods.map((pod) => budgets.covering(pod).filter((budget) => countsInPreemption(budget, pod)));
      this.coverage = { edition, byRank: byRank.some(({ length }) => length > 0) ? byRank : [] };
    }
    return this.coverage.byRank;
  }
}

/** Unlike the Eviction API, preemption overlooks empty selectors and pods without labels. */
function countsInPreemption({ spec }: PodDisruptionBudget, pod: Pod): boolean {
  const { matchLabels = {}, matchExpressions = [] } = spec?.selector ?? {};
  return Object.keys(pod.labels).length > 0 && Object.keys(matchLabels).length + matchExpressions.length > 0;
}
