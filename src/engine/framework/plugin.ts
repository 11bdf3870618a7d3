// Matches pkg/scheduler/framework/interface.go in Kubernetes.
import type { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Reservation } from '../../cluster/reservation.ts';
import type { ResolvedArgs } from '../../config/kube-scheduler/resolved.ts';
import type { Features } from '../../kube/features.ts';
import type { ResourceClaim } from '../../kube/objects/devices.ts';
import type { Feasibility } from './feasibility.ts';
import type { NodeFilter, Rejection } from './node-filter.ts';
import type { NodeScorer } from './node-scorer.ts';

export interface PluginContext {
  cluster: Cluster;
  pod: Pod;
  args: ResolvedArgs;
  features: Features;
}

/**
 * One of kube-scheduler's plugins. No hook changes the cluster, and each gives undefined when it has nothing to say
 * about the pod.
 *
 * `filter` and `score` work out once what their per-node loop needs. What they return reads the cluster as it is at
 * each call, and is reused for the pod's replicas until `cluster.cacheGeneration` changes.
 */
export interface Plugin {
  readonly name: string;
  /**
   * True if its answers for this pod may differ from those for a replica, or may be outdated by a change that leaves
   * `cluster.cacheGeneration` alone. Nothing worked out for such a pod is then reused. A pod with claims is one: each replica may
   * have its own, and they change state as pods are bound.
   */
  dependsOnPod?(pod: Pod): boolean;
  preFilter?(context: PluginContext): PreFilterResult | undefined;
  filter?(context: PluginContext): NodeFilter | undefined;
  /** For a pod that fits no node. Plugins are asked in the profile's order, until one nominates a node. */
  postFilter?(context: PostFilterContext): PostFilterResult | undefined;
  /** For a pod that fits no node: a claim that upstream's postFilter gives up so that the next attempt can, as it will be. */
  release?(context: PostFilterContext): ResourceClaim | undefined;
  /** What upstream's postFilter adds to the pod's message when it nominates no node. `verdicts` are by node index. */
  postFilterMessage?(context: PostFilterContext, verdicts: readonly (Rejection | undefined)[]): PostFilterMessage;
  score?(context: PluginContext): NodeScorer | undefined;
  /** What else the pod takes when it goes to this node. */
  reserve?(context: PluginContext, node: Node): Reservation | undefined;
  /** Upstream's filter fails every pod unless the plugin is also enabled at preFilter. */
  readonly needsPreFilter?: boolean;
  /** Likewise for score and preScore. */
  readonly needsPreScore?: boolean;
}

/** The pod can go nowhere, or only to some nodes. */
export type PreFilterResult = PreFilterRefusal | { nodeNames: ReadonlySet<string> };

export interface PreFilterRefusal {
  refusal: string;
  change: string;
  /** Upstream's PreEnqueue holds such a pod back, so it gets no attempt and no message. */
  isUntried?: boolean;
}

export interface PostFilterContext extends PluginContext {
  /** Undefined if a preFilter has ruled out every node, so that no filter has run. */
  feasibility: Feasibility | undefined;
  /** Undefined if no extender was asked about the pod. */
  extenders: ExtenderResults | undefined;
  random: Random;
}

/** What the extenders said in one scheduling attempt. */
export interface ExtenderResults {
  /** Whether an extender that must approve of victims is down. */
  readonly blocksPreemption: boolean;
  /** Adds their verdicts to those of the filters, by node index. */
  addRejectionsTo(verdicts: (Rejection | undefined)[]): (Rejection | undefined)[];
  preemptionError(cluster: Cluster): string | undefined;
}

/** A node that the pod will fit once some of its pods are gone. */
export interface Candidate {
  node: Node;
  /** The most important first, except that up to 1.31 those that break a budget come before the others. */
  victims: readonly Pod[];
  /** How many of them a disruption budget would have protected. */
  violations: number;
}

/** `clear-nomination`: no node will do, so the pod also loses the one that it was nominated to. */
export type PostFilterResult = Candidate | 'clear-nomination';

export interface PostFilterMessage {
  text: string;
  /** An error ends the phase, and replaces what the other plugins have said. */
  isError?: boolean;
}
