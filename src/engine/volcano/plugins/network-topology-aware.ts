// Matches pkg/scheduler/plugins/network-topology-aware/network_topology_aware.go in Volcano.
import { getOrCreate, groupBy, sumOf, tally } from '../../../base/collections.ts';
import { namesIn } from '../../../config/volcano/resolved.ts';
import { MAX_SCORE, type NodeScorer } from '../../framework/node-scorer.ts';
import type { HyperNodeSearch } from '../hooks.ts';
import { ancestorsOf, descendantsOf, lowestCommonAncestor, type HyperNodeInfo } from '../hyper-nodes.ts';
import type { SubJobInfo, TaskInfo } from '../model.ts';
import { scorerOf } from '../node-scorer.ts';
import { addTo, CPU, EPSILON, isLessEqual, MEMORY, minus, type ReadonlyResourceVector } from '../resource-vector.ts';
import type { VolcanoPlugin } from './plugin.ts';

const NAME = 'network-topology-aware';
const BINPACK = 'hypernode.binpack';

/** Keeps a group in the lowest HyperNode that has room for it, and packs HyperNodes so that whole ones stay free. */
export const networkTopologyAware: VolcanoPlugin = (session, { arguments: args }) => {
  const { hyperNodes: tree, nodeResources, dimensions } = session;
  const { top, lowestTier } = tree;
  const weight = Number(args['weight']);
  const listed = namesIn(args[`${BINPACK}.resources`]);
  const weights = dimensions.names.map((name, d) => {
    if (d === CPU || d === MEMORY) return Number(args[`${BINPACK}.${name}`]);
    return listed.includes(name) ? Number(args[`${BINPACK}.resources.${name}`]) : undefined;
  });
  // As in Volcano, only `used` follows the cycle's decisions.
  const totals = new Map(
    descendantsOf(top).map((hyperNode) => {
      const allocatable = nodeResources.sum(nodeResources.allocatable, hyperNode.nodes);
      const idle = nodeResources.sum(nodeResources.idle, hyperNode.nodes);
      const futureIdle = nodeResources.sum(nodeResources.futureIdle, hyperNode.nodes);
      return [hyperNode, { allocatable, idle, futureIdle, used: minus(allocatable, idle) }];
    }),
  );

  /** How full the HyperNode would be, from 0 to 1. It is 0 if the amounts do not fit. */
  function fullness(hyperNode: HyperNodeInfo, amounts: ReadonlyResourceVector): number {
    const { allocatable, used } = totals.get(hyperNode)!;
    let [sum, weightSum] = [0, 0];
    for (const [d, each] of weights.entries()) {
      if (each === undefined || amounts[d]! < EPSILON) continue;
      if (used[d]! + amounts[d]! > allocatable[d]!) return 0;
      sum += each * ((used[d]! + amounts[d]!) / allocatable[d]!);
      weightSum += each;
    }
    return weightSum > 0 ? sum / weightSum : 0;
  }

  /** Returns, for a HyperNode, the share of the subgroup's pods that are in it. */
  function sharesOf({ tasks }: SubJobInfo): (hyperNode: HyperNodeInfo | undefined) => number {
    const counts = new Map<HyperNodeInfo | undefined, number>();
    for (const { node } of tasks)
      if (node?.object) for (const owner of [...tree.ownersOf(node.index), top]) tally(counts, owner, 1);
    return (hyperNode) => (counts.get(hyperNode) ?? 0) / tasks.length;
  }

  function hasRoom(hyperNode: HyperNodeInfo, { minimum, evicts }: HyperNodeSearch): boolean {
    const { allocatable, idle, futureIdle } = totals.get(hyperNode)!;
    return !minimum || (evicts ? [allocatable] : [idle, futureIdle]).some((room) => isLessEqual(minimum, room));
  }

  /** For a pod with a topology: 1 in the HyperNode of its subgroup, and less the higher their common ancestor is. */
  function nearnessScorer(subJob: SubJobInfo, allocated: HyperNodeInfo): NodeScorer {
    const nearness = (leaf: HyperNodeInfo | undefined): number => {
      if (!leaf || leaf === allocated) return Number(leaf === allocated);
      return (top.tier - lowestCommonAncestor(leaf, allocated)!.tier) / (top.tier - lowestTier);
    };
    return {
      addScores({ nodes, count, totals: sums }, times) {
        const leaves = Array.from(nodes.subarray(0, count), (node) => tree.leafOf(node));
        const share = sharesOf(subJob);
        withTieBreak(leaves.map(nearness), (i) => share(leaves[i])).forEach(
          (score, i) => (sums[i]! += times * MAX_SCORE * score),
        );
        return true;
      },
    };
  }

  const fading = Number(args[`${BINPACK}.normal-pod.fading`]);
  const tierWeight = (tier: number): number => fading ** (tier - 1);
  const allTiers =
    fading === 1 ? top.tier - lowestTier + 1 : (tierWeight(lowestTier) - tierWeight(top.tier + 1)) / (1 - fading);
  const packsOtherPods = args[`${BINPACK}.normal-pod.enable`] !== false && allTiers > 0;

  /** For any other pod: the mean fullness of the node's HyperNodes. A tier where it has none counts as full. */
  function packingScore({ request }: TaskInfo): (node: number) => number {
    const known = new Map<HyperNodeInfo, number>();
    const lack = (hyperNode: HyperNodeInfo): number =>
      getOrCreate(known, hyperNode, () => tierWeight(hyperNode.tier) * (1 - fullness(hyperNode, request.amounts)));
    return (node) => MAX_SCORE * (1 - (sumOf(tree.ownersOf(node), lack) + lack(top)) / allTiers);
  }

  return {
    hyperNodeGradient(search) {
      const { highestTier, allocated } = search.topology ?? {};
      if (highestTier === undefined) return [[search.within]];
      const root = searchRoot(search.within, highestTier, allocated);
      const eligible = (root ? descendantsOf(root) : []).filter(
        (each) => each.tier <= highestTier && (allocated || hasRoom(each, search)),
      );
      const direction = search.evicts ? -1 : 1;
      eligible.sort((a, b) => direction * (a.tier - b.tier));
      if (search.evicts) eligible.splice(Number(args['hypernode.gradient.evict.max-hypernodes']));
      return [...groupBy(eligible, ({ tier }) => tier).values()];
    },
    hyperNodeOrder(subJob, hyperNodes) {
      const amounts = dimensions.sum(subJob.tasks, ({ request }) => request.amounts);
      const share = sharesOf(subJob);
      const scores = hyperNodes.map((hyperNode) => fullness(hyperNode, amounts));
      return withTieBreak(scores, (i) => share(hyperNodes[i])).map((score) => MAX_SCORE * weight * score);
    },
    nodeOrder(task) {
      const { subJob, hyperNode } = task;
      if (top.children.length === 0) return [];
      if (!subJob?.topology) return packsOtherPods ? [scorerOf(NAME, packingScore(task), weight)] : [];
      return hyperNode ? [{ plugin: NAME, weight, scorer: nearnessScorer(subJob, hyperNode) }] : [];
    },
    allocatedChanged({ node, request }, sign) {
      for (const owner of [...tree.ownersOf(node!.index), top]) addTo(totals.get(owner)!.used, request.amounts, sign);
    },
  };
};

/** If several scores tie for the highest, adds `extra` to each of those. */
function withTieBreak(scores: number[], extra: (index: number) => number): number[] {
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  if (scores.indexOf(highest) === scores.lastIndexOf(highest)) return scores;
  return scores.map((score, i) => (score === highest ? score + extra(i) : score));
}

/** A group that has pods placed must stay under the highest allowed HyperNode above them. */
function searchRoot(
  within: HyperNodeInfo,
  highestTier: number,
  allocated: HyperNodeInfo | undefined,
): HyperNodeInfo | undefined {
  if (!allocated) return within;
  const highest = ancestorsOf(allocated).findLast(({ tier }) => tier <= highestTier);
  const common = highest && lowestCommonAncestor(within, highest);
  if (common === highest) return highest && within;
  return common === within ? highest : undefined;
}
