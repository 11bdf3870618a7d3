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

/**
 * The same victims by arithmetic alone, where only resources depend on the node's pods; otherwise undefined.
 * Its rejections give no reasons.
 */
export function resourceTrial(feasibility: Feasibility): Trial | undefined {
  const [fit, another] = feasibility.filters.filter((filter) => filter.dependsOnPods);
  if (another || !(fit instanceof FitFilter) || !fit.fitsInDoubles) return undefined;
  const fixed = feasibility.filters.filter((filter) => !filter.dependsOnPods);
  const { requests } = fit;
  const spare = new Float64Array(requests.length);

  return (node, suspects) => {
    if (fixed.some((filter) => filter.check(node.index))) return STILL_REJECTED;
    requests.forEach(
      ({ resource, amount }, r) =>
        (spare[r] = resource.allocatable[node.index]! - resource.requested[node.index]! - amount),
    );
    for (const pod of feasibility.nomineesOn(node)) adjust(spare, requests, pod, -1);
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
