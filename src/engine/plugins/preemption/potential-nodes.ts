import type { Cluster } from '../../../cluster/cluster.ts';
import type { Features } from '../../../kube/features.ts';
import type { Feasibility } from '../../framework/feasibility.ts';
import type { Rejection } from '../../framework/node-filter.ts';
import { FIT, FitFilter } from '../resources/fit-filter.ts';

type IsResolvable = (rejection: Rejection | undefined) => boolean;

/** Whether a release looks for victims on a node with this rejection. Earlier ones also looked where none could help. */
export function isResolvableIn(features: Features, { preFilterNodes }: Feasibility): IsResolvable {
  return (rejection) =>
    rejection !== undefined &&
    (rejection.resolvable ||
      (!features.preemptionSkipsSmallNodes && rejection.plugin === FIT) ||
      (!features.preemptionSkipsRuledOutNodes && rejection === preFilterNodes?.others));
}

/** The indexes of the nodes where evictions might help, in scheduling order: those whose rejection is resolvable. */
export function resolvableAmong(
  cluster: Cluster,
  verdicts: readonly (Rejection | undefined)[],
  isResolvable: IsResolvable,
): Int32Array {
  return cluster.nodeOrder.indexes.filter((index) => isResolvable(verdicts[index]));
}

/** The same as `resolvableAmong` every node's verdict. In the usual case it works on batches, and gets few verdicts. */
export function resolvableNodes(cluster: Cluster, feasibility: Feasibility, features: Features): Int32Array {
  const isResolvable = isResolvableIn(features, feasibility);
  const { filters } = feasibility;
  const fit = filters.find((filter) => filter.dependsOnPods);
  if (feasibility.preFilterNodes || !(fit instanceof FitFilter))
    return resolvableAmong(cluster, feasibility.checkAll(), isResolvable);

  // The filters before the resource check read only the node object. No eviction helps a node that they reject, nor
  // one that would be too small even if it were empty.
  const nodes = cluster.nodeOrder.indexes.slice();
  let count = nodes.length;
  for (const filter of filters.slice(0, filters.indexOf(fit))) count = filter.narrow(nodes, count);
  const largeEnough = nodes.subarray(0, features.preemptionSkipsSmallNodes ? fit.keepLargeEnough(nodes, count) : count);

  // Of the rest, a node that lacks free resources is resolvable. One that has enough was rejected by a later filter,
  // so only there do we need the full verdict.
  const fitting = largeEnough.slice();
  const isUnresolvable = (index: number): boolean => !feasibility.check(cluster.nodeAt(index))?.resolvable;
  const unresolvable = new Set(fitting.subarray(0, fit.narrow(fitting, fitting.length)).filter(isUnresolvable));
  return unresolvable.size > 0 ? largeEnough.filter((index) => !unresolvable.has(index)) : largeEnough;
}
