// kube-scheduler goes on with the Node objects that an extender's filter returns, in place of its own records of them.
// Since 1.33 score plugins are handed those, and so see nodes with no pods and no images.
// https://github.com/kubernetes/kubernetes/issues/141781
import { getOrCreate } from '../../base/collections.ts';
import { Cluster } from '../../cluster/cluster.ts';
import type { Node, NodeSlots } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import type { Release } from '../../kube/release.ts';
import { Framework } from '../kube-scheduler/framework.ts';
import type { WeightedScorer } from '../kube-scheduler/prepared-pod.ts';
import type { ScoreSheet } from '../plugins/plugin.ts';

export const SCORES_BARE_NODES_SINCE: Release = 33;

/** The plugins whose score comes wholly from the record that they are handed. */
const NODE_LOCAL: ReadonlySet<string> = new Set([
  'NodeResourcesFit',
  'NodeResourcesBalancedAllocation',
  'ImageLocality',
]);

/** The plugins' scorers as they work on such nodes. They hold for one decision. */
export function onBareNodes(
  cluster: Cluster,
  profile: ResolvedProfile,
  pod: Pod,
  scorers: readonly WeightedScorer[],
): WeightedScorer[] {
  const bare = cluster.cache.get('bare nodes', (slots) => new BareNodes(slots), (nodes, index, node) => nodes.update(index, node));
  const local = bare.scorers(profile, pod).filter(({ plugin }) => NODE_LOCAL.has(plugin));
  const others = scorers.filter(({ plugin }) => !NODE_LOCAL.has(plugin));
  return [
    ...local.map((each) => withSheet(each, (sheet) => bare.translate(sheet))),
    ...others.map((each) => withSheet(each, (sheet) => ({ ...sheet, hidesPods: true }))),
  ];
}

function withSheet({ scorer, ...rest }: WeightedScorer, change: (sheet: ScoreSheet) => ScoreSheet): WeightedScorer {
  return {
    ...rest,
    scorer: { isUniform: scorer.isUniform, addScores: (sheet, weight) => scorer.addScores(change(sheet), weight) },
  };
}

/** A cluster of the same nodes, empty. */
class BareNodes {
  private readonly cluster = new Cluster();
  private readonly frameworks = new Map<ResolvedProfile, Framework>();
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

  scorers(profile: ResolvedProfile, { namespace, spec }: Pod): readonly WeightedScorer[] {
    const pod = this.cluster.addPod({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'incoming', namespace }, spec });
    return getOrCreate(this.frameworks, profile, () => new Framework(this.cluster, profile))
      .prepare(pod)
      .scorers();
  }

  translate(sheet: ScoreSheet): ScoreSheet {
    return { ...sheet, nodes: sheet.nodes.subarray(0, sheet.count).map((index) => this.cluster.node(this.names[index]!)!.index) };
  }
}
