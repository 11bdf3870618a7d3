// Matches pkg/framework/plugins/nodeutilization/nodeutilization.go in the descheduler.
import { sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Thresholds } from '../../../config/descheduler/args/utilization.ts';
import type { ClusterView } from '../cluster-view.ts';
import { inEvictionOrder } from '../order.ts';
import type { NodeUsage, UsageByResource, UsageClient } from './node-usage.ts';
import type { EvictionCandidates } from './strategy.ts';

export interface SourceNodeOptions {
  /** The nodes to evict from, in order. */
  sources: readonly NodeUsage[];
  destinations: readonly NodeUsage[];
  /** How full the destinations may get. */
  destinationThresholds: Thresholds;
  usage: UsageClient;
  isCandidate(pod: Pod): boolean;
  /** The reason to evict another pod from the node, or undefined to move on to the next node. */
  reasonToContinue(source: NodeUsage): string | undefined;
  overloads?(node: Node, amounts: UsageByResource, source: NodeUsage): boolean;
  maxPerNode?: number | undefined;
}

/**
 * The eviction loop of both utilization strategies. It evicts from the source nodes while the destinations, added
 * together, have some of every resource available. A pod's size is subtracted only after its eviction, so the last pod
 * may need more than was available.
 */
export function* evictPodsFromSourceNodes(view: ClusterView, options: SourceNodeOptions): EvictionCandidates {
  const { destinations, usage } = options;
  const availableOf = (name: string): number =>
    sumOf(destinations, (each) => each.thresholdAmount(name, options.destinationThresholds) - each.used.get(name)!);
  const available = new Map([...destinations[0]!.used.keys()].map((name) => [name, availableOf(name)]));
  const taintSets = [...new Map(destinations.map(({ node }) => [JSON.stringify(node.taints), node.taints])).values()];
  // Taints of every effect count here. The descheduler also requires at least as many tolerations as taints.
  const toleratesDestination = (pod: Pod): boolean =>
    taintSets.some(
      (taints) =>
        (pod.spec.tolerations?.length ?? 0) >= taints.length && taints.every((taint) => view.tolerates(pod, taint)),
    );
  const sourceNodes = new Set(options.sources.map(({ node }) => node));
  const isTargetNode = (node: Node): boolean => !sourceNodes.has(node);

  for (const source of options.sources) {
    // Without per-pod usage, the effect of an eviction is unknown. The default is then one pod per node.
    let left = options.maxPerNode ?? (usage.ofPod ? Infinity : 1);
    for (const pod of inEvictionOrder(view.podsOn(source.node), view.behaviours)) {
      if ([...available.values()].some((amount) => amount <= 0)) return;
      const reason = options.reasonToContinue(source);
      if (reason === undefined || left === 0) break;
      const amounts = usage.ofPod ? usage.ofPod(pod) : new Map<string, number>();
      if (!amounts || !options.isCandidate(pod) || !toleratesDestination(pod)) continue;
      const overloads = (node: Node): boolean => options.overloads?.(node, amounts, source) ?? false;
      if (!(yield { pod, reason, isTargetNode, overloads })) continue;
      left--;
      for (const [name, amount] of amounts) {
        source.used.set(name, source.used.get(name)! - amount);
        available.set(name, available.get(name)! - amount);
      }
    }
  }
}
