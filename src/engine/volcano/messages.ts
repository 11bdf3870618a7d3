// The messages that vc-scheduler writes on groups and pods, which people and autoscalers match on.
import { groupBy } from '../../base/collections.ts';
import type { Behaviour } from './behaviour.ts';
import { histogram } from './misfits.ts';
import type { Job, Task } from './model.ts';
import type { WaitingPod } from './result.ts';

function tally(tasks: readonly Task[], keyOf: (task: Task) => string): [string, number][] {
  return Array.from(groupBy(tasks, keyOf), ([key, { length }]) => [key, length]);
}

/** For the pod's PodScheduled condition. */
export function reasonOf({ status, attempt }: Task): WaitingPod['reason'] {
  return (attempt?.status ?? status) === 'Allocated' ? 'Schedulable' : 'Unschedulable';
}

/** "pod group is not ready, 3 Pending, 3 minAvailable; Pending: 1 Unschedulable, 2 Schedulable". */
export function groupMessage(job: Job, behaviour: Behaviour): string {
  const { tasks, minMember } = job;
  const pending = tasks.filter(({ status }) => status === 'Pending');
  const misfit = behaviour.namesOriginReason ? pending.find(({ cause }) => cause?.gate === 'nodes') : undefined;
  return [
    `pod group is ${job.isReady ? 'ready' : 'not ready'}, `,
    histogram([...tally(tasks, ({ status }) => status), ['minAvailable', minMember]]),
    pending.length > 0 ? `; Pending: ${histogram(tally(pending, reasonOf))}` : '',
    misfit ? `. Origin reason is ${misfit.pod.name}: ${misfit.cause?.detail}` : '',
  ].join('');
}

/** `groupMessage`, after how many pods the gang lacks. */
export function gangMessage(job: Job, behaviour: Behaviour): string {
  const fitted = job.tasks.filter(({ attempt }) => attempt?.status === 'Allocated').length;
  return `${job.minMember - job.tally.ready - fitted}/${job.tasks.length} tasks in gang unschedulable: ${groupMessage(job, behaviour)}`;
}

/** Undefined for a pod that was never weighed against the nodes, which gets its group's message. */
export function podMessage(task: Task, { nominates }: Behaviour): string | undefined {
  const { status, node } = task.attempt ?? task;
  if (!node) return task.cause?.gate === 'nodes' ? task.cause.detail : undefined;
  const conditions = [
    ...(status === 'Pipelined' ? ['resource is released'] : []),
    ...(nominates ? ['minAvailable is satisfied'] : []),
  ];
  return `Pod ${task.pod.key} can possibly be assigned to ${node.name}${conditions.length > 0 ? `, once ${conditions.join(' and ')}` : ''}`;
}
