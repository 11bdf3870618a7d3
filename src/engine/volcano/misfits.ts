import { compareText } from '../../base/collections.ts';
import { countReasons } from '../framework/messages.ts';
import { firstRejection, resolvable, type NodeFilter } from '../framework/node-filter.ts';
import { StaticFilter } from '../framework/static-filter.ts';
import { FitFilter } from '../plugins/resources/fit-filter.ts';
import type { Cause } from './causes.ts';
import type { Demand, Task } from './model.ts';
import { fits, keepWithRoom } from './room.ts';
import type { Session } from './session.ts';
import { EPSILON } from './vector.ts';

const REFUSED_BEFORE = resolvable('allocate', 'node(s) refused an earlier pod of the same role');

/** Counts the nodes by their first reason to refuse a pod that fits none. `isRoomAlone`: no node got as far as the filters. */
export function noNodeCause(
  { room, dimensions }: Session,
  demand: Demand,
  filters: readonly NodeFilter[],
): { cause: Cause; isRoomAlone: boolean } {
  const nodes = room.usable.slice();
  const counts: [string, number][] = [];
  let count = nodes.length;
  for (const d of demand.isBestEffort ? [] : demand.checked) {
    const kept = keepWithRoom(room.future[d]!, demand.amounts[d]!, nodes, count);
    if (kept < count) counts.push([`Insufficient ${dimensions.names[d]}`, count - kept]);
    count = kept;
  }
  const filtered = [
    ...countReasons(Array.from(nodes.subarray(0, count), (node) => firstRejection(filters, node) ?? REFUSED_BEFORE)),
  ];
  counts.push(...filtered);

  // The last check that any node reached says most: the nodes before it were never candidates.
  const principal = filtered.sort((a, b) => b[1] - a[1])[0]?.[0] ?? counts.at(-1)?.[0];
  const detail = `0/${nodes.length} nodes are unavailable${counts.length > 0 ? `: ${histogram(counts)}.` : ''}`;
  return { cause: { gate: 'nodes', reason: principal ?? 'there are no nodes', detail }, isRoomAlone: count === 0 };
}

/** The check for room as a filter, which can say what a node lacks. */
export function roomFilters({ cluster, room, dimensions }: Session, { pod, demand }: Task): NodeFilter[] {
  if (demand.isBestEffort) return [];
  const fit = new FitFilter(cluster.cache, pod.requests);
  const shortOn = (node: number): number =>
    demand.checked.find((d) => demand.amounts[d]! - room.future[d]![node]! >= EPSILON)!;
  return [
    new StaticFilter(cluster, {
      passes: ({ index }) => fits(demand, room.future, index),
      rejection: ({ index }) => resolvable('allocate', `Insufficient ${dimensions.names[shortOn(index)]}`),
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
