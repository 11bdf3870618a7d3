// Matches pkg/scheduler/framework/plugins/noderesources/balanced_allocation.go in Kubernetes.
import { requestOf } from '../../../cluster/resources.ts';
import { MAX_SCORE, type NodeScores } from '../../framework/node-scorer.ts';
import type { Plugin } from '../../framework/plugin.ts';
import { resourceScorer } from './device-resources.ts';
import type { LocalScorer } from './score-cache.ts';
import { isScored, keyOf, type ScoredResource } from './scored-resource.ts';

const HALF_SCORE = MAX_SCORE / 2;

export const balancedAllocation: Plugin = {
  name: 'NodeResourcesBalancedAllocation',
  score(context) {
    const { cluster, pod, args, features } = context;
    const resources: ScoredResource[] = [];
    for (const { name, weight } of args.NodeResourcesBalancedAllocation.resources) {
      const resource = cluster.resources.get(name);
      const { amount = 0, exact = 0n } = requestOf(pod.requests, resource) ?? {};
      if (isScored(name, exact)) resources.push({ resource, amount, exact, weight });
    }
    const Scorer = features.scoresChangeInBalance ? BalanceChangeScorer : BalanceScorer;
    return !features.balanceSkipsBestEffort || resources.some(({ amount }) => amount > 0)
      ? resourceScorer(context, resources, (scored) => new Scorer(scored))
      : undefined;
  },
};

/** Higher the more evenly the node's resources would be used. The doubles round as upstream's do, step for step. */
class BalanceScorer implements LocalScorer {
  private readonly resources: readonly ScoredResource[];

  constructor(resources: readonly ScoredResource[]) {
    this.resources = resources;
  }

  get key(): string {
    return `balance ${keyOf(this.resources)}`;
  }

  addScores(nodeScores: NodeScores, weight: number): boolean {
    const { resources } = this;
    if (resources.length === 2) addPair(resources[0]!, resources[1]!, nodeScores, weight);
    else addAny(resources, nodeScores, weight);
    return true;
  }
}

/** From 50 to 100, and 75 where the pod leaves the balance as it is. */
class BalanceChangeScorer implements LocalScorer {
  private readonly resources: readonly ScoredResource[];
  private readonly withPod: BalanceScorer;
  private readonly withoutPod: BalanceScorer;

  constructor(resources: readonly ScoredResource[]) {
    this.resources = resources;
    this.withPod = new BalanceScorer(resources);
    this.withoutPod = new BalanceScorer(resources.map((each) => ({ ...each, amount: 0, exact: 0n })));
  }

  get key(): string {
    return `balance change ${keyOf(this.resources)}`;
  }

  addScores(nodeScores: NodeScores, weight: number): boolean {
    const { count, totals, scratch } = nodeScores;
    const changes = { ...nodeScores, totals: scratch.fill(0, 0, count) };
    this.withPod.addScores(changes, 1);
    this.withoutPod.addScores(changes, -1);
    for (let i = 0; i < count; i++) totals[i]! += weight * (HALF_SCORE + (((HALF_SCORE + scratch[i]!) / 2) | 0));
    return true;
  }
}

/** The usual case, cpu and memory. */
function addPair(a: ScoredResource, b: ScoredResource, { nodes, count, totals }: NodeScores, weight: number): void {
  const { amount: amountA } = a;
  const { amount: amountB } = b;
  const { allocatable: allocatableA, requested: requestedA } = a.resource;
  const { allocatable: allocatableB, requested: requestedB } = b.resource;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    const capacityA = allocatableA[node]!;
    const capacityB = allocatableB[node]!;
    const fractionA = (requestedA[node]! + amountA) / capacityA;
    const fractionB = (requestedB[node]! + amountB) / capacityB;
    const gap = (fractionA < 1 ? fractionA : 1) - (fractionB < 1 ? fractionB : 1);
    const deviation = capacityA === 0 || capacityB === 0 ? 0 : Math.abs(gap) * 0.5;
    totals[i]! += weight * (((1 - deviation) * MAX_SCORE) | 0);
  }
}

function addAny(resources: readonly ScoredResource[], { nodes, count, totals }: NodeScores, weight: number): void {
  const fractions = new Float64Array(resources.length);
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    let offered = 0;
    for (const { resource, amount } of resources) {
      const capacity = resource.allocatable[node]!;
      if (capacity > 0) fractions[offered++] = Math.min((resource.requested[node]! + amount) / capacity, 1);
    }
    totals[i]! += weight * (((1 - standardDeviation(fractions, offered)) * MAX_SCORE) | 0);
  }
}

function standardDeviation(values: Float64Array, count: number): number {
  if (count < 2) return 0;
  if (count === 2) return Math.abs((values[0]! - values[1]!) / 2);
  let sum = 0;
  for (let i = 0; i < count; i++) sum += values[i]!;
  const mean = sum / count;
  let squares = 0;
  for (let i = 0; i < count; i++) squares += (values[i]! - mean) * (values[i]! - mean);
  return Math.sqrt(squares / count);
}
