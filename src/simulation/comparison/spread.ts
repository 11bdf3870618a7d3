import { compareText, getOrCreate } from '../../base/collections.ts';
import { checkHeap } from '../../base/memory.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { PodSignature } from '../../cluster/pod-signature.ts';
import { belongsToNode, workloadOf } from '../../cluster/workloads.ts';
import { LEGACY_ZONE_LABEL, ZONE_LABEL } from '../../kube/objects/node.ts';

/** How many pods a workload has on nodes, and over how many zones and hosts. */
export interface Spread {
  pods: number;
  zone: number;
  host: number;
}

export type Spreads = ReadonlyMap<string, Spread>;

export interface SpreadLoss {
  workload: string;
  over: 'zone' | 'host';
  pods: number;
  /** The fewest domains in any run before, and the most in any run after. */
  before: number;
  after: number;
}

interface DomainCount {
  pods: number;
  zones: Set<string | undefined>;
  hosts: number;
  lastNode: Node | undefined;
}

/** For each workload that has a controller. */
export function measureSpreads(cluster: Cluster): Spreads {
  const workloads = new Map<PodSignature, string>();
  const counts = new Map<string, DomainCount>();
  for (const node of cluster.nodes) {
    if (node.isUnreachable) continue;
    checkHeap();
    const zone = node.label(ZONE_LABEL) ?? node.label(LEGACY_ZONE_LABEL);
    for (const pod of node.pods) {
      if (!pod.controller || belongsToNode(pod)) continue;
      const workload = getOrCreate(workloads, pod.signature, () => workloadOf(cluster.objects, pod));
      const count = getOrCreate(counts, workload, (): DomainCount => ({
        pods: 0,
        zones: new Set(),
        hosts: 0,
        lastNode: undefined,
      }));
      count.pods++;
      if (count.lastNode === node) continue;
      count.lastNode = node;
      count.hosts++;
      count.zones.add(zone);
    }
  }
  return new Map(
    Array.from(counts, ([workload, { pods, zones, hosts }]) => [workload, { pods, zone: zones.size, host: hosts }]),
  );
}

/** The workloads that span fewer domains in every run after than in any run before; the worst first. */
export function spreadLosses(before: readonly Spreads[], after: readonly Spreads[]): SpreadLoss[] {
  return (['zone', 'host'] as const)
    .flatMap((over) => {
      const losses = narrowed(before, after, over);
      // Among thousands of workloads some part this way by chance, and then about as many part the other way.
      const runs = Math.max(before.length, after.length);
      const byChance = Math.max(narrowed(after, before, over).length, countUnsteady([before, after], over) / 4 ** runs);
      return losses.length > byChance + 3 * Math.sqrt(byChance) ? losses : [];
    })
    .sort((a, b) => a.after - b.after || b.before - a.before || compareText(a.workload, b.workload));
}

function narrowed(from: readonly Spreads[], to: readonly Spreads[], over: SpreadLoss['over']): SpreadLoss[] {
  return [...from[0]!.keys()].flatMap((workload) => {
    const across = (runs: readonly Spreads[], field: keyof Spread): number[] =>
      runs.map((run) => run.get(workload)?.[field] ?? 0);
    const [pods, before, after] = [
      Math.min(...across(to, 'pods')),
      Math.min(...across(from, over)),
      Math.max(...across(to, over)),
    ];
    // Fewer pods span fewer domains, which is reported as pods left pending.
    return after < Math.min(before, pods) ? [{ workload, over, pods, before, after }] : [];
  });
}

function countUnsteady(sides: readonly (readonly Spreads[])[], over: SpreadLoss['over']): number {
  const varies = (runs: readonly Spreads[], workload: string): boolean =>
    runs.some((run) => run.get(workload)?.[over] !== runs[0]!.get(workload)?.[over]);
  return [...sides[0]![0]!.keys()].filter((workload) => sides.some((runs) => varies(runs, workload))).length;
}
