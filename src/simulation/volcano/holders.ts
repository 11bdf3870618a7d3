import { compareText, getOrCreate } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { amountOf } from '../../cluster/resources.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import { plainResource, type Cause } from '../../engine/volcano/causes.ts';
import { groupKeyOf } from '../../engine/volcano/pod-groups.ts';
import type { CycleResult, GroupState } from '../../engine/volcano/result.ts';
import { inResultUnits } from './outcome.ts';

/** A group, or a workload outside any, that has the room which another waits for. */
export interface Holder {
  name: string;
  queue: string | null;
  pods: number;
  /** By its pods on nodes. */
  held: number;
  /** Kept for it since it was enqueued. */
  reserved: number;
}

export function resourceOf({ shortage, gate, reason }: Cause): string | undefined {
  return shortage?.resource ?? (gate === 'nodes' ? /^Insufficient (\S+)$/.exec(reason)?.[1] : undefined);
}

/** Who has the resource within the limit that `waiter` has met; the largest first. */
export function holdersOf(
  cluster: Cluster,
  { groups, queues }: CycleResult,
  waiter: GroupState,
  cause: Cause,
): Holder[] {
  const resource = plainResource(resourceOf(cause) ?? '');
  if (resource === '') return [];
  const below = new Set(
    queues
      .filter(({ name, ancestors }) => [name, ...ancestors].some((each) => each === cause.queue))
      .map(({ name }) => name),
  );
  const namespaceOf = ({ key }: GroupState): string | undefined => key.split('/')[0];
  const counts = (group: GroupState): boolean =>
    cause.gate === 'resource-quota'
      ? namespaceOf(group) === namespaceOf(waiter)
      : cause.queue === undefined || below.has(group.queue);

  const holders = groups.filter(counts).map(({ key, queue, placed, allocated, reserved }): Holder => ({
    name: `PodGroup ${key}`,
    queue,
    pods: placed,
    held: allocated[resource] ?? 0,
    reserved: cause.shortage?.reserved ? (reserved[resource] ?? 0) : 0,
  }));
  const isClusterWide = cause.gate === 'nodes' || cause.gate === 'overcommit';
  return [...holders, ...(isClusterWide ? outsiders(cluster, groups, resource) : [])]
    .filter(({ held, reserved }) => held + reserved > 0)
    .map((holder) => ({
      ...holder,
      held: inResultUnits(resource, holder.held),
      reserved: inResultUnits(resource, holder.reserved),
    }))
    .sort((a, b) => b.held + b.reserved - a.held - a.reserved || compareText(a.name, b.name));
}

/** The pods of other schedulers take room, but are in no queue. */
function outsiders(cluster: Cluster, groups: readonly GroupState[], name: string): Holder[] {
  const resource = cluster.resources.get(name);
  const known = new Set(groups.map(({ key }) => key));
  const holders = new Map<string, Holder>();
  for (const pod of cluster.nodes.flatMap(({ pods }) => pods)) {
    const held = amountOf(pod.requests, resource);
    if (held === 0 || known.has(groupKeyOf(pod))) continue;
    const workload = workloadOf(cluster.objects, pod);
    const holder = getOrCreate(holders, workload, () => ({
      name: workload,
      queue: null,
      pods: 0,
      held: 0,
      reserved: 0,
    }));
    holder.pods++;
    holder.held += held;
  }
  return [...holders.values()];
}
