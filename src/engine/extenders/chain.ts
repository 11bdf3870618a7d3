import { compareText } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import { featuresOf, type Features } from '../../kube/features.ts';
import type { Release } from '../../kube/release.ts';
import { countReasons } from '../framework/messages.ts';
import type { Obstacle, Rejection } from '../framework/node-filter.ts';
import { MAX_SCORE, type NodeScores } from '../framework/node-scorer.ts';
import type { ExtenderResults } from '../framework/plugin.ts';
import type { WeightedScorer } from '../framework/prepared-pod.ts';
import { onBareNodes } from './bare-nodes.ts';
import { connectionFailure, MAX_EXTENDER_SCORE, type CallFailure, type Extender } from './extender.ts';

/** A scheduler's extenders, in the order of their calls: the ignorable ones come last. */
export class ExtenderChain {
  private readonly extenders: readonly Extender[];
  private readonly features: Features;

  constructor(extenders: readonly Extender[], release: Release) {
    this.extenders = extenders.toSorted((a, b) => Number(a.config.ignorable) - Number(b.config.ignorable));
    this.features = featuresOf(release);
  }

  /** Whether they make the scheduler look for more than one node, even with no score plugin. */
  get wantsChoice(): boolean {
    return this.extenders.some(({ config }) => config.filterVerb || config.prioritizeVerb);
  }

  /** Undefined for a pod that none of them is interested in. */
  consult(pod: Pod): Consultation | undefined {
    const interested = this.extenders.filter((extender) => extender.isInterested(pod));
    return interested.length > 0 ? new Consultation(pod, interested, this.features) : undefined;
  }
}

/** The extenders' part in one scheduling attempt. */
export class Consultation implements ExtenderResults {
  /** The nodes that they turned down, by index. */
  private readonly refusals = new Map<number, Rejection>();
  private readonly pod: Pod;
  private readonly extenders: readonly Extender[];
  private readonly features: Features;
  private hasReturnedNodes = false;

  constructor(pod: Pod, extenders: readonly Extender[], features: Features) {
    this.pod = pod;
    this.extenders = extenders;
    this.features = features;
  }

  /** The nodes that every extender passes, unless one that is not ignorable fails. */
  filter(nodes: readonly Node[]): readonly Node[] | CallFailure {
    this.hasReturnedNodes = false;
    for (const extender of this.extenders) {
      const { filterVerb, ignorable, nodeCacheCapable } = extender.config;
      if (!filterVerb || nodes.length === 0) continue;
      const verdicts = extender.isDown
        ? connectionFailure(extender.config, filterVerb)
        : extender.filter(this.pod, nodes);
      if ('error' in verdicts) {
        if (ignorable) continue;
        return verdicts;
      }
      this.hasReturnedNodes ||= !nodeCacheCapable;
      for (const [i, verdict] of verdicts.entries()) if (verdict) this.refusals.set(nodes[i]!.index, verdict);
      nodes = nodes.filter((_, i) => !verdicts[i]);
    }
    return nodes;
  }

  /** Whether a nominated node still will do. A failure here only leads to the full search. */
  passes(node: Node): boolean {
    const passed = this.filter([node]);
    return !('error' in passed) && passed.length > 0;
  }

  /** `filter`, on a sample in place. */
  narrow(cluster: Cluster, nodeScores: NodeScores): CallFailure | undefined {
    const passed = this.filter(nodesOf(cluster, nodeScores));
    if ('error' in passed) return passed;
    nodeScores.nodes.set(passed.map(({ index }) => index));
    nodeScores.count = passed.length;
    return undefined;
  }

  /** The plugins' scorers as they work after the filter calls, then one for each extender that gave scores. */
  scorers(
    cluster: Cluster,
    profile: ResolvedProfile,
    nodeScores: NodeScores,
    plugins: readonly WeightedScorer[],
  ): WeightedScorer[] {
    const isBare = this.hasReturnedNodes && this.features.scoresNodesFromExtenders;
    const scorers = isBare ? onBareNodes(cluster, profile, this.features, this.pod, plugins) : [...plugins];
    const nodes = nodesOf(cluster, nodeScores);
    for (const extender of this.extenders) {
      if (!extender.config.prioritizeVerb || extender.isDown) continue;
      const scores = extender.prioritize(this.pod, nodes);
      // Unlike a failed filter, this never holds a pod up.
      if ('error' in scores) continue;
      const addScores = ({ totals }: NodeScores, weight: number): boolean => {
        for (const [i, { name }] of nodes.entries())
          totals[i]! += weight * (scores.get(name) ?? 0) * (MAX_SCORE / MAX_EXTENDER_SCORE);
        return true;
      };
      scorers.push({ plugin: extender.name, weight: extender.config.weight, scorer: { addScores } });
    }
    return scorers;
  }

  /** Adds the extenders' verdicts to those of the filters. */
  amend(verdicts: (Rejection | undefined)[]): (Rejection | undefined)[] {
    for (const [index, refusal] of this.refusals) verdicts[index] = refusal;
    return verdicts;
  }

  /** The commonest reason among the nodes that they turned down, if they turned down any. */
  principalReason(): string | undefined {
    const reasons = [...countReasons(this.refusals.values())].sort(
      ([a, ofA], [b, ofB]) => ofB - ofA || compareText(a, b),
    );
    const refusal = [...this.refusals.values()].find((each) => each.reasons[0] === reasons[0]?.[0]);
    return refusal && `${refusal.plugin}: ${refusal.reasons[0] ?? 'no reason given'}`;
  }

  /** Preemption tries the nodes that they failed, without asking them. It is an error when the pod fits with no victim. */
  preemptionError(cluster: Cluster): string | undefined {
    const errors = [...this.refusals]
      .filter(
        ([index, { resolvable }]) =>
          resolvable && cluster.nodeAt(index).pods.some(({ priority }) => priority < this.pod.priority),
      )
      .map(([index]) => `expected at least one victim pod on node "${cluster.nodeAt(index).name}"`);
    return errors.length > 1 ? `[${errors.join(', ')}]` : errors[0];
  }

  /** A binder that is down fails the pod, ignorable or not. */
  bindFailure(): CallFailure | undefined {
    const binder = this.extenders.find(({ config, isDown }) => isDown && config.bindVerb);
    return binder && connectionFailure(binder.config, binder.config.bindVerb);
  }

  /** Whether an extender that must approve of victims is down. */
  get blocksPreemption(): boolean {
    return this.extenders.some(({ config, isDown }) => isDown && config.preemptVerb && !config.ignorable);
  }

  /** For a node, all that the extenders are known to hold against it. Makes no call. */
  obstacles(node: Node): Obstacle[] {
    const known = this.extenders.flatMap((extender) =>
      extender.config.filterVerb && !extender.isDown ? (extender.obstacles?.(this.pod, node) ?? []) : [],
    );
    const refusal = this.refusals.get(node.index);
    if (known.length > 0 || !refusal) return known;
    const problem = `${refusal.plugin} turns ${node.name} down: ${refusal.reasons.join() || 'it gives no reason'}`;
    return [{ problem, change: `meet the conditions of ${refusal.plugin}`, size: 1 }];
  }
}

function nodesOf(cluster: Cluster, { nodes, count }: NodeScores): Node[] {
  return Array.from(nodes.subarray(0, count), (index) => cluster.nodeAt(index));
}
