// Turns a finished session into its result.
import { groupBy, sumOf } from '../../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../../base/memory.ts';
import { describeCause, type Cause } from './causes.ts';
import type { RestingJob } from './cluster-info.ts';
import { inqueueResourcesOf } from './inqueue.ts';
import { byPosition, isBound, isPlaced, type JobInfo, type TaskStatus } from './model.ts';
import { queueSharesOf } from './queue-shares.ts';
import { dominantShare, excess, type ReadonlyResourceVector } from './resource-vector.ts';
import type {
  CycleResult,
  GangBinds,
  GroupCondition,
  GroupState,
  PodGroupPhase,
  QueueShare,
  WaitingPod,
} from './result.ts';
import type { Session } from './session.ts';
import { requestOfFirstTasks, unsupportedPodsOf, waitingPodsOf } from './waiting.ts';

export function resultOf(session: Session): CycleResult {
  const { clusterInfo, evictions } = session;
  const waiting = clusterInfo.podsWithoutGroup.map(({ pod, group, cause }): WaitingPod => ({
    pod,
    group,
    reason: 'Unschedulable',
    message: cause.reason,
    isReported: false,
    cause,
  }));
  const awake = session.awakeJobs.map((job) => {
    checkHeap(ENTRY_BYTES);
    const { pods, cause } = waitingPodsOf(session, job);
    for (const pod of [...pods, ...unsupportedPodsOf(job)]) waiting.push(pod);
    return { job, position: job.position, state: groupStateOf(session, job, cause ?? job.unsupportedTasks[0]?.cause) };
  });
  const withoutQueue = statesOfGroupsWithoutQueue(session);
  const resting = [...clusterInfo.restingJobs.values()];
  const queueShares = queueSharesOf(session);
  for (const { job, state } of awake) if (mayRest(session, job, state)) clusterInfo.rest(job, state);

  const groups = (): GroupState[] =>
    [...awake, ...resting.map((each) => withShare(each, session.nodeResources.total))]
      .sort(byPosition)
      .map(({ state }) => state)
      .concat(withoutQueue);
  return Object.assign(new Reports(groups, queueShares), {
    gangs: gangsOf(session),
    evictions,
    ungated: Array.from(session.ungated, ({ pod }) => pod),
    awakeGroups: awake.map(({ state }) => state).concat(withoutQueue),
    waiting,
    staleAt: session.staleAt,
  });
}

/**
 * The parts of a result that are worked out when first read. It is a class because V8 keeps the getters of an object
 * literal, and with them the whole session, until the next full collection.
 */
class Reports {
  readonly #groupsOf: () => GroupState[];
  readonly #queuesOf: () => QueueShare[];
  #groups: GroupState[] | undefined;
  #queues: QueueShare[] | undefined;

  constructor(groupsOf: () => GroupState[], queuesOf: () => QueueShare[]) {
    this.#groupsOf = groupsOf;
    this.#queuesOf = queuesOf;
  }

  get groups(): GroupState[] {
    return (this.#groups ??= this.#groupsOf());
  }

  get queues(): QueueShare[] {
    return (this.#queues ??= this.#queuesOf());
  }
}

/** Whether no action has work for the job, and later cycles will report the same of it for as long as it does not change. */
function mayRest({ tiers, options }: Session, job: JobInfo, { phase }: GroupState): boolean {
  return (
    !job.wasTouched &&
    job.counts.pending + job.unsupportedTasks.length === 0 &&
    phase !== 'Pending' &&
    phase === job.group.status?.phase &&
    (job.cause !== undefined || !tiers.isStarving(job)) &&
    // A custom plugin may order the same tasks otherwise in each cycle.
    options.plugins.length === 0
  );
}

function withShare(job: RestingJob, total: ReadonlyResourceVector): RestingJob {
  const share = dominantShare(job.allocated, total);
  return share === job.state.share ? job : { ...job, state: { ...job.state, share } };
}

/** vc-scheduler does not update a group whose queue is missing, so these repeat the group's stored status. */
function statesOfGroupsWithoutQueue({ clusterInfo, cluster }: Session): GroupState[] {
  const podsWithoutGroup = groupBy(clusterInfo.podsWithoutGroup, ({ group }) => group);
  return Array.from(clusterInfo.groupsWithoutQueue, ([key, { group, queue, cause }]) => {
    const { phase = 'Pending', running = 0, succeeded = 0, failed = 0 } = group.status ?? {};
    return {
      key,
      object: cluster.objects.get('PodGroup', key),
      queue,
      phase: phase as PodGroupPhase,
      minMember: group.spec.minMember ?? 0,
      pods: running + (podsWithoutGroup.get(key)?.length ?? 0),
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
    ([{ key, minMember, counts }, tasks]) => ({
      group: key,
      minMember,
      starts: counts.ready - tasks.length < minMember,
      binds: tasks.map(({ pod, node, reservations }) => ({ pod, node: node!, reservations })),
    }),
  );
}

function countOf({ tasks }: JobInfo, isCounted: (status: TaskStatus) => boolean): number {
  return sumOf(tasks, ({ status }) => Number(isCounted(status)));
}

function groupStateOf(session: Session, job: JobInfo, cause: Cause | undefined): GroupState {
  const { dimensions, tiers, behaviour, nodeResources } = session;
  const condition = unsupportedCondition(job) ?? tiers.all('condition')[0]?.(job);
  const allocated = job.sumRequests(isBound);
  const reserved = inqueueResourcesOf(job, behaviour, true);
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
      (job.tasks.length < job.minMember && job.minResources) || requestOfFirstTasks(session, job.tasks, job.minMember),
    ),
    share: dominantShare(allocated, nodeResources.total),
    cause,
  };
}

/** A group that already has its minimum on nodes keeps its usual condition. */
function unsupportedCondition({ unsupported, counts, minMember }: JobInfo): GroupCondition | undefined {
  if (!unsupported || counts.ready >= Math.max(1, minMember)) return undefined;
  return { type: 'Unschedulable', reason: 'Unsupported', message: describeCause(unsupported) };
}

function phaseOf({ behaviour: { phaseFollowsBinds, phaseCountsTerminating } }: Session, job: JobInfo): PodGroupPhase {
  const done = countOf(job, (status) => status === 'Succeeded' || (phaseFollowsBinds && status === 'Failed'));
  const leaving = phaseCountsTerminating
    ? sumOf(job.tasks, ({ status, node }) => Number(status === 'Releasing' && !!node))
    : 0;
  const live =
    leaving + countOf(job, phaseFollowsBinds ? (status) => status === 'Running' || status === 'Bound' : isPlaced);
  const isAllWaiting = live === 0 && job.unsupportedTasks.length > 0;
  if (live + done >= job.minMember && !isAllWaiting) return live === 0 ? 'Completed' : 'Running';
  return job.phase === 'Inqueue' ? 'Inqueue' : 'Pending';
}
