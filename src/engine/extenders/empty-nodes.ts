// After an extender's filter returns Node objects, kube-scheduler builds new NodeInfos from them. Since 1.33 the score
// plugins receive those NodeInfos, and so see nodes with no pods and no images. See
// https://github.com/kubernetes/kubernetes/issues/141781
import { getOrCreate } from '../../base/collections.ts';
import { Cluster } from '../../cluster/cluster.ts';
import type { Node, NodeSlots } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import type { Features } from '../../kube/features.ts';
import type { Framework } from '../framework/framework.ts';
import type { NodeScores } from '../framework/node-scorer.ts';
import type { WeightedScorer } from '../framework/prepared-pod.ts';
import { newFramework } from '../plugins/registry.ts';

/** The plugins that score a node from its NodeInfo alone. */
const NODE_LOCAL: ReadonlySet<string> = new Set([
  'NodeResourcesFit',
  'NodeResourcesBalancedAllocation',
  'ImageLocality',
]);

/** Returns the scorers as they behave on such empty nodes. They are valid for one decision. */
export function scorersOnEmptyNodes(
  cluster: Cluster,
  profile: ResolvedProfile,
  features: Features,
  pod: Pod,
  scorers: readonly WeightedScorer[],
): WeightedScorer[] {
  const empty = cluster.cache.get(
    'empty nodes',
    (slots) => new EmptyNodes(slots),
    (nodes, index, node) => nodes.update(index, node),
  );
  const local = empty.scorers(profile, features, pod).filter(({ plugin }) => NODE_LOCAL.has(plugin));
  const others = scorers.filter(({ plugin }) => !NODE_LOCAL.has(plugin));
  return [
    ...local.map((each) => withNodeScores(each, (nodeScores) => empty.translate(nodeScores))),
    ...others.map((each) => withNodeScores(each, (nodeScores) => ({ ...nodeScores, hidesPods: true }))),
  ];
}

function withNodeScores(
  { scorer, ...rest }: WeightedScorer,
  change: (nodeScores: NodeScores) => NodeScores,
): WeightedScorer {
  return {
    ...rest,
    scorer: {
      isUniform: scorer.isUniform,
      addScores: (nodeScores, weight) => scorer.addScores(change(nodeScores), weight),
    },
  };
}

/** A second cluster with the same nodes, but no pods or images. */
class EmptyNodes {
  private readonly cluster = new Cluster();
  private readonly frameworks = new WeakMap<ResolvedProfile, Framework>();
  /** By node index in the real cluster. */
  private readonly names: (string | undefined)[] = [];

  constructor(slots: NodeSlots) {
    slots.forEach((node, index) => this.update(index, node));
  }

  update(index: number, node: Node | undefined): void {
    const { cluster, names } = this;
    const before = names[index];
    names[index] = node?.name;
    // The node that has left this slot may have come back in another.
    if (before !== undefined && !names.includes(before)) cluster.delete('Node', before);
    if (node?.object) cluster.set({ ...node.object, status: { ...node.object.status, images: undefined } });
  }

  scorers(profile: ResolvedProfile, features: Features, { namespace, spec }: Pod): readonly WeightedScorer[] {
    const pod = this.cluster.addPod({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'incoming', namespace }, spec });
    return getOrCreate(this.frameworks, profile, () => newFramework(this.cluster, profile, features))
      .prepare(pod)
      .scorers();
  }

  translate(nodeScores: NodeScores): NodeScores {
    return {
      ...nodeScores,
      nodes: nodeScores.nodes
        .subarray(0, nodeScores.count)
        .map((index) => this.cluster.node(this.names[index]!)!.index),
    };
  }
}
