import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';

/** Why a node will not do: upstream's Unschedulable status. Filters hand out shared constants, so it allocates nothing. */
export interface Rejection {
  readonly plugin: string;
  /** In kube-scheduler's words. */
  readonly reasons: readonly string[];
  /** Whether taking pods off the node could help. False is upstream's UnschedulableAndUnresolvable. */
  readonly resolvable: boolean;
}

export function resolvable(plugin: string, ...reasons: string[]): Rejection {
  return { plugin, reasons, resolvable: true };
}

export function unresolvable(plugin: string, ...reasons: string[]): Rejection {
  return { plugin, reasons, resolvable: false };
}

/** One thing that keeps a pod off a node, for people to read. */
export interface Obstacle {
  /** With its numbers: "wants 8 nvidia.com/gpu; node-7 has 5 free". */
  problem: string;
  /** What would remove it: "request at most 5 nvidia.com/gpu". */
  change: string;
  /** How much that asks, from 0 (next to nothing) to 1 (giving up a whole requirement). */
  size: number;
}

/** A plugin's Filter for one pod. Nodes are given by index. */
export abstract class NodeFilter {
  /** Whether the verdict can change as pods come and go. */
  readonly dependsOnPods: boolean = true;

  /** Whether a node that it rejects can come to pass because another pod arrives somewhere. */
  readonly mayPassOnArrival: boolean = false;

  /** Upstream's Error status, if `check` has met one in this decision. It fails the pod, though other nodes may fit. */
  error: string | undefined = undefined;

  abstract check(node: number): Rejection | undefined;

  /** For a node that `check` rejects. */
  abstract obstacles(node: Node): Obstacle[];

  /** May be false only if binding or removing that pod cannot change the verdict on any node. */
  isAffectedBy(_other: Pod): boolean {
    return this.dependsOnPods;
  }

  /** Asked at the start of each decision. False leaves the filter out of it, as upstream's Skip does. */
  applies(): boolean {
    return true;
  }

  /**
   * Moves the passing ones among the first `count` nodes to the front, in order, and counts them.
   * Filters that most pods meet override this, so that the loop is compiled for their `check` alone.
   */
  narrow(nodes: Int32Array, count: number): number {
    let kept = 0;
    for (let i = 0; i < count; i++) if (!this.check(nodes[i]!)) nodes[kept++] = nodes[i]!;
    return kept;
  }
}

export function firstRejection(filters: readonly NodeFilter[], node: number): Rejection | undefined {
  for (const filter of filters) {
    const rejection = filter.check(node);
    if (rejection) return rejection;
  }
  return undefined;
}
