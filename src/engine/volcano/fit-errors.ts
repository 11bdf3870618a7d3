import { compareText } from '../../base/collections.ts';
import { countReasons } from '../framework/messages.ts';
import { firstRejection, resolvable, type NodeFilter, type Rejection } from '../framework/node-filter.ts';
import { StaticFilter } from '../framework/static-filter.ts';
import { FitFilter } from '../plugins/resources/fit-filter.ts';
import type { Cause } from './causes.ts';
import type { ResourceRequest, TaskInfo } from './model.ts';
import { fits, keepNodesWithAtLeast } from './node-resources.ts';
import { EPSILON } from './resource-vector.ts';
import type { Session } from './session.ts';

const FAILED_EARLIER_POD = resolvable('allocate', 'node(s) refused an earlier pod of the same role');
const CLOSING_PLUGINS = ['NodeUnschedulable', 'TaintToleration', 'NodeAffinity'];

/** Where there are the resources for a request, once terminating pods have left. */
export interface Room {
  readonly among: Int32Array;
  /** Those of `among` that have them. */
  readonly nodes: Int32Array;
  /** The others, counted under the first resource that they lack. */
  readonly shortages: readonly (readonly [reason: string, count: number])[];
}

export function roomFor({ nodeResources, dimensions }: Session, request: ResourceRequest, among: Int32Array): Room {
  const nodes = among.slice();
  const shortages: [string, number][] = [];
  let count = nodes.length;
  for (const d of request.isBestEffort ? [] : request.checked) {
    const kept = keepNodesWithAtLeast(nodeResources.futureIdle[d]!, request.amounts[d]!, nodes, count);
    if (kept < count) shortages.push([`Insufficient ${dimensions.names[d]}`, count - kept]);
    count = kept;
  }
  return { among, nodes: nodes.slice(0, count), shortages };
}

/** Explains why a pod fits no node, by counting each node under the first check that it fails. */
export function noNodeCause(
  { nodeResources, dimensions }: Session,
  request: ResourceRequest,
  filters: readonly NodeFilter[],
  { among, nodes, shortages }: Room,
): Cause {
  const verdicts = Array.from(nodes, (node) => firstRejection(filters, node) ?? FAILED_EARLIER_POD);
  const counts = [...shortages, ...countReasons(verdicts)];

  const commonest = (some: readonly Rejection[]): string | undefined =>
    [...countReasons(some)].sort((a, b) => b[1] - a[1])[0]?.[0];
  const shortageOnOpenNode = (): string | undefined => {
    const fixed = filters.filter((filter) => filter instanceof StaticFilter);
    const open = among.find(
      (node) => fits(request, nodeResources.allocatable, node) && !fixed.some((filter) => closes(filter.check(node))),
    );
    const d = open === undefined ? undefined : insufficientOn(open, request, nodeResources);
    return d === undefined ? undefined : `Insufficient ${dimensions.names[d]}`;
  };
  // The reason is that of the nodes that came closest. One that is only full is closer than one that is closed to the pod.
  const mainReason =
    nodes.length === 0
      ? shortages.at(-1)?.[0]
      : (commonest(verdicts.filter((verdict) => !closes(verdict))) ?? shortageOnOpenNode() ?? commonest(verdicts));
  const detail = `0/${among.length} nodes are unavailable${counts.length > 0 ? `: ${histogram(counts)}.` : ''}`;
  return { gate: 'nodes', reason: mainReason ?? 'there are no nodes', detail };
}

/** The resource check in the form of a filter, so that `explain` can say what each node lacks. */
export function resourceFilters(
  { cluster, nodeResources, dimensions }: Session,
  { pod, request }: TaskInfo,
): NodeFilter[] {
  if (request.isBestEffort) return [];
  const fit = new FitFilter(cluster.cache, pod.requests);
  return [
    new StaticFilter(cluster, {
      passes: ({ index }) => fits(request, nodeResources.futureIdle, index),
      rejection: ({ index }) =>
        resolvable('allocate', `Insufficient ${dimensions.names[insufficientOn(index, request, nodeResources)!]}`),
      obstacles: (node) => fit.obstacles(node),
    }),
  ];
}

function closes(verdict: Rejection | undefined): boolean {
  return verdict !== undefined && CLOSING_PLUGINS.includes(verdict.plugin);
}

function insufficientOn(
  node: number,
  request: ResourceRequest,
  { futureIdle }: Session['nodeResources'],
): number | undefined {
  return request.checked.find((d) => request.amounts[d]! - futureIdle[d]![node]! >= EPSILON);
}

/** "2 Running, 3 Pending", sorted as text. */
export function histogram(counts: Iterable<readonly [string, number]>): string {
  const parts: string[] = [];
  for (const [what, count] of counts) parts.push(`${count} ${what}`);
  return parts.sort(compareText).join(', ');
}
