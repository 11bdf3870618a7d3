import { groupBy } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { GROUP_ANNOTATION, STARTS_GANG, type PodGroup } from '../../kube/objects/volcano.ts';

export interface PartialGang {
  group: PodGroup;
  /** The pods that were bound to start it, and that a controller would make again. */
  releasable: Pod[];
  /** Those that nothing would make again. */
  kept: Pod[];
}

/**
 * Finds the gangs that never started because only some of their binds succeeded. It reads that from annotations and
 * statuses in the cluster, so it also finds the gangs that a previous leader left behind.
 */
export class PartialGangs {
  readonly #schedulerNames: readonly string[];
  readonly #timeoutMs: number;
  /** By the group's uid: when it was first seen below its minimum, with no binds in flight. */
  #since = new Map<string, number>();
  /** The uids of groups that have reached their minimum, though their status may not show it yet. */
  #started = new Set<string>();

  constructor(schedulerNames: readonly string[], timeoutMs: number) {
    this.#schedulerNames = schedulerNames;
    this.#timeoutMs = timeoutMs;
  }

  /** Call it before each cycle. A gang is never overdue at first sight, so a cycle always tries to complete it. */
  overdue(cluster: Cluster, starting: ReadonlySet<string>, now: number): PartialGang[] {
    const [partial, started] = [new Map<string, number>(), new Set<string>()];
    const overdue: PartialGang[] = [];
    for (const { key, group, members } of unstartedGroups(cluster)) {
      const uid = group.metadata.uid!;
      const holding = members.filter((pod) => !pod.isTerminating);
      const hasMinimum = !starting.has(key) && holding.length >= (group.spec.minMember ?? 0);
      if (hasMinimum || this.#started.has(uid) || members.some((pod) => pod.status.phase === 'Succeeded'))
        started.add(uid);
      const ours = holding.filter((pod) => this.#boundToStart(pod, uid));
      if (started.has(uid) || ours.length === 0) continue;

      const since = this.#since.get(uid);
      if (since === undefined) {
        if (!starting.has(key)) partial.set(uid, now);
      } else if (starting.has(key) || now - since < this.#timeoutMs) {
        partial.set(uid, since);
      } else {
        const [releasable, kept] = [ours.filter((pod) => pod.controller), ours.filter((pod) => !pod.controller)];
        overdue.push({ group, releasable, kept });
      }
    }
    [this.#since, this.#started] = [partial, started];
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
