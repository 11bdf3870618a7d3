import type { Kinds, KubeObject } from '../../kube/objects/kinds.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import { expandDaemonSet } from './daemon-set.ts';
import { expandJob } from './job.ts';
import type { Workload } from './owned.ts';
import { expandDeployment, expandReplicas } from './replicas.ts';
import { expandStatefulSet } from './stateful-set.ts';
import { expandVolcanoJob } from './volcano-job.ts';

type Controller<T> = (workload: T, nodes: readonly NodeObject[]) => KubeObject[];

const CONTROLLERS: { [K in Workload['kind'] | 'VolcanoJob']: Controller<Kinds[K]> } = {
  Deployment: expandDeployment,
  ReplicaSet: expandReplicas,
  ReplicationController: expandReplicas,
  StatefulSet: expandStatefulSet,
  DaemonSet: expandDaemonSet,
  Job: expandJob,
  VolcanoJob: expandVolcanoJob,
};

/**
 * The objects that controllers would create for a new workload, each after those that it needs; none for other kinds.
 * They are normalized, but not yet admitted.
 */
export function expandWorkload(workload: KubeObject, nodes: readonly NodeObject[]): KubeObject[] {
  if (!Object.hasOwn(CONTROLLERS, workload.kind)) return [];
  return (CONTROLLERS[workload.kind as Workload['kind']] as Controller<KubeObject>)(workload, nodes);
}
