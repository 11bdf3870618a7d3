import { compareText, getOrCreate } from '../../base/collections.ts';
import type { Rejection } from './node-filter.ts';

/** How many nodes gave each reason. A node may give several. */
export function countReasons(verdicts: Iterable<Rejection | undefined>): Map<string, number> {
  const nodesByRejection = new Map<Rejection, { nodes: number }>();
  let [last, tally]: [Rejection | undefined, { nodes: number }] = [undefined, { nodes: 0 }];
  for (const rejection of verdicts) {
    if (!rejection) continue;
    // Neighbours mostly fail alike.
    if (rejection !== last) tally = getOrCreate(nodesByRejection, (last = rejection), () => ({ nodes: 0 }));
    tally.nodes++;
  }
  const counts = new Map<string, number>();
  for (const [{ reasons }, { nodes }] of nodesByRejection) {
    for (const reason of reasons) counts.set(reason, (counts.get(reason) ?? 0) + nodes);
  }
  return counts;
}

/** kube-scheduler's "0/5 nodes are available: …", whose entries sort as text, counts and all. */
export function unschedulableMessage(nodeCount: number, verdicts: readonly (Rejection | undefined)[]): string {
  const entries = [...countReasons(verdicts)].map(([reason, nodes]) => `${nodes} ${reason}`).sort(compareText);
  return noNodeMessage(nodeCount, entries.join(', '));
}

export function noNodeMessage(nodeCount: number, why: string): string {
  return `0/${nodeCount} nodes are available:${why && ` ${why}.`}`;
}
