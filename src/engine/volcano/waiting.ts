// Why each pod and group still waits at the end of a cycle.
import type { Pod } from '../../cluster/pod.ts';
import { describeCause, firstCause, type Cause } from './causes.ts';
import { gangMessage, groupMessage, podMessage, reasonOf } from './messages.ts';
import type { Job, Task } from './model.ts';
import type { WaitingPod } from './result.ts';
import type { Session } from './session.ts';
import { hasQueueGate } from './unsupported.ts';
import type { ReadonlyVector } from './vector.ts';

const GATED: Cause = { gate: 'scheduling-gates', reason: 'the pod has scheduling gates' };
const RELEASING: Cause = { gate: 'releasing', reason: 'waits for terminating pods to leave' };
const NO_TURN: Cause = { gate: 'actions', reason: 'an earlier pod of the group fits nowhere' };

const isWaiting = ({ status }: Task): boolean =>
  status === 'Pending' || status === 'Allocated' || status === 'Pipelined';

/** `evictsFor`: the pods for which this cycle evicts. */
export function waitingPodsOf(
  session: Session,
  job: Job,
  evictsFor: ReadonlySet<Pod>,
): { pods: WaitingPod[]; cause: Cause | undefined } {
  const { behaviour } = session;
  const tasks = job.tasks.filter(isWaiting);
  if (tasks.length === 0) return { pods: [], cause: job.phase === 'Completed' ? undefined : job.cause };

  const cause = job.cause ?? blockerOf(session, job, tasks, evictsFor);
  let fallback: string | undefined;
  const pods = tasks.map((task): WaitingPod => ({
    pod: task.pod,
    group: job.key,
    reason: reasonOf(task),
    message:
      podMessage(task, behaviour) ??
      (fallback ??= (job.isReady || behaviour.namesOriginReason ? groupMessage : gangMessage)(job, behaviour)),
    isReported: !task.isGated,
    nominatedNode: behaviour.nominates && evictsFor.has(task.pod) ? task.node : undefined,
    cause: ownCause(task) ?? cause,
  }));
  return { pods, cause };
}

/** A gated pod keeps the reason that the API server gave it. A pod with only other gates is left to their owners. */
export function unsupportedPodsOf({ key, unsupportedTasks }: Job): WaitingPod[] {
  return unsupportedTasks.map(({ pod, isGated, cause }) => ({
    pod,
    group: key,
    reason: isGated ? 'SchedulingGated' : 'Unschedulable',
    message: describeCause(cause!),
    isReported: !isGated || hasQueueGate(pod),
    cause: cause!,
  }));
}

/** What holds the pod back, whatever becomes of the rest of its group. */
function ownCause({ isGated, status, cause }: Task): Cause | undefined {
  if (isGated) return GATED;
  return status === 'Pending' && cause?.gate === 'nodes' ? cause : undefined;
}

/** What the first `count` of the tasks ask for. */
export function nextPods(session: Session, tasks: readonly Task[], count: number): ReadonlyVector {
  const first = tasks.length > count ? tasks.toSorted(session.tiers.compareTasks).slice(0, count) : tasks;
  return session.dimensions.sum(first, ({ demand }) => demand.amounts);
}

function blockerOf(session: Session, job: Job, tasks: readonly Task[], evictsFor: ReadonlySet<Pod>): Cause {
  const { tiers } = session;
  const pending = tasks.filter(({ status, isGated }) => status === 'Pending' && !isGated);
  const missing = job.minMember - job.tally.ready - job.tally.pipelined;
  if (job.tally.pipelined > 0 && missing <= 0 && isMakingRoom(tasks, evictsFor)) return RELEASING;
  const first = firstCause(tasks, ({ cause }) => cause);
  if (missing > pending.length || pending.length === 0)
    return tasks.some(({ isGated }) => isGated) ? GATED : (first ?? NO_TURN);

  const action = pending.every(({ demand }) => demand.isBestEffort) ? 'backfill' : 'allocate';
  if (!session.runs(action)) return { gate: 'actions', reason: `the conf has no ${action} action` };
  if (job.phase === 'Pending') return { gate: 'actions', reason: 'the group is not enqueued yet' };
  if (first && !first.shortage) return first;
  // Told for the gang as a whole, not for whichever of its pods met the limit.
  const whole = tiers.whyNotAllocatable(job.queue, nextPods(session, pending, Math.max(1, missing)));
  const { name } = job.queue;
  return (
    whole ??
    first ??
    (tiers.isOverused(job.queue)
      ? { gate: 'queue-share', reason: `queue ${name} has all of its share`, queue: name }
      : NO_TURN)
  );
}

/** preempt also pipelines pods that need no victim and will never be bound, such as one whose host port is taken. */
function isMakingRoom(tasks: readonly Task[], evictsFor: ReadonlySet<Pod>): boolean {
  return tasks.some(
    ({ pod, status, node }) =>
      status === 'Pipelined' && (evictsFor.has(pod) || node!.pods.some(({ isTerminating }) => isTerminating)),
  );
}
