import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedArgs } from '../../config/kube-scheduler/resolved.ts';

export interface PluginContext {
  cluster: Cluster;
  pod: Pod;
  args: ResolvedArgs;
}

/**
 * One of kube-scheduler's plugins. Each hook works out once what its per-node loop needs, and gives
 * undefined when it has nothing to say about the pod.
 *
 * What a hook returns reads the cluster live, and is reused for every pod of the same template until
 * `cluster.epoch` changes. Only for a pod with `storage` is it used once.
 */
export interface Plugin {
  readonly name: string;
  preFilter?(context: PluginContext): PreFilterResult | undefined;
  filter?(context: PluginContext): NodeFilter | undefined;
  score?(context: PluginContext): NodeScorer | undefined;
  /** Set if it has nothing to say about a pod without `storage`, which is then not shown to it. */
  readonly isForStorage?: boolean;
  /** Upstream's filter fails every pod unless the plugin is also enabled at preFilter. */
  readonly needsPreFilter?: boolean;
  /** Likewise for score and preScore. */
  readonly needsPreScore?: boolean;
}

/** The pod can go nowhere, or only to some nodes. */
export type PreFilterResult = { refusal: string; change: string } | { nodeNames: ReadonlySet<string> };

/** Why a node will not do. Filters hand out shared constants, so a verdict allocates nothing. */
export interface Rejection {
  readonly plugin: string;
  /** In kube-scheduler's words. */
  readonly reasons: readonly string[];
  /** Whether taking pods off the node could help. */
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

/** Nodes are given by index. */
export abstract class NodeFilter {
  /** Whether the verdict can change as pods come and go. */
  readonly dependsOnPods: boolean = true;

  /** Whether a node that it rejects can come to pass because another pod arrives somewhere. */
  readonly mayPassOnArrival: boolean = false;

  abstract check(node: number): Rejection | undefined;

  /** For a node that `check` rejects. */
  abstract obstacles(node: Node): Obstacle[];

  /** False only if that pod's coming or going cannot change any verdict. */
  minds(_other: Pod): boolean {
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

export const MAX_SCORE = 100;

/** The feasible nodes of one decision, and columns in the same order. Only the first `count` entries mean anything. */
export interface ScoreSheet {
  nodes: Int32Array;
  count: number;
  totals: Float64Array;
  /** For a scorer's raw scores, until it returns. */
  scratch: Float64Array;
  /** Set when an extender has replaced the scheduler's records of these nodes by ones without their pods. */
  hidesPods?: boolean;
}

export function emptySheet(capacity: number): ScoreSheet {
  return {
    nodes: new Int32Array(capacity),
    count: 0,
    totals: new Float64Array(capacity),
    scratch: new Float64Array(capacity),
  };
}

export interface NodeScorer {
  /** Adds `weight` times each node's score, 0 to 100, to `totals`. False if it has nothing to say this time. */
  addScores(sheet: ScoreSheet, weight: number): boolean;
  /** Set when every node gets the same score, so that it cannot sway a choice. */
  readonly isUniform?: boolean;
}
