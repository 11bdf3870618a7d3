// Matches pkg/scheduler/framework/plugins/noderesources/resource_allocation.go in Kubernetes.
import type { NodeSlots } from '../../../cluster/node.ts';
import { EXACT_CAPACITY, requestOf, SCORING_FALLBACK } from '../../../cluster/resources.ts';
import type { ScoringStrategy } from '../../../config/kube-scheduler/resolved.ts';
import { podRequests } from '../../../kube/pod-requests.ts';
import { schedulerAmount } from '../../../kube/quantity.ts';
import type { NodeScorer, NodeScores } from '../../framework/node-scorer.ts';
import type { PluginContext } from '../../framework/plugin.ts';
import { curveOf } from './curve.ts';
import { resourceScorer } from './device-resources.ts';
import type { LocalScorer } from './score-cache.ts';
import { isScored, keyOf, type ScoredResource } from './scored-resource.ts';

/** Scores a node by how full the pod would leave it. */
export function allocationScorer(context: PluginContext, strategy: ScoringStrategy): NodeScorer {
  const { cluster, pod } = context;
  // Upstream leaves the incoming pod's pod-level requests out of this score, though it counts those of bound pods.
  const ofContainers = pod.spec.resources && podRequests(pod.spec, { fallback: SCORING_FALLBACK, skipPodLevel: true });
  const resources: ScoredResource[] = [];
  for (const { name, weight } of strategy.resources) {
    const resource = cluster.resources.get(name);
    const exact = ofContainers
      ? schedulerAmount(name, ofContainers.get(name) ?? 0n)
      : (requestOf(pod.signature.specInfo.requests, resource)?.exactNonZero ?? 0n);
    if (isScored(name, exact)) resources.push({ resource, amount: Number(exact), exact, weight });
  }
  return resourceScorer(context, resources, (scored) => new AllocationScorer(cluster.slots, strategy, scored));
}

/** The weighted mean of each resource's percent, over the resources that the node offers. */
class AllocationScorer implements LocalScorer {
  private readonly nodes: NodeSlots;
  private readonly strategy: ScoringStrategy;
  private readonly resources: readonly ScoredResource[];
  private readonly countsFree: boolean;
  private readonly curve: Uint8Array | undefined;
  private readonly isPlainPair: boolean;

  constructor(nodes: NodeSlots, strategy: ScoringStrategy, resources: readonly ScoredResource[]) {
    this.nodes = nodes;
    this.strategy = strategy;
    this.resources = resources;
    this.countsFree = strategy.type === 'LeastAllocated';
    this.curve = strategy.type === 'RequestedToCapacityRatio' ? curveOf(strategy.shape) : undefined;
    this.isPlainPair = resources.length === 2 && !this.curve && resources.every(isExactInDoubles);
  }

  get key(): string {
    return `${this.strategy.type} ${JSON.stringify(this.strategy.shape)} ${keyOf(this.resources)}`;
  }

  addScores(nodeScores: NodeScores, weight: number): boolean {
    const { nodes, count, totals } = nodeScores;
    if (this.isPlainPair) addPair(this.resources[0]!, this.resources[1]!, this.countsFree, nodeScores, weight);
    else for (let i = 0; i < count; i++) totals[i]! += weight * this.scoreOf(nodes[i]!);
    return true;
  }

  private scoreOf(node: number): number {
    const { curve, countsFree } = this;
    let sum = 0;
    let weights = 0;
    for (const scored of this.resources) {
      const capacity = scored.resource.allocatable[node]!;
      if (capacity === 0) continue;
      const used = Math.min(scored.resource.nonZeroRequested[node]! + scored.amount, capacity);
      const percent =
        capacity > EXACT_CAPACITY
          ? this.exactPercent(scored, node)
          : (((countsFree ? capacity - used : used) * 100) / capacity) | 0;
      const score = curve ? curve[percent]! : percent;
      // On a curve, a resource that scores 0 leaves the mean, weight and all.
      if (curve && score === 0) continue;
      sum += score * scored.weight;
      weights += scored.weight;
    }
    return weights === 0 ? 0 : (sum / weights + (curve ? 0.5 : 0)) | 0;
  }

  private exactPercent({ resource, exact }: ScoredResource, index: number): number {
    const node = this.nodes[index]!;
    const capacity = node.exactAllocatable(resource);
    const wanted = node.exactRequested(resource, 'exactNonZero') + exact;
    const used = wanted < capacity ? wanted : capacity;
    return Number(((this.countsFree ? capacity - used : used) * 100n) / capacity);
  }
}

function isExactInDoubles({ resource }: ScoredResource): boolean {
  return resource.largest <= EXACT_CAPACITY;
}

/** The usual case, cpu and memory. It is the hottest loop for pods without replicas, so it calls nothing. */
function addPair(
  a: ScoredResource,
  b: ScoredResource,
  countsFree: boolean,
  { nodes, count, totals }: NodeScores,
  weight: number,
): void {
  const { amount: amountA, weight: weightA } = a;
  const { amount: amountB, weight: weightB } = b;
  const { allocatable: allocatableA, nonZeroRequested: requestedA } = a.resource;
  const { allocatable: allocatableB, nonZeroRequested: requestedB } = b.resource;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    const capacityA = allocatableA[node]!;
    const capacityB = allocatableB[node]!;
    const wantedA = requestedA[node]! + amountA;
    const wantedB = requestedB[node]! + amountB;
    const usedA = wantedA < capacityA ? wantedA : capacityA;
    const usedB = wantedB < capacityB ? wantedB : capacityB;
    // `| 0` also turns the NaN of a node that lacks a resource into 0.
    const percentA = (((countsFree ? capacityA - usedA : usedA) * 100) / capacityA) | 0;
    const percentB = (((countsFree ? capacityB - usedB : usedB) * 100) / capacityB) | 0;
    const weights = (capacityA === 0 ? 0 : weightA) + (capacityB === 0 ? 0 : weightB);
    totals[i]! += weight * (((percentA * weightA + percentB * weightB) / weights) | 0);
  }
}
