import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf } from '../../cluster/resources.ts';
import type { Rejection } from '../plugins/plugin.ts';
import { FitFilter } from '../plugins/resources/fit-filter.ts';
import type { Feasibility } from './feasibility.ts';
import type { Ranking } from './ranking.ts';

/**
 * Takes the pods of these ranks off a node, then puts each back, in order, if the incoming pod still fits.
 * Gives those that could not return, or the rejection that stands even with all of them gone.
 * The cluster is left as it was.
 */
export type Trial = (node: Node, ranking: Ranking, ranks: readonly number[]) => Pod[] | Rejection;

/** The general way: really move the pods, and ask every filter. */
export function journalTrial(cluster: Cluster, feasibility: Feasibility): Trial {
  return (node, { pods }, ranks) =>
    cluster.journal.whatIf(() => {
      const suspects = ranks.map((rank) => pods[rank]!);
      for (const pod of suspects) cluster.unbind(pod);
      const rejection = feasibility.check(node);
      if (rejection) return rejection;
      return suspects.filter((pod) => {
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
  // A filter that an arrival can satisfy is one that a departure can upset.
  if (!fit?.fitsInDoubles || others.some((filter) => filter.mayPassOnArrival)) return general;
  const minds = others.some((filter) => filter.dependsOnPods);
  const { requests } = fit;
  const spare = new Float64Array(requests.length);

  return (node, ranking, ranks) => {
    const { index } = node;
    const isBlocked = (): boolean => others.some((filter) => filter.check(index));
    const nominees = node.nominated.length > 0 ? feasibility.nomineesOn(node) : node.nominated;
    if (minds && nominees.length > 0 ? feasibility.withNominees(node, isBlocked) : isBlocked())
      return general(node, ranking, ranks);

    const columns = requests.map(({ resource }) => ranking.amounts(resource));
    for (let r = 0; r < requests.length; r++) {
      const { resource, amount } = requests[r]!;
      let room = resource.allocatable[index]! - resource.requested[index]! - amount;
      for (const pod of nominees) room -= amountOf(pod.requests, resource);
      for (const rank of ranks) room += columns[r]![rank]!;
      if (room < 0) return STILL_REJECTED;
      spare[r] = room;
    }
    const victims: Pod[] = [];
    for (const rank of ranks) if (!takeFrom(spare, columns, rank)) victims.push(ranking.pods[rank]!);
    return victims;
  };
}

/** Takes what the pod of this rank holds, if all of it is there. */
function takeFrom(spare: Float64Array, columns: readonly (readonly number[])[], rank: number): boolean {
  for (let r = 0; r < spare.length; r++) if (columns[r]![rank]! > spare[r]!) return false;
  for (let r = 0; r < spare.length; r++) spare[r]! -= columns[r]![rank]!;
  return true;
}
