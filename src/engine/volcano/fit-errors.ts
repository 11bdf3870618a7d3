import { compareText } from '../../base/collections.ts';
import { countReasons } from '../framework/messages.ts';
import { firstRejection, resolvable, type NodeFilter } from '../framework/node-filter.ts';
import { StaticFilter } from '../framework/static-filter.ts';
import { FitFilter } from '../plugins/resources/fit-filter.ts';
import type { Cause } from './causes.ts';
import type { ResourceRequest, TaskInfo } from './model.ts';
import { fits, keepNodesWithAtLeast } from './node-resources.ts';
import { EPSILON } from './resource-vector.ts';
import type { Session } from './session.ts';

const FAILED_EARLIER_POD = resolvable('allocate', 'node(s) refused an earlier pod of the same role');

/**
 * Explains why a pod fits no node, by counting each node under the first check that it fails. `failsOnResourcesAlone`
 * is true if every node lacks resources, so that no filter was run.
 */
export function noNodeCause(
  { nodeResources, dimensions }: Session,
  request: ResourceRequest,
  filters: readonly NodeFilter[],
  among: Int32Array,
): { cause: Cause; failsOnResourcesAlone: boolean } {
  const nodes = among.slice();
  const counts: [string, number][] = [];
  let count = nodes.length;
  for (const d of request.isBestEffort ? [] : request.checked) {
    const kept = keepNodesWithAtLeast(nodeResources.futureIdle[d]!, request.amounts[d]!, nodes, count);
    if (kept < count) counts.push([`Insufficient ${dimensions.names[d]}`, count - kept]);
    count = kept;
  }
  const filtered = [
    ...countReasons(
      Array.from(nodes.subarray(0, count), (node) => firstRejection(filters, node) ?? FAILED_EARLIER_POD),
    ),
  ];
  counts.push(...filtered);

  // Prefer the commonest filter reason, or else the last resource checked: those nodes came closest to fitting.
  const mainReason = filtered.sort((a, b) => b[1] - a[1])[0]?.[0] ?? counts.at(-1)?.[0];
  const detail = `0/${nodes.length} nodes are unavailable${counts.length > 0 ? `: ${histogram(counts)}.` : ''}`;
  return {
    cause: { gate: 'nodes', reason: mainReason ?? 'there are no nodes', detail },
    failsOnResourcesAlone: count === 0,
  };
}

/** The resource check in the form of a filter, so that `explain` can say what each node lacks. */
export function resourceFilters(
  { cluster, nodeResources, dimensions }: Session,
  { pod, request }: TaskInfo,
): NodeFilter[] {
  if (request.isBestEffort) return [];
  const fit = new FitFilter(cluster.cache, pod.requests);
  const insufficientOn = (node: number): number =>
    request.checked.find((d) => request.amounts[d]! - nodeResources.futureIdle[d]![node]! >= EPSILON)!;
  return [
    new StaticFilter(cluster, {
      passes: ({ index }) => fits(request, nodeResources.futureIdle, index),
      rejection: ({ index }) => resolvable('allocate', `Insufficient ${dimensions.names[insufficientOn(index)]}`),
      obstacles: (node) => fit.obstacles(node),
    }),
  ];
}

/** "2 Running, 3 Pending", sorted as text. */
export function histogram(counts: Iterable<readonly [string, number]>): string {
  return Array.from(counts, ([what, count]) => `${count} ${what}`)
    .sort(compareText)
    .join(', ');
}
