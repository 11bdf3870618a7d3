// The messages that vc-scheduler writes on groups and pods, which people and autoscalers match on.
import { tally } from '../../base/collections.ts';
import type { Behaviour } from './behaviour.ts';
import { histogram } from './fit-errors.ts';
import type { JobInfo, TaskInfo } from './model.ts';
import type { WaitingPod } from './result.ts';

function countBy(tasks: readonly TaskInfo[], keyOf: (task: TaskInfo) => string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const task of tasks) tally(counts, keyOf(task), 1);
  return counts;
}

/** For the pod's PodScheduled condition. */
export function reasonOf({ status, lastTransaction }: TaskInfo): WaitingPod['reason'] {
  return (lastTransaction?.status ?? status) === 'Allocated' ? 'Schedulable' : 'Unschedulable';
}

/** "pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable". */
export function groupMessage(job: JobInfo, behaviour: Behaviour): string {
  const { tasks, minMember } = job;
  const pending = tasks.filter(({ status }) => status === 'Pending');
  const unfitTask = behaviour.namesOriginReason ? pending.find(({ cause }) => cause?.gate === 'nodes') : undefined;
  return [
    `pod group is ${job.isReady ? 'ready' : 'not ready'}, `,
    histogram(countBy(tasks, ({ status }) => status).set('minAvailable', minMember)),
    pending.length > 0 ? `; Pending: ${histogram(countBy(pending, reasonOf))}` : '',
    unfitTask ? `. Origin reason is ${unfitTask.pod.name}: ${unfitTask.cause?.detail}` : '',
  ].join('');
}

/** `groupMessage`, prefixed with the number of pods that the gang still needs. */
export function gangMessage(job: JobInfo, behaviour: Behaviour): string {
  const fitted = job.tasks.filter(({ lastTransaction }) => lastTransaction?.status === 'Allocated').length;
  return `${job.minMember - job.counts.ready - fitted}/${job.tasks.length} tasks in gang unschedulable: ${groupMessage(job, behaviour)}`;
}

/** Undefined for a pod that was never tried on the nodes. Such a pod gets its group's message. */
export function podMessage(task: TaskInfo, { nominates }: Behaviour): string | undefined {
  const { status, node } = task.lastTransaction ?? task;
  if (!node) return task.cause?.gate === 'nodes' ? task.cause.detail : undefined;
  const conditions = [
    ...(status === 'Pipelined' ? ['resource is released'] : []),
    ...(nominates ? ['minAvailable is satisfied'] : []),
  ];
  return `Pod ${task.pod.key} can possibly be assigned to ${node.name}${conditions.length > 0 ? `, once ${conditions.join(' and ')}` : ''}`;
}
