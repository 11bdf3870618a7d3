import { requestOf } from '../../../cluster/resources.ts';
import { MAX_SCORE, type Plugin } from '../plugin.ts';
import { isScored, keyOf, LocalScorer, type LocalScore, type ScoredResource } from './local-scorer.ts';

export const balancedAllocation: Plugin = {
  name: 'NodeResourcesBalancedAllocation',
  score({ cluster, pod, args }) {
    const resources: ScoredResource[] = [];
    for (const { name, weight } of args.NodeResourcesBalancedAllocation.resources) {
      const resource = cluster.resources.get(name);
      const { amount = 0, exact = 0n } = requestOf(pod.requests, resource) ?? {};
      if (isScored(name, exact)) resources.push({ resource, amount, exact, weight });
    }
    return resources.some(({ amount }) => amount > 0)
      ? new LocalScorer(cluster, new BalanceScore(resources))
      : undefined;
  },
};

/** Higher the more evenly the node's resources would be used. The doubles round as upstream's do, step for step. */
class BalanceScore implements LocalScore {
  private readonly resources: readonly ScoredResource[];
  private readonly fractions: number[];

  constructor(resources: readonly ScoredResource[]) {
    this.resources = resources;
    this.fractions = resources.map(() => 0.5);
  }

  get key(): string {
    return `balance ${keyOf(this.resources)}`;
  }

  compute(nodes: Int32Array, count: number, scores: Float64Array): void {
    const { resources, fractions } = this;
    if (resources.length === 2) return scorePair(resources[0]!, resources[1]!, nodes, count, scores);
    for (let i = 0; i < count; i++) {
      const node = nodes[i]!;
      let offered = 0;
      for (let r = 0; r < resources.length; r++) {
        const { resource, amount } = resources[r]!;
        const capacity = resource.allocatable[node]!;
        if (capacity === 0) continue;
        const fraction = (resource.requested[node]! + amount) / capacity;
        fractions[offered++] = fraction < 1 ? fraction : 1;
      }
      const deviation =
        offered === 2 ? Math.abs((fractions[0]! - fractions[1]!) / 2) : standardDeviation(fractions, offered);
      scores[i] = Math.floor((1 - deviation) * MAX_SCORE);
    }
  }
}

/** The usual case, cpu and memory, without the inner loop. */
function scorePair(a: ScoredResource, b: ScoredResource, nodes: Int32Array, count: number, scores: Float64Array): void {
  const [amountA, amountB] = [a.amount, b.amount];
  const { allocatable: allocatableA, requested: requestedA } = a.resource;
  const { allocatable: allocatableB, requested: requestedB } = b.resource;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    const fractionA = (requestedA[node]! + amountA) / allocatableA[node]!;
    const fractionB = (requestedB[node]! + amountB) / allocatableB[node]!;
    const gap = (fractionA < 1 ? fractionA : 1) - (fractionB < 1 ? fractionB : 1);
    scores[i] =
      allocatableA[node] === 0 || allocatableB[node] === 0 ? MAX_SCORE : ((1 - Math.abs(gap / 2)) * MAX_SCORE) | 0;
  }
}

function standardDeviation(values: readonly number[], count: number): number {
  if (count < 2) return 0;
  let sum = 0;
  for (let i = 0; i < count; i++) sum += values[i]!;
  const mean = sum / count;
  let squares = 0;
  for (let i = 0; i < count; i++) squares += (values[i]! - mean) * (values[i]! - mean);
  return Math.sqrt(squares / count);
}
