// Turns a finished session into its result.
import { groupBy } from '../../base/collections.ts';
import type { ResourceList } from '../../kube/objects/meta.ts';
import { exactQuantity } from '../../kube/quantity.ts';
import type { Cause } from './causes.ts';
import { isPlaced, type Job, type QueueState, type Status } from './model.ts';
import { lineageOf } from './plugins/queue-tree.ts';
import { reservationOf } from './reservations.ts';
import type { CycleResult, GangBinds, GroupState, Phase, QueueShare, WaitingPod } from './result.ts';
import type { Session } from './session.ts';
import { addTo, dominantShare, excess, type Amounts, type Vector } from './vector.ts';
import { nextPods, waitingPodsOf } from './waiting.ts';

const isBound = (status: Status): boolean => isPlaced(status) && status !== 'Allocated';

export function resultOf(session: Session): CycleResult {
  const { census, evictions } = session;
  const evictsFor = new Set(evictions.map(({ preemptor }) => preemptor));
  const waiting = census.strays.map(({ pod, group, cause }): WaitingPod => ({
    pod,
    group,
    reason: 'Unschedulable',
    message: cause.reason,
    isReported: false,
    cause,
  }));
  const groups = session.jobs.map((job) => {
    const { pods, cause } = waitingPodsOf(session, job, evictsFor);
    for (const pod of pods) waiting.push(pod);
    return groupStateOf(session, job, cause);
  });
  const strays = groupBy(census.strays, ({ group }) => group);
  for (const [key, { group, queue, cause }] of census.homeless) {
    const { phase = 'Pending', running = 0, succeeded = 0, failed = 0 } = group.status ?? {};
    const counts = {
      minMember: group.spec.minMember ?? 0,
      pods: running + (strays.get(key)?.length ?? 0),
      placed: running,
      running,
      succeeded,
      failed,
    };
    const object = session.cluster.objects.get('PodGroup', key);
    groups.push({
      key,
      object,
      queue,
      phase: phase as Phase,
      ...counts,
      allocated: {},
      reserved: {},
      minimum: {},
      share: 0,
      cause,
    });
  }
  return { gangs: gangsOf(session), evictions, groups, queues: queuesOf(session), waiting };
}

function gangsOf({ dispatched }: Session): GangBinds[] {
  return Array.from(
    groupBy(dispatched, ({ job }) => job),
    ([{ key, minMember, tally }, tasks]) => ({
      group: key,
      minMember,
      starts: tally.ready - tasks.length < minMember,
      binds: tasks.map(({ pod, node, volumes }) => ({ pod, node: node!, volumes })),
    }),
  );
}

function sumOver({ dimensions }: Session, jobs: readonly Job[], counts: (status: Status) => boolean): Vector {
  const sum = dimensions.filled();
  for (const { tasks } of jobs) for (const { status, demand } of tasks) if (counts(status)) addTo(sum, demand.amounts);
  return sum;
}

function countOf({ tasks }: Job, counts: (status: Status) => boolean): number {
  return tasks.reduce((sum, { status }) => sum + Number(counts(status)), 0);
}

function groupStateOf(session: Session, job: Job, cause: Cause | undefined): GroupState {
  const { dimensions, tiers, behaviour, room } = session;
  const condition = tiers.all('condition')[0]?.(job);
  const allocated = sumOver(session, [job], isBound);
  const reserved = reservationOf(job, behaviour, true);
  const running = countOf(job, (status) => status === 'Running');
  return {
    key: job.key,
    object: job.isImplicit ? undefined : job.group,
    queue: job.queue.name,
    phase: running > 0 && condition?.type === 'Unschedulable' ? 'Unknown' : phaseOf(session, job),
    minMember: job.minMember,
    pods: job.tasks.length,
    placed: countOf(job, isBound),
    running,
    succeeded: countOf(job, (status) => status === 'Succeeded'),
    failed: countOf(job, (status) => status === 'Failed'),
    condition,
    allocated: dimensions.amounts(allocated),
    reserved: reserved ? dimensions.amounts(job.phase === 'Inqueue' ? excess(reserved, allocated) : reserved) : {},
    minimum: dimensions.amounts(
      (job.tasks.length < job.minMember && job.minResources) || nextPods(session, job.tasks, job.minMember),
    ),
    share: dominantShare(allocated, room.total),
    cause,
  };
}

function phaseOf({ behaviour: { phaseFollowsBinds } }: Session, job: Job): Phase {
  const done = countOf(job, (status) => status === 'Succeeded' || (phaseFollowsBinds && status === 'Failed'));
  const live = countOf(job, phaseFollowsBinds ? (status) => status === 'Running' || status === 'Bound' : isPlaced);
  if (live + done >= job.minMember) return live === 0 ? 'Completed' : 'Running';
  return job.phase === 'Inqueue' ? 'Inqueue' : 'Pending';
}

function queuesOf(session: Session): QueueShare[] {
  const { census, dimensions, behaviour, tiers } = session;
  const queues = [...census.queues.values()];
  const entitlementOf = tiers.all('entitlement')[0];
  const rolledUp = (
    counts: (status: Status) => boolean,
    above: (queue: QueueState) => readonly QueueState[] | undefined,
  ): ((queue: QueueState) => Amounts) => {
    const sums = new Map(queues.map((queue) => [queue, dimensions.filled()]));
    for (const queue of queues) {
      const own = sumOver(session, queue.jobs, counts);
      for (const each of [queue, ...(above(queue) ?? [])]) addTo(sums.get(each)!, own);
    }
    return (queue) => dimensions.amounts(sums.get(queue)!);
  };
  const limiting = (queue: QueueState): readonly QueueState[] | undefined => entitlementOf?.(queue)?.ancestors;
  const allocated = rolledUp(isBound, limiting);
  const request = rolledUp((status) => isPlaced(status) || status === 'Pending' || status === 'Pipelined', limiting);
  const reported = rolledUp(behaviour.reportsPlacedPods ? isBound : (status) => status === 'Running', (queue) =>
    behaviour.hasQueueTree ? lineageOf(session, queue)?.slice(1) : [],
  );

  return queues.map((queue) => {
    const entitlement = entitlementOf?.(queue);
    return {
      name: queue.name,
      object: queue.exists ? queue.object : undefined,
      ancestors: entitlement?.ancestors.map(({ name }) => name) ?? [],
      isOpen: queue.isOpen,
      weight: queue.object.spec.weight ?? 1,
      allocated: allocated(queue),
      request: request(queue),
      deserved: entitlement && dimensions.amounts(entitlement.deserved),
      limit: entitlement && dimensions.amounts(entitlement.limit, 0),
      share: entitlement?.share ?? 0,
      overused: queue.jobs.length > 0 && tiers.isOverused(queue),
      reported: resourceListOf(reported(queue)),
    };
  });
}

function resourceListOf(amounts: Amounts): ResourceList {
  const quantity = (name: string, amount: number): string =>
    exactQuantity(BigInt(Math.round(amount)) * (name === 'cpu' ? 1_000_000n : 1_000_000_000n));
  return Object.fromEntries(
    Object.entries({ cpu: 0, memory: 0, ...amounts }).map(([name, amount]) => [name, quantity(name, amount)]),
  );
}
