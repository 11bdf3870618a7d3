// Matches pkg/scheduler/framework/preemption/podgrouppreemption.go in Kubernetes.
import { groupBy } from '../../../base/collections.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { assumePod, NO_RESERVATIONS } from '../../../cluster/reservation.ts';
import type { PodDisruptionBudget } from '../../../kube/objects/policy.ts';
import { Feasibility } from '../../framework/feasibility.ts';
import { byImportance, countsInPreemption } from '../../plugins/preemption/potential-victims.ts';
import type { Scheduler } from '../scheduler.ts';
import { kubeGroupKeyOf, podGroupOf } from './group.ts';
import type { MemberResult } from './place-group.ts';

/** Pods that are evicted together or not at all, the most important first. */
interface Unit {
  pods: Pod[];
  nodes: Node[];
  isGroup: boolean;
}

/**
 * Takes every pod below `priority` off its node, lets `place` find nodes for the group, and then puts back each pod
 * that leaves the group room. It changes nothing.
 */
export function preemptForGroup(
  scheduler: Scheduler,
  priority: number,
  place: () => ReadonlyMap<Pod, MemberResult> | undefined,
): { nodes: Map<Pod, Node>; victims: Pod[] } | undefined {
  const { cluster } = scheduler;
  if (!cluster.occupancy.hasPodBelow(priority)) return undefined;
  const units = inOrderOfReprieve(cluster, unitsBelow(cluster, priority));
  return cluster.journal.whatIf(() => {
    for (const { pods } of units) for (const pod of pods) cluster.unbind(pod);
    const results = place();
    if (!results) return undefined;
    const nodes = new Map([...results].flatMap(([pod, { node }]) => (node ? [[pod, node] as const] : [])));
    const byNode = groupBy(nodes.keys(), (pod) => nodes.get(pod)!);
    const readsOtherNodes = cluster.hasTerms || [...nodes.keys()].some(({ spec }) => spec.topologySpreadConstraints);
    const stillFit = (members: readonly Pod[]): boolean =>
      cluster.journal.whatIf(() =>
        members.every((pod) => {
          const node = nodes.get(pod)!;
          if (new Feasibility(cluster, pod, scheduler.frameworkFor(pod).prepare(pod)).check(node)) return false;
          assumePod(cluster, pod, node, results.get(pod)!.reservations ?? NO_RESERVATIONS);
          return true;
        }),
      );

    const victims: Pod[] = [];
    for (const unit of units) {
      unit.pods.forEach((pod, index) => cluster.bind(pod, unit.nodes[index]!));
      const neighbours = [...new Set(unit.nodes)].flatMap((node) => byNode.get(node) ?? []);
      if (stillFit(readsOtherNodes ? [...nodes.keys()] : neighbours)) continue;
      for (const pod of unit.pods) cluster.unbind(pod);
      victims.push(...unit.pods);
    }
    return { nodes, victims };
  });
}

function unitsBelow(cluster: Cluster, priority: number): Unit[] {
  const below = cluster.nodes.flatMap(({ pods }) => pods.filter((pod) => pod.priority < priority)).sort(byImportance);
  const units = groupBy(below, (pod) =>
    podGroupOf(cluster, pod)?.spec.disruptionMode?.all ? kubeGroupKeyOf(pod) : pod,
  );
  return Array.from(units, ([key, pods]) => ({
    pods,
    nodes: pods.map(({ node }) => node!),
    isGroup: typeof key === 'string',
  })).sort(
    (a, b) =>
      b.pods[0]!.priority - a.pods[0]!.priority ||
      Number(b.isGroup) - Number(a.isGroup) ||
      b.pods.length - a.pods.length,
  );
}

/** Those whose eviction would break a budget get the first chance to stay. */
function inOrderOfReprieve({ budgets }: Cluster, units: readonly Unit[]): Unit[] {
  const spent = new Map<PodDisruptionBudget, number>();
  const overdraws = (pod: Pod): boolean[] =>
    budgets.covering(pod).map((budget) => {
      const { disruptionsAllowed = 0, disruptedPods = {} } = budgets.statusOf(budget);
      if (!countsInPreemption(budget, pod) || Object.hasOwn(disruptedPods, pod.name)) return false;
      spent.set(budget, (spent.get(budget) ?? 0) + 1);
      return spent.get(budget)! > disruptionsAllowed;
    });
  const violating = new Set(units.filter(({ pods }) => pods.flatMap(overdraws).includes(true)));
  return [...violating, ...units.filter((unit) => !violating.has(unit))];
}
