// Matches pkg/scheduler/framework/plugins/queuesort/priority_sort.go in Kubernetes.
import type { Pod } from '../../cluster/pod.ts';
import { compareTimes } from '../../kube/time.ts';

/** PrioritySort: the more important first, then in order of arrival. */
export function byQueueOrder(a: Pod, b: Pod): number {
  return b.priority - a.priority || compareTimes(a.created, b.created) || a.sequence - b.sequence;
}
