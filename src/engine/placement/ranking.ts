import type { Budgets } from '../../cluster/budgets.ts';
import type { Node } from '../../cluster/node.ts';
import { compareTimes, type Pod } from '../../cluster/pod.ts';
import { amountOf, type Resource } from '../../cluster/resources.ts';

export function byImportance(a: Pod, b: Pod): number {
  return b.priority - a.priority || compareTimes(a.started, b.started) || a.sequence - b.sequence;
}

const rankings = new WeakMap<Node, Ranking>();

/** Kept until the node's pods change. */
export function rankingOf(node: Node): Ranking {
  let ranking = rankings.get(node);
  if (ranking?.stamp !== node.stamp) rankings.set(node, (ranking = new Ranking(node)));
  return ranking;
}

/** A node's pods, the most important first, with what preemption asks of each in columns by rank. */
export class Ranking {
  readonly stamp: number;
  readonly pods: readonly Pod[];
  private readonly priorities: readonly number[];
  private readonly columns: { resource: Resource; amounts: readonly number[] }[] = [];
  private coverage: { edition: object; isCovered: boolean } | undefined = undefined;

  constructor(node: Node) {
    this.stamp = node.stamp;
    this.pods = node.pods.toSorted(byImportance);
    this.priorities = this.pods.map(({ priority }) => priority);
  }

  /** The ranks of the pods below a priority. */
  below(priority: number): number[] {
    const ranks: number[] = [];
    for (let rank = 0; rank < this.priorities.length; rank++) if (this.priorities[rank]! < priority) ranks.push(rank);
    return ranks;
  }

  amounts(resource: Resource): readonly number[] {
    for (const column of this.columns) if (column.resource === resource) return column.amounts;
    const amounts = this.pods.map(({ requests }) => amountOf(requests, resource));
    this.columns.push({ resource, amounts });
    return amounts;
  }

  hasPodUnder(budgets: Budgets): boolean {
    const { edition } = budgets;
    if (this.coverage?.edition !== edition)
      this.coverage = { edition, isCovered: this.pods.some((pod) => budgets.covering(pod).length > 0) };
    return this.coverage.isCovered;
  }
}
