// Turns a finished session into its result.
import { groupBy, sumOf } from '../../base/collections.ts';
import { describeCause, type Cause } from './causes.ts';
import { isBound, isPlaced, type Job, type Status } from './model.ts';
import { queueSharesOf } from './queue-shares.ts';
import { reservationOf } from './reservations.ts';
import type { CycleResult, GangBinds, GroupCondition, GroupState, Phase, WaitingPod } from './result.ts';
import type { Session } from './session.ts';
import { dominantShare, excess } from './vector.ts';
import { nextPods, unsupportedPodsOf, waitingPodsOf } from './waiting.ts';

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
    for (const pod of [...pods, ...unsupportedPodsOf(job)]) waiting.push(pod);
    return groupStateOf(session, job, cause ?? job.unsupportedTasks[0]?.cause);
  });
  return {
    gangs: gangsOf(session),
    evictions,
    groups: groups.concat(homelessGroupsOf(session)),
    queues: queueSharesOf(session),
    waiting,
  };
}

/** They stay as they were reported. */
function homelessGroupsOf({ census, cluster }: Session): GroupState[] {
  const strays = groupBy(census.strays, ({ group }) => group);
  return Array.from(census.homeless, ([key, { group, queue, cause }]) => {
    const { phase = 'Pending', running = 0, succeeded = 0, failed = 0 } = group.status ?? {};
    return {
      key,
      object: cluster.objects.get('PodGroup', key),
      queue,
      phase: phase as Phase,
      minMember: group.spec.minMember ?? 0,
      pods: running + (strays.get(key)?.length ?? 0),
      placed: running,
      running,
      succeeded,
      failed,
      allocated: {},
      reserved: {},
      minimum: {},
      share: 0,
      cause,
    };
  });
}

function gangsOf({ dispatched }: Session): GangBinds[] {
  return Array.from(
    groupBy(dispatched, ({ job }) => job),
    ([{ key, minMember, tally }, tasks]) => ({
      group: key,
      minMember,
      starts: tally.ready - tasks.length < minMember,
      binds: tasks.map(({ pod, node, reservations }) => ({ pod, node: node!, reservations })),
    }),
  );
}

function countOf({ tasks }: Job, counts: (status: Status) => boolean): number {
  return sumOf(tasks, ({ status }) => Number(counts(status)));
}

function groupStateOf(session: Session, job: Job, cause: Cause | undefined): GroupState {
  const { dimensions, tiers, behaviour, room } = session;
  const condition = unsupportedCondition(job) ?? tiers.all('condition')[0]?.(job);
  const allocated = job.demandOf(isBound);
  const reserved = reservationOf(job, behaviour, true);
  const running = countOf(job, (status) => status === 'Running');
  return {
    key: job.key,
    object: job.isImplicit ? undefined : job.group,
    queue: job.queue.name,
    phase: running > 0 && condition?.type === 'Unschedulable' ? 'Unknown' : phaseOf(session, job),
    minMember: job.minMember,
    pods: job.tasks.length + job.unsupportedTasks.length,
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

/** A group that already has its minimum on nodes keeps its usual condition. */
function unsupportedCondition({ unsupported, tally, minMember }: Job): GroupCondition | undefined {
  if (!unsupported || tally.ready >= Math.max(1, minMember)) return undefined;
  return { type: 'Unschedulable', reason: 'Unsupported', message: describeCause(unsupported) };
}

function phaseOf({ behaviour: { phaseFollowsBinds } }: Session, job: Job): Phase {
  const done = countOf(job, (status) => status === 'Succeeded' || (phaseFollowsBinds && status === 'Failed'));
  const live = countOf(job, phaseFollowsBinds ? (status) => status === 'Running' || status === 'Bound' : isPlaced);
  const isAllWaiting = live === 0 && job.unsupportedTasks.length > 0;
  if (live + done >= job.minMember && !isAllWaiting) return live === 0 ? 'Completed' : 'Running';
  return job.phase === 'Inqueue' ? 'Inqueue' : 'Pending';
}
