// Why each pod and group still waits at the end of a cycle.
import { QUEUE_GATE_FEATURE } from '../../kube/objects/volcano.ts';
import { describeCause, firstCause, type Cause } from './causes.ts';
import { gangMessage, groupMessage, podMessage, reasonOf } from './messages.ts';
import type { JobInfo, TaskInfo } from './model.ts';
import { hasQueueGate, liftsQueueGates, optsInToQueueGate, QUEUE_GATE } from './queue-gate.ts';
import type { ReadonlyResourceVector } from './resource-vector.ts';
import type { WaitingPod } from './result.ts';
import type { Session } from './session.ts';

const GATED: Cause = { gate: 'scheduling-gates', reason: 'the pod has scheduling gates' };
const NOT_LIFTED: Cause = {
  ...GATED,
  detail: `Volcano lifts ${QUEUE_GATE} only from a pod with that annotation, and with --feature-gates=${QUEUE_GATE_FEATURE}=true`,
};
const RELEASING: Cause = { gate: 'releasing', reason: 'waits for terminating pods to leave' };
const NOT_TRIED: Cause = { gate: 'actions', reason: 'an earlier pod of the group fits nowhere' };

const isWaiting = ({ status }: TaskInfo): boolean =>
  status === 'Pending' || status === 'Allocated' || status === 'Pipelined';

export function waitingPodsOf(session: Session, job: JobInfo): { pods: WaitingPod[]; cause: Cause | undefined } {
  const { behaviour } = session;
  const tasks = job.tasks.filter(isWaiting);
  if (tasks.length === 0) return { pods: [], cause: job.phase === 'Completed' ? undefined : job.cause };

  const cause = job.cause ?? causeOfGroup(session, job, tasks);
  let fallback: string | undefined;
  const pods = tasks.map((task): WaitingPod => ({
    pod: task.pod,
    group: job.key,
    reason: reasonOf(task),
    message:
      podMessage(task, behaviour) ??
      (fallback ??= (job.isReady || behaviour.namesOriginReason ? groupMessage : gangMessage)(job, behaviour)),
    isReported: !task.isGated,
    nominatedNode: task.nominatedNode,
    cause: ownCause(session, task) ?? cause,
  }));
  return { pods, cause };
}

/** A gated pod keeps the reason that the API server gave it. A pod with only other gates is left to their owners. */
export function unsupportedPodsOf({ key, unsupportedTasks }: JobInfo): WaitingPod[] {
  return unsupportedTasks.map(({ pod, isGated, cause }) => ({
    pod,
    group: key,
    reason: isGated ? 'SchedulingGated' : 'Unschedulable',
    message: describeCause(cause!),
    isReported: !isGated || hasQueueGate(pod),
    cause: cause!,
  }));
}

/** The cause that applies to this pod itself, regardless of the rest of its group. */
function ownCause(session: Session, task: TaskInfo): Cause | undefined {
  const { isGated, awaitsQueue, status, cause } = task;
  if (isGated) return (awaitsQueue ? cause : undefined) ?? gatedCause(session, task);
  return status === 'Pending' && (cause?.gate === 'nodes' || cause?.gate === 'gang-size') ? cause : undefined;
}

function gatedCause({ conf }: Session, { pod, awaitsQueue }: TaskInfo): Cause {
  return awaitsQueue && !(liftsQueueGates(conf) && optsInToQueueGate(pod)) ? NOT_LIFTED : GATED;
}

/** Sums the requests of the first `count` tasks in task order. */
export function requestOfFirstTasks(
  session: Session,
  tasks: readonly TaskInfo[],
  count: number,
): ReadonlyResourceVector {
  const first = tasks.length > count ? tasks.toSorted(session.tiers.compareTasks).slice(0, count) : tasks;
  return session.dimensions.sum(first, ({ request }) => request.amounts);
}

/** Picks the one cause that best explains why the job's waiting tasks were not bound. */
function causeOfGroup(session: Session, job: JobInfo, tasks: readonly TaskInfo[]): Cause {
  const { tiers } = session;
  const pending = tasks.filter(({ status, isGated }) => status === 'Pending' && !isGated);
  const missing = job.minMember - job.counts.ready - job.counts.pipelined;
  if (job.counts.pipelined > 0 && missing <= 0 && waitsForRelease(session, tasks)) return RELEASING;
  const first = firstCause(tasks, ({ cause }) => cause);
  if (missing > pending.length || pending.length === 0) {
    const gated = tasks.find(({ isGated, awaitsQueue }) => isGated && !(awaitsQueue && first));
    return gated ? gatedCause(session, gated) : (first ?? NOT_TRIED);
  }

  const action = pending.every(({ request }) => request.isBestEffort) ? 'backfill' : 'allocate';
  if (!session.runs(action)) return { gate: 'actions', reason: `the conf has no ${action} action` };
  if (job.phase === 'Pending') return { gate: 'actions', reason: 'the group is not enqueued yet' };
  if (first && !first.shortage) return first;
  // Report a queue's limit against all the pods that the gang still needs, not against the one pod that reached it.
  const whole = tiers.whyNotAllocatable(job.queue, requestOfFirstTasks(session, pending, Math.max(1, missing)));
  const { name } = job.queue;
  return (
    whole ??
    first ??
    (tiers.isOverused(job.queue)
      ? { gate: 'queue-share', reason: `queue ${name} has all of its share`, queue: name }
      : NOT_TRIED)
  );
}

/**
 * Whether a pipelined task really waits for pods to leave its node. Being pipelined does not prove it: preempt also
 * pipelines a pod that needs no victim but can never be bound, such as one whose host port is taken.
 */
function waitsForRelease({ evictions }: Session, tasks: readonly TaskInfo[]): boolean {
  return tasks.some(
    ({ pod, status, node, nominatedNode }) =>
      status === 'Pipelined' &&
      (nominatedNode ||
        evictions.some(({ preemptor }) => preemptor === pod) ||
        node!.pods.some(({ isTerminating }) => isTerminating)),
  );
}
