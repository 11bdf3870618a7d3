import { compareText } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import type { Features } from '../../kube/features.ts';
import { countReasons } from '../framework/messages.ts';
import type { Obstacle, Rejection } from '../framework/node-filter.ts';
import { MAX_SCORE, type NodeScores } from '../framework/node-scorer.ts';
import type { ExtenderResults } from '../framework/plugin.ts';
import type { WeightedScorer } from '../framework/prepared-pod.ts';
import { scorersOnEmptyNodes } from './empty-nodes.ts';
import { connectionFailure, MAX_EXTENDER_SCORE, type CallFailure, type Extender } from './extender.ts';

/** A scheduler's extenders, in the order of their calls: the ignorable ones come last. */
export class ExtenderChain {
  private readonly extenders: readonly Extender[];
  private readonly features: Features;

  constructor(extenders: readonly Extender[], features: Features) {
    this.extenders = extenders.toSorted((a, b) => Number(a.config.ignorable) - Number(b.config.ignorable));
    this.features = features;
  }

  /** If true, kube-scheduler looks for several feasible nodes even when the profile has no score plugin. */
  get filtersOrPrioritizes(): boolean {
    return this.extenders.some(({ config }) => config.filterVerb || config.prioritizeVerb);
  }

  /** Undefined for a pod that none of them is interested in. */
  callsFor(pod: Pod): ExtenderCalls | undefined {
    const interested = this.extenders.filter((extender) => extender.isInterested(pod));
    return interested.length > 0 ? new ExtenderCalls(pod, interested, this.features) : undefined;
  }
}

/** The calls to the extenders during one pod's scheduling attempt, and their results. */
export class ExtenderCalls implements ExtenderResults {
  /** By node index, why an extender rejected the node. */
  private readonly rejections = new Map<number, Rejection>();
  private readonly pod: Pod;
  private readonly extenders: readonly Extender[];
  private readonly features: Features;
  private hasReturnedNodes = false;

  constructor(pod: Pod, extenders: readonly Extender[], features: Features) {
    this.pod = pod;
    this.extenders = extenders;
    this.features = features;
  }

  /** Returns the nodes that pass every extender's filter, or the failure of one that is not ignorable. */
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
      for (const [i, verdict] of verdicts.entries()) if (verdict) this.rejections.set(nodes[i]!.index, verdict);
      nodes = nodes.filter((_, i) => !verdicts[i]);
    }
    return nodes;
  }

  /** Checks a nominated node. A failed call is not an error here: the scheduler goes on to search all nodes. */
  passes(node: Node): boolean {
    const passed = this.filter([node]);
    return !('error' in passed) && passed.length > 0;
  }

  /** Runs `filter` on the sampled nodes, and removes the rejected ones in place. */
  narrow(cluster: Cluster, nodeScores: NodeScores): CallFailure | undefined {
    const passed = this.filter(nodesOf(cluster, nodeScores));
    if ('error' in passed) return passed;
    nodeScores.nodes.set(passed.map(({ index }) => index));
    nodeScores.count = passed.length;
    return undefined;
  }

  /** The plugins' scorers, followed by one for each extender that returned scores. Call it after `filter`. */
  scorers(
    cluster: Cluster,
    profile: ResolvedProfile,
    nodeScores: NodeScores,
    plugins: readonly WeightedScorer[],
  ): WeightedScorer[] {
    const seesEmptyNodes = this.hasReturnedNodes && this.features.scoresNodesFromExtenders;
    const scorers = seesEmptyNodes
      ? scorersOnEmptyNodes(cluster, profile, this.features, this.pod, plugins)
      : [...plugins];
    const nodes = nodesOf(cluster, nodeScores);
    for (const extender of this.extenders) {
      if (!extender.config.prioritizeVerb || extender.isDown) continue;
      const scores = extender.prioritize(this.pod, nodes);
      // kube-scheduler ignores a failed prioritize call, even if the extender is not ignorable.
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
  addRejectionsTo(verdicts: (Rejection | undefined)[]): (Rejection | undefined)[] {
    for (const [index, rejection] of this.rejections) verdicts[index] = rejection;
    return verdicts;
  }

  /** The most common reason for which the extenders rejected nodes. Undefined if they rejected none. */
  principalReason(): string | undefined {
    const reasons = [...countReasons(this.rejections.values())].sort(
      ([a, ofA], [b, ofB]) => ofB - ofA || compareText(a, b),
    );
    const rejection = [...this.rejections.values()].find((each) => each.reasons[0] === reasons[0]?.[0]);
    return rejection && `${rejection.plugin}: ${rejection.reasons[0] ?? 'no reason given'}`;
  }

  /**
   * kube-scheduler's preemption tries the nodes that extenders rejected as resolvable, but does not call their filters
   * again. The pod then fits with no victim, which it reports as an error. Returns that error, if there would be one.
   */
  preemptionError(cluster: Cluster): string | undefined {
    const errors = [...this.rejections]
      .filter(
        ([index, { resolvable }]) =>
          resolvable && cluster.nodeAt(index).pods.some(({ priority }) => priority < this.pod.priority),
      )
      .map(([index]) => `expected at least one victim pod on node "${cluster.nodeAt(index).name}"`);
    return errors.length > 1 ? `[${errors.join(', ')}]` : errors[0];
  }

  /** If the extender that binds is down, the binding fails, even if the extender is ignorable. */
  bindFailure(): CallFailure | undefined {
    const binder = this.extenders.find(({ config, isDown }) => isDown && config.bindVerb);
    return binder && connectionFailure(binder.config, binder.config.bindVerb);
  }

  /** Whether an extender that must approve of victims is down. */
  get blocksPreemption(): boolean {
    return this.extenders.some(({ config, isDown }) => isDown && config.preemptVerb && !config.ignorable);
  }

  /** What the extenders are known to have against placing the pod on the node. Makes no call. */
  obstacles(node: Node): Obstacle[] {
    const known = this.extenders.flatMap((extender) =>
      extender.config.filterVerb && !extender.isDown ? (extender.obstacles?.(this.pod, node) ?? []) : [],
    );
    const rejection = this.rejections.get(node.index);
    if (known.length > 0 || !rejection) return known;
    const problem = `${rejection.plugin} turns ${node.name} down: ${rejection.reasons.join() || 'it gives no reason'}`;
    return [{ problem, change: `meet the conditions of ${rejection.plugin}`, size: 1 }];
  }
}

function nodesOf(cluster: Cluster, { nodes, count }: NodeScores): Node[] {
  return Array.from(nodes.subarray(0, count), (index) => cluster.nodeAt(index));
}
