import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { firstRejection, type Rejection } from '../plugins/plugin.ts';
import { FitFilter } from '../plugins/resources/fit-filter.ts';
import type { Feasibility } from './feasibility.ts';
import type { Suspects } from './suspects.ts';

/**
 * Takes the suspects off their node, then puts each back, in the order of `ranks`, if the incoming pod still fits.
 * Gives those that could not return, or the rejection that stands even with all of them gone.
 * The cluster is left as it was.
 */
export type Trial = (suspects: Suspects, ranks: readonly number[]) => Pod[] | Rejection;

/** The general way: really move the pods, and ask every filter. */
export function journalTrial(cluster: Cluster, feasibility: Feasibility): Trial {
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

/** The same victims, found by arithmetic on the nodes where only resources are in the way. Its rejections may give no reasons. */
export function quickTrial(cluster: Cluster, feasibility: Feasibility): Trial {
  const general = journalTrial(cluster, feasibility);
  const fit = feasibility.filters.find((filter) => filter instanceof FitFilter);
  const others = feasibility.filters.filter((filter) => filter !== fit);
  if (!fit?.fitsInDoubles) return general;

  // A filter that an arrival can satisfy is one that a departure can upset.
  const mayBeUpset = others.some((filter) => filter.mayPassOnArrival);
  const mindsAny = (pods: readonly Pod[]): boolean => others.some((filter) => pods.some((pod) => filter.minds(pod)));
  const blocks = (node: Node): boolean => firstRejection(others, node.index) !== undefined;
  const room = new SpareRoom();

  return (suspects, ranks) => {
    const { node, pods } = suspects;
    // What is reserved on the pod's own nominated node includes the pod itself.
    if (node === feasibility.pod.nominatedNode) return general(suspects, ranks);
    const isBlocked = blocks(node) || (mindsAny(node.nominated) && feasibility.withNominees(node, () => blocks(node)));
    if ((isBlocked || mayBeUpset) && mindsAny(pods)) return general(suspects, ranks);
    if (isBlocked) return STILL_REJECTED;

    room.count = 0;
    for (const { resource, amount } of fit.requests) {
      const { amounts, total, reserved } = suspects.holdingsOf(resource);
      if (resource.requested[node.index]! + reserved > Number.MAX_SAFE_INTEGER) return general(suspects, ranks);
      const missing = amount + reserved - (resource.allocatable[node.index]! - resource.requested[node.index]!);
      if (missing > total) return STILL_REJECTED;
      if (missing > 0) room.add(amounts, total - missing);
    }
    const victims: Pod[] = [];
    for (const rank of ranks) if (!room.take(rank)) victims.push(pods[rank]!);
    return victims;
  };
}

/** What returning suspects may still take of the resources that a node is short of. */
class SpareRoom {
  count = 0;
  private readonly spare: number[] = [];
  private readonly amounts: (readonly number[])[] = [];

  add(amounts: readonly number[], spare: number): void {
    this.amounts[this.count] = amounts;
    this.spare[this.count++] = spare;
  }

  /** Takes what the suspect of this rank holds, if all of it is there. */
  take(rank: number): boolean {
    const { count, spare, amounts } = this;
    for (let r = 0; r < count; r++) if (amounts[r]![rank]! > spare[r]!) return false;
    for (let r = 0; r < count; r++) spare[r]! -= amounts[r]![rank]!;
    return true;
  }
}
