import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Feasibility } from '../../framework/feasibility.ts';
import { firstRejection, type Rejection } from '../../framework/node-filter.ts';
import { FitFilter } from '../resources/fit-filter.ts';
import type { PotentialVictims } from './potential-victims.ts';

/**
 * Finds the victims on one node, as upstream's SelectVictimsOnNode does. It takes all potential victims off the node.
 * Then it puts them back one by one, in the order of `ranks`, and keeps each with which the incoming pod still fits.
 * Gives those that could not be put back, or the rejection that stands even with all of them gone.
 * The cluster is left as it was.
 */
export type PreemptionDryRun = (potentialVictims: PotentialVictims, ranks: readonly number[]) => Pod[] | Rejection;

/** The general way: really move the pods, and ask every filter. */
export function dryRunWithFilters(cluster: Cluster, feasibility: Feasibility): PreemptionDryRun {
  return ({ node, pods }, ranks) =>
    cluster.journal.whatIf(() => {
      const ordered = ranks.map((rank) => pods[rank]!);
      for (const pod of ordered) cluster.unbind(pod);
      const rejection = feasibility.check(node);
      if (rejection) return rejection;
      return ordered.filter((pod) => {
        cluster.bind(pod, node);
        if (!feasibility.check(node)) return false;
        cluster.unbind(pod);
        return true;
      });
    });
}

const STILL_REJECTED: Rejection = { plugin: '', reasons: [], resolvable: false };

/**
 * Finds the same victims as `dryRunWithFilters`, and is much quicker. Where only a lack of resources keeps the pod off a
 * node, it adds up requests and moves no pod. Elsewhere it falls back on the filters. Its rejections may have no reasons.
 */
export function dryRunByArithmetic(cluster: Cluster, feasibility: Feasibility): PreemptionDryRun {
  const general = dryRunWithFilters(cluster, feasibility);
  const fit = feasibility.filters.find((filter) => filter instanceof FitFilter);
  const others = feasibility.filters.filter((filter) => filter !== fit);
  if (!fit?.fitsInDoubles) return general;

  // Removing a victim can make a passing filter fail, for example when the pod has required affinity to that victim.
  // So a filter that is affected by a potential victim must be run, even if it passes now.
  const mayFailOnRemoval = others.some((filter) => filter.mayPassOnArrival);
  const isAffectedByAny = (pods: readonly Pod[]): boolean =>
    others.some((filter) => pods.some((pod) => filter.isAffectedBy(pod)));
  const blocks = (node: Node): boolean => firstRejection(others, node.index) !== undefined;
  const spare = new SpareResources();

  return (potentialVictims, ranks) => {
    const { node, pods } = potentialVictims;
    // `reserved` below counts every pod nominated to the node, which here would include the incoming pod itself.
    if (node === feasibility.pod.nominatedNode) return general(potentialVictims, ranks);
    const isBlocked =
      blocks(node) || (isAffectedByAny(node.nominated) && feasibility.withNominees(node, () => blocks(node)));
    if ((isBlocked || mayFailOnRemoval) && isAffectedByAny(pods)) return general(potentialVictims, ranks);
    if (isBlocked) return STILL_REJECTED;

    spare.count = 0;
    for (const { resource, amount } of fit.requests) {
      const { amounts, total, reserved } = potentialVictims.requestsFor(resource);
      if (resource.requested[node.index]! + reserved > Number.MAX_SAFE_INTEGER) return general(potentialVictims, ranks);
      const missing = amount + reserved - (resource.allocatable[node.index]! - resource.requested[node.index]!);
      if (missing > total) return STILL_REJECTED;
      if (missing > 0) spare.add(amounts, total - missing);
    }
    const victims: Pod[] = [];
    for (const rank of ranks) if (!spare.take(rank)) victims.push(pods[rank]!);
    return victims;
  };
}

/** For each resource that a node lacks: how much the pods that are put back may take, with the incoming pod on it. */
class SpareResources {
  count = 0;
  private readonly spare: number[] = [];
  private readonly amounts: (readonly number[])[] = [];

  add(amounts: readonly number[], spare: number): void {
    this.amounts[this.count] = amounts;
    this.spare[this.count++] = spare;
  }

  /** Takes what the pod of this rank requests, if all of it is there. */
  take(rank: number): boolean {
    const { count, spare, amounts } = this;
    for (let r = 0; r < count; r++) if (amounts[r]![rank]! > spare[r]!) return false;
    for (let r = 0; r < count; r++) spare[r]! -= amounts[r]![rank]!;
    return true;
  }
}
