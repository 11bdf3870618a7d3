// Matches pkg/framework/plugins/nodeutilization/nodeutilization.go in the descheduler.
import { sumOf } from '../../../base/collections.ts';
import { plural } from '../../../base/text.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Thresholds } from '../../../config/descheduler/args/utilization.ts';
import { inEvictionOrder } from '../order.ts';
import { formatPercent, type NodeUsage, type UsageByResource, type UsageClient } from './node-usage.ts';
import type { EvictionCandidates, StrategyContext } from './strategy.ts';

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
export function* evictPodsFromSourceNodes(context: StrategyContext, options: SourceNodeOptions): EvictionCandidates {
  const { view } = context;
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
      const [usedUp] = [...available].find(([, amount]) => amount <= 0) ?? [];
      if (usedUp) return context.holdBack(() => `the nodes that would take the pods have no ${usedUp} to spare`);
      const reason = options.reasonToContinue(source);
      if (reason === undefined || left === 0) break;
      const amounts = usage.ofPod ? usage.ofPod(pod) : new Map<string, number>();
      if (!amounts || !options.isCandidate(pod)) continue;
      if (!toleratesDestination(pod)) {
        context.holdBack(() => `${pod.key} does not tolerate the taints of any node that would take it`, pod);
        continue;
      }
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

export function formatThresholds(thresholds: Thresholds): string {
  const each = Object.entries(thresholds).map(([name, threshold]) => `${formatPercent(threshold)} of ${name}`);
  return `at or under ${each.join(' and ')}`;
}

/** Where `count` of `nodes` are underutilized, and that is too few. */
export function tooFewUnderutilized(
  nodes: readonly NodeUsage[],
  count: number,
  thresholds: Thresholds,
  numberOfNodes = 0,
): string {
  if (count > 0)
    return `it finds ${plural(count, 'underutilized node')}, and numberOfNodes asks for more than ${numberOfNodes}`;
  if (!nodes[0]) return 'every node is cordoned, so none counts as underutilized';
  const over = (node: NodeUsage): string[] =>
    Object.keys(thresholds).filter((name) => node.percent(name) > thresholds[name]!);
  const excess = (node: NodeUsage): number => sumOf(over(node), (name) => node.percent(name) - thresholds[name]!);
  const nearest = nodes.reduce((best, node) => (excess(node) < excess(best) ? node : best));
  const shares = over(nearest).map((name) => {
    const counts = name === 'pods' ? ` (${nearest.used.get(name)} of ${nearest.capacity(name)})` : '';
    return `${formatPercent(nearest.percent(name))} of ${name}${counts}`;
  });
  return `no node is underutilized, which takes all thresholds at once (${formatThresholds(thresholds)}); the nearest, ${nearest.node.name}, is at ${shares.join(' and ')}`;
}
