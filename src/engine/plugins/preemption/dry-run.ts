import type { Cluster } from '../../../cluster/cluster.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Requests } from '../../../cluster/resources.ts';
import type { Feasibility } from '../../framework/feasibility.ts';
import type { Rejection } from '../../framework/node-filter.ts';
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
 * Finds the same victims as `dryRunWithFilters` on a node where only resources matter, without moving a pod. Its
 * rejections have no reasons. It narrows `bounds` to the requests that would get the same outcome.
 */
export function dryRunByArithmetic(requests: Requests, bounds: RequestBounds): PreemptionDryRun {
  return (potentialVictims, ranks) => {
    const { node, pods } = potentialVictims;
    const held = requests.map(({ resource }) => potentialVictims.requestsFor(resource));
    const free = held.map(
      ({ resource, total, reserved }) =>
        resource.allocatable[node.index]! - resource.requested[node.index]! - reserved + total,
    );
    const isShort = (r: number, left: number): boolean => {
      if (requests[r]!.amount <= left) return false;
      bounds.above[r] = Math.max(bounds.above[r]!, left);
      return true;
    };
    if (free.some((left, r) => isShort(r, left))) return STILL_REJECTED;

    const victims: Pod[] = [];
    for (const rank of ranks) {
      let r = 0;
      while (r < held.length && !isShort(r, free[r]! - held[r]!.amounts[rank]!)) r++;
      if (r < held.length) victims.push(pods[rank]!);
      else for (r = 0; r < held.length; r++) free[r]! -= held[r]!.amounts[rank]!;
    }
    bounds.upTo = free;
    return victims;
  };
}

/** For each resource in the order of some requests, the amounts above one bound and up to another. */
export interface RequestBounds {
  above: number[];
  upTo: number[];
}

export function unbounded(requests: Requests): RequestBounds {
  return { above: requests.map(() => -Infinity), upTo: requests.map(() => Infinity) };
}
