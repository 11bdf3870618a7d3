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
  readonly #schedulerNames: readonly string[];
  readonly #patienceMs: number;
  /** When each was first found short with no binds under way, by the group's uid. */
  #since = new Map<string, number>();
  /** Groups seen whole, whose status may not say so yet. */
  #whole = new Set<string>();

  constructor(schedulerNames: readonly string[], patienceMs: number) {
    this.#schedulerNames = schedulerNames;
    this.#patienceMs = patienceMs;
  }

  /** Call it before each cycle. A gang is never overdue at first sight, so a cycle always tries to complete it. */
  overdue(cluster: Cluster, starting: ReadonlySet<string>, now: number): StrandedGang[] {
    const [stranded, whole] = [new Map<string, number>(), new Set<string>()];
    const overdue: StrandedGang[] = [];
    for (const { key, group, members } of unstartedGroups(cluster)) {
      const uid = group.metadata.uid!;
      const holding = members.filter((pod) => !pod.isTerminating);
      const isWhole = !starting.has(key) && holding.length >= (group.spec.minMember ?? 0);
      if (isWhole || this.#whole.has(uid) || members.some((pod) => pod.status.phase === 'Succeeded')) whole.add(uid);
      const ours = holding.filter((pod) => this.#boundToStart(pod, uid));
      if (whole.has(uid) || ours.length === 0) continue;

      const since = this.#since.get(uid);
      if (since === undefined) {
        if (!starting.has(key)) stranded.set(uid, now);
      } else if (starting.has(key) || now - since < this.#patienceMs) {
        stranded.set(uid, since);
      } else {
        const [releasable, kept] = [ours.filter((pod) => pod.controller), ours.filter((pod) => !pod.controller)];
        overdue.push({ group, releasable, kept });
      }
    }
    [this.#since, this.#whole] = [stranded, whole];
    return overdue;
  }

  #boundToStart(pod: Pod, groupUid: string): boolean {
    const isOurs = this.#schedulerNames.includes(pod.schedulerName);
    return isOurs && pod.annotations?.[STARTS_GANG] === groupUid && !pod.isFinished;
  }
}

/** A group keeps its `Scheduled` condition for good, whatever becomes of it. */
function hasStarted({ status }: PodGroup): boolean {
  const { phase, conditions = [] } = status ?? {};
  return phase === 'Running' || phase === 'Completed' || conditions.some(({ type }) => type === 'Scheduled');
}

/** `members` are those on nodes. */
function* unstartedGroups(cluster: Cluster): Generator<{ key: string; group: PodGroup; members: Pod[] }> {
  if ([...cluster.objects.list('PodGroup')].every(hasStarted)) return;
  const grouped = [...cluster.pods.values()].filter((pod) => pod.node && pod.annotations?.[GROUP_ANNOTATION]);
  for (const [key, members] of groupBy(grouped, (pod) => `${pod.namespace}/${pod.annotations![GROUP_ANNOTATION]}`)) {
    const group = cluster.objects.get('PodGroup', key);
    if (group && !hasStarted(group)) yield { key, group, members };
  }
}
