// Matches pkg/scheduler/framework/plugins/gangscheduling/gangscheduling.go in Kubernetes.
import { DEFAULT_CLASS } from '../../../apiserver/admission.ts';
import { groupBy } from '../../../base/collections.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { GroupPolicy, KubePodGroup } from '../../../kube/objects/gangs.ts';

export const GANG_SCHEDULING = 'GangScheduling';

/** The same for all pods of one of Kubernetes' own groups. */
export function kubeGroupKeyOf({ namespace, spec: { schedulingGroup, workloadRef } }: Pod): string | undefined {
  if (schedulingGroup?.podGroupName) return `${namespace}/${schedulingGroup.podGroupName}`;
  return workloadRef && [namespace, workloadRef.name, workloadRef.podGroup, workloadRef.podGroupReplicaKey].join('/');
}

/** The pods that the scheduler counts for each group, by its key. */
export function membersByGroup(cluster: Cluster): Map<string, Pod[]> {
  const members = cluster.pods.values().filter((pod) => kubeGroupKeyOf(pod) && !pod.isFinished);
  return groupBy(members, (pod) => kubeGroupKeyOf(pod)!);
}

export function podGroupOf({ objects }: Cluster, pod: Pod): KubePodGroup | undefined {
  return pod.spec.schedulingGroup && objects.get('KubePodGroup', kubeGroupKeyOf(pod) ?? '');
}

/** The policy of a pod's group, or the message with which it waits for one. */
export function policyOf(cluster: Cluster, pod: Pod): GroupPolicy | string {
  const { schedulingGroup, workloadRef } = pod.spec;
  const missing = (kind: string, name = ''): string =>
    `waiting for pods's ${kind} "${name}" to appear in scheduling queue`;
  if (schedulingGroup || !workloadRef)
    return podGroupOf(cluster, pod)?.spec.schedulingPolicy ?? missing('pod group', schedulingGroup?.podGroupName);
  const workload = cluster.objects.get('KubeWorkload', `${pod.namespace}/${workloadRef.name}`);
  if (!workload) return missing('workload', workloadRef.name);
  return (
    workload.spec.podGroups?.find(({ name }) => name === workloadRef.podGroup)?.policy ??
    `pod group "${workloadRef.podGroup}" doesn't exist for a workload "${workloadRef.name}"`
  );
}

/** As admission gives it to a group that has none yet. */
export function priorityOfGroup({ objects }: Cluster, { spec: { priority, priorityClassName } }: KubePodGroup): number {
  const named = priorityClassName ? objects.get('PriorityClass', priorityClassName) : objects.indexed(DEFAULT_CLASS);
  return priority ?? named?.value ?? 0;
}
