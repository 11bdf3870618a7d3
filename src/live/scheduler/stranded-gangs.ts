import { groupBy } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { GROUP_ANNOTATION, STARTS_GANG, type PodGroup } from '../../kube/objects/volcano.ts';

export interface StrandedGang {
  group: PodGroup;
  /** The pods that were bound to start it, and that a controller would make again. */
  releasable: Pod[];
  /** Those that nothing would make again. */
  kept: Pod[];
}

/**
 * Finds the gangs whose first binds went only part of the way. All that it goes by is stored in the cluster, so it
 * also finds those that another leader left behind.
 */
export class StrandedGangs {
  /** By the group's uid. */
  #since = new Map<string, number>();
  /** Groups seen whole, whose status may not say so yet. */
  #whole = new Set<string>();

  /** Those that have been short of their minimum for `patienceMs`. A gang that is `starting` is left to its binds. */
  overdue(cluster: Cluster, starting: ReadonlySet<string>, now: number, patienceMs: number): StrandedGang[] {
    const [since, whole] = [new Map<string, number>(), new Set<string>()];
    const overdue: StrandedGang[] = [];
    for (const [key, { group, members }] of unstartedGroups(cluster)) {
      const uid = group.metadata.uid!;
      const holding = members.filter((pod) => pod.node && !pod.isTerminating);
      const isStarting = starting.has(key);
      const isWhole = !isStarting && holding.length >= (group.spec.minMember ?? 0);
      if (isWhole || this.#whole.has(uid) || members.some((pod) => pod.status.phase === 'Succeeded')) whole.add(uid);
      const ours = holding.filter((pod) => pod.annotations?.[STARTS_GANG] === uid && !pod.isFinished);
      if (whole.has(uid) || ours.length === 0) continue;
      since.set(uid, this.#since.get(uid) ?? now);
      if (isStarting || now - since.get(uid)! < patienceMs) continue;
      overdue.push({
        group,
        releasable: ours.filter((pod) => pod.controller),
        kept: ours.filter((pod) => !pod.controller),
      });
      since.delete(uid);
    }
    [this.#since, this.#whole] = [since, whole];
    return overdue;
  }
}

/** A group keeps its `Scheduled` condition for good, whatever becomes of it. */
function hasStarted({ status }: PodGroup): boolean {
  const { phase, conditions = [] } = status ?? {};
  return phase === 'Running' || phase === 'Completed' || conditions.some(({ type }) => type === 'Scheduled');
}

function* unstartedGroups(cluster: Cluster): Generator<[string, { group: PodGroup; members: Pod[] }]> {
  const grouped = [...cluster.pods.values()].filter((pod) => pod.node && pod.annotations?.[GROUP_ANNOTATION]);
  for (const [key, members] of groupBy(grouped, (pod) => `${pod.namespace}/${pod.annotations![GROUP_ANNOTATION]}`)) {
    const group = cluster.objects.get('PodGroup', key);
    if (group && !hasStarted(group)) yield [key, { group, members }];
  }
}
