import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf, type Request } from '../../cluster/resources.ts';
import type { Rejection } from '../plugins/plugin.ts';
import { FitFilter } from '../plugins/resources/fit-filter.ts';
import type { Feasibility } from './feasibility.ts';

/**
 * Takes all of `suspects` off a node, then puts each back, in order, if the incoming pod still fits.
 * Gives those that could not return, or the rejection that stands even with all of them gone.
 * The cluster is left as it was.
 */
export type Trial = (node: Node, suspects: readonly Pod[]) => Pod[] | Rejection;

/** The general way: really move the pods, and ask every filter. */
export function journalTrial(cluster: Cluster, feasibility: Feasibility): Trial {
  return (node, suspects) =>
    cluster.journal.whatIf(() => {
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

  return (node, suspects) => {
    const { index } = node;
    const isBlocked = (): boolean => others.some((filter) => filter.check(index));
    const nominees = node.nominated.length > 0 ? feasibility.nomineesOn(node) : node.nominated;
    if (minds && nominees.length > 0 ? feasibility.withNominees(node, isBlocked) : isBlocked())
      return general(node, suspects);

    for (let r = 0; r < requests.length; r++) {
      const { resource, amount } = requests[r]!;
      spare[r] = resource.allocatable[index]! - resource.requested[index]! - amount;
    }
    for (const pod of nominees) adjust(spare, requests, pod, -1);
    for (const pod of suspects) adjust(spare, requests, pod, 1);
    if (spare.some((amount) => amount < 0)) return STILL_REJECTED;
    return suspects.filter((pod) => {
      if (adjust(spare, requests, pod, -1)) return false;
      adjust(spare, requests, pod, 1);
      return true;
    });
  };
}

/** Adds or takes away what `pod` holds, and tells whether nothing is then overdrawn. */
function adjust(spare: Float64Array, requests: readonly Request[], pod: Pod, sign: number): boolean {
  let isCovered = true;
  for (let r = 0; r < requests.length; r++) {
    spare[r]! += sign * amountOf(pod.requests, requests[r]!.resource);
    if (spare[r]! < 0) isCovered = false;
  }
  return isCovered;
}
