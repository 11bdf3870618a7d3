import type { Node } from '../../../cluster/node.ts';
import type { NodeCache } from '../../../cluster/node-cache.ts';
import { requestOf, SCORING_FALLBACK } from '../../../cluster/resources.ts';
import type { ScoringStrategy } from '../../../config/kube-scheduler/resolved.ts';
import { podRequests } from '../../../kube/pod-requests.ts';
import { schedulerAmount } from '../../../kube/quantity.ts';
import { MAX_SCORE, type NodeScorer, type PluginContext } from '../plugin.ts';
import { isScored, keyOf, LocalScorer, type LocalScore, type ScoredResource } from './local-scorer.ts';

/** Up to here a capacity times 100 is exact in a double, and so is the truncated quotient. */
const EXACT_CAPACITY = Number.MAX_SAFE_INTEGER / MAX_SCORE;

/** Scores a node by how full the pod would leave it. */
export function allocationScorer({ cluster, pod }: PluginContext, strategy: ScoringStrategy): NodeScorer {
  // Upstream leaves the incoming pod's pod-level requests out of this score, though it counts those of bound pods.
  const ofContainers = pod.spec.resources && podRequests(pod.spec, { fallback: SCORING_FALLBACK, skipPodLevel: true });
  const resources: ScoredResource[] = [];
  for (const { name, weight } of strategy.resources) {
    const resource = cluster.resources.get(name);
    const exact = ofContainers
      ? schedulerAmount(name, ofContainers.get(name) ?? 0n)
      : (requestOf(pod.requests, resource)?.exactNonZero ?? 0n);
    if (isScored(name, exact)) resources.push({ resource, amount: Number(exact), exact, weight });
  }
  return new LocalScorer(cluster, new AllocationScore(cluster.cache, strategy, resources));
}

class AllocationScore implements LocalScore {
  private readonly nodes: readonly Node[];
  private readonly strategy: ScoringStrategy;
  private readonly resources: readonly ScoredResource[];

  private readonly weights: Float64Array;

  constructor(cache: NodeCache, strategy: ScoringStrategy, resources: readonly ScoredResource[]) {
    this.nodes = cache.nodes;
    this.weights = cache.get('weight sums', ({ length }) => new Float64Array(length));
    this.strategy = strategy;
    this.resources = resources;
  }

  get key(): string {
    return `${this.strategy.type} ${JSON.stringify(this.strategy.shape)} ${keyOf(this.resources)}`;
  }

  compute(nodes: Int32Array, count: number, scores: Float64Array): void {
    const { strategy, weights } = this;
    const curve = strategy.type === 'RequestedToCapacityRatio' ? curveOf(strategy) : undefined;
    scores.fill(0, 0, count);
    weights.fill(0, 0, count);
    for (const scored of this.resources) this.addResource(scored, curve, nodes, count, scores);
    const rounding = curve ? 0.5 : 0;
    for (let i = 0; i < count; i++) scores[i] = weights[i] === 0 ? 0 : (scores[i]! / weights[i]! + rounding) | 0;
  }

  private addResource(
    scored: ScoredResource,
    curve: Uint8Array | undefined,
    nodes: Int32Array,
    count: number,
    sums: Float64Array,
  ): void {
    const { amount, weight } = scored;
    const { allocatable, nonZeroRequested } = scored.resource;
    const { weights } = this;
    const countsFree = this.strategy.type === 'LeastAllocated';
    for (let i = 0; i < count; i++) {
      const node = nodes[i]!;
      const capacity = allocatable[node]!;
      if (capacity === 0) continue;
      const wanted = nonZeroRequested[node]! + amount;
      const used = wanted < capacity ? wanted : capacity;
      let score =
        capacity > EXACT_CAPACITY
          ? this.exactPercent(scored, node, countsFree)
          : (((countsFree ? capacity - used : used) * MAX_SCORE) / capacity) | 0;
      if (curve) {
        score = curve[score]!;
        // A resource that scores 0 leaves the mean, weight and all.
        if (score === 0) continue;
      }
      sums[i]! += score * weight;
      weights[i]! += weight;
    }
  }

  private exactPercent({ resource, exact }: ScoredResource, index: number, countsFree: boolean): number {
    const node = this.nodes[index]!;
    const capacity = node.exactAllocatable(resource);
    const wanted = node.exactRequested(resource, 'exactNonZero') + exact;
    const used = wanted < capacity ? wanted : capacity;
    return Number(((countsFree ? capacity - used : used) * BigInt(MAX_SCORE)) / capacity);
  }
}

const curves = new WeakMap<ScoringStrategy, Uint8Array>();

/** The score at each whole percent of use: straight lines between the shape's points, truncated toward zero. */
function curveOf(strategy: ScoringStrategy): Uint8Array {
  let curve = curves.get(strategy);
  if (!curve) {
    const points = strategy.shape.map(({ utilization, score }) => ({ x: utilization, y: score * 10 }));
    curve = Uint8Array.from({ length: MAX_SCORE + 1 }, (_, x) => {
      const to = points.find((point) => x <= point.x);
      const from = points.findLast((point) => point.x < x);
      if (!from || !to) return (from ?? to)?.y ?? 0;
      return from.y + Math.trunc(((to.y - from.y) * (x - from.x)) / (to.x - from.x));
    });
    curves.set(strategy, curve);
  }
  return curve;
}
