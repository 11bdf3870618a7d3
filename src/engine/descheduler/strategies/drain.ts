import { sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Thresholds } from '../../../config/descheduler/args/utilization.ts';
import { tolerates } from '../../../kube/taints.ts';
import { inEvictionOrder } from '../order.ts';
import type { View } from '../view.ts';
import type { Amounts, NodeUsage, UsageSource } from './node-usage.ts';
import type { Nominations } from './strategy.ts';

export interface Drain {
  /** In the order to take them. */
  sources: readonly NodeUsage[];
  destinations: readonly NodeUsage[];
  /** How full the destinations may get. */
  ceilings: Thresholds;
  usage: UsageSource;
  isCandidate(pod: Pod): boolean;
  /** Why the node should lose another pod; undefined once it should not. */
  reasonToGoOn(source: NodeUsage): string | undefined;
  overloads?(node: Node, amounts: Amounts, source: NodeUsage): boolean;
  mostPerNode?: number | undefined;
}

/**
 * What both utilization strategies do: takes pods off the sources while the destinations, pooled, have any room.
 * That is checked after each eviction, so the last pod may overshoot.
 */
export function* drain(view: View, plan: Drain): Nominations {
  const { destinations, usage } = plan;
  const roomFor = (name: string): number =>
    sumOf(destinations, (each) => each.ceiling(name, plan.ceilings) - each.used.get(name)!);
  const room = new Map([...destinations[0]!.used.keys()].map((name) => [name, roomFor(name)]));
  const taintSets = [...new Map(destinations.map(({ node }) => [JSON.stringify(node.taints), node.taints])).values()];
  // Every effect counts here, and upstream also wants at least as many tolerations as taints.
  const isTolerant = ({ spec: { tolerations = [] } }: Pod): boolean =>
    taintSets.some(
      (taints) => tolerations.length >= taints.length && taints.every((taint) => tolerates(tolerations, taint)),
    );
  const drained = new Set(plan.sources.map(({ node }) => node));
  const isHopedFor = (node: Node): boolean => !drained.has(node);

  for (const source of plan.sources) {
    // With no figures for pods, there is no telling what an eviction achieved.
    let left = plan.mostPerNode ?? (usage.ofPod ? Infinity : 1);
    for (const pod of inEvictionOrder(view.podsOn(source.node))) {
      if ([...room.values()].some((amount) => amount <= 0)) return;
      const reason = plan.reasonToGoOn(source);
      if (reason === undefined || left === 0) break;
      const amounts = usage.ofPod ? usage.ofPod(pod) : new Map<string, number>();
      if (!amounts || !plan.isCandidate(pod) || !isTolerant(pod)) continue;
      const overloads = (node: Node): boolean => plan.overloads?.(node, amounts, source) ?? false;
      if (!(yield { pod, reason, isHopedFor, overloads })) continue;
      left--;
      for (const [name, amount] of amounts) {
        source.used.set(name, source.used.get(name)! - amount);
        room.set(name, room.get(name)! - amount);
      }
    }
  }
}
