import { sumOf } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ExtenderCalls } from '../extenders/chain.ts';
import { Feasibility } from '../framework/feasibility.ts';
import type { NodeFilter, Obstacle } from '../framework/node-filter.ts';
import type { Scheduler } from './scheduler.ts';

/** A way to let a pending pod fit: all of `obstacles` must go. */
export interface NearMiss {
  /** Null when the trouble lies with the pod alone. */
  node: string | null;
  obstacles: Obstacle[];
}

/** The smallest changes that would let the pod fit, least first: the best node for each combination of filters. */
export function nearestMisses(scheduler: Scheduler, pod: Pod, extenderCalls?: ExtenderCalls): NearMiss[] {
  const { cluster } = scheduler;
  const prepared = scheduler.frameworkFor(pod).prepare(pod);
  const { refusal, preFilterNodes } = prepared;
  if (refusal)
    return [{ node: null, obstacles: [{ problem: refusal.reasons.join(), change: refusal.change, size: 1 }] }];

  const feasibility = new Feasibility(cluster, pod, prepared);
  const nodes = preFilterNodes?.nodes.length
    ? Array.from(preFilterNodes.nodes, (index) => cluster.nodeAt(index))
    : cluster.nodes;
  return nearestAmong(nodes, feasibility.filters, (node, look) => feasibility.withNominees(node, look), extenderCalls);
}

/** `withNominees` calls `look` while the node holds the nominated pods that the scheduler would count. */
export function nearestAmong(
  nodes: readonly Node[],
  filters: readonly NodeFilter[],
  withNominees = (_: Node, look: () => void): void => look(),
  extenderCalls?: ExtenderCalls,
): NearMiss[] {
  const best = new Map<string, NearMiss>();
  for (const node of nodes) {
    // Every filter is asked, not just the first to fail: mending that one may only uncover the next.
    withNominees(node, () => {
      const failing = filters.filter((filter) => filter.check(node.index));
      const extended = extenderCalls?.obstacles(node) ?? [];
      const miss = {
        node: node.name,
        obstacles: [...failing.flatMap((filter) => filter.obstacles(node)), ...extended],
      };
      const kind = [...failing.map((filter) => filter.check(node.index)!.reasons), extended.length > 0].join();
      const rival = best.get(kind);
      if (failing.length + extended.length > 0 && (!rival || sizeOf(miss) < sizeOf(rival))) best.set(kind, miss);
    });
  }
  const misses = [...best.values()].sort((a, b) => sizeOf(a) - sizeOf(b));
  // A node that needs one whole requirement more given up than the nearest does is not worth showing.
  return misses.filter((miss) => sizeOf(miss) < sizeOf(misses[0]!) + 1);
}

function sizeOf({ obstacles }: NearMiss): number {
  return sumOf(obstacles, ({ size }) => size);
}
