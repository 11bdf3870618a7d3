import type { Kinds, KubeObject } from '../../kube/objects/kinds.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import type { PersistentVolumeClaim } from '../../kube/objects/storage.ts';
import { expandDaemonSet } from './controllers/daemon-set.ts';
import { expandJob } from './controllers/job.ts';
import { create, ownedBy, type Workload } from './controllers/owned.ts';
import { expandDeployment, expandReplicas } from './controllers/replicas.ts';
import { expandStatefulSet } from './controllers/stateful-set.ts';
import { expandVolcanoJob } from './controllers/volcano-job.ts';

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

/** The claims that are created for a pod's generic ephemeral volumes. */
export function ephemeralClaims(pod: PodObject): PersistentVolumeClaim[] {
  const { name: podName, namespace, uid } = pod.metadata;
  return (pod.spec.volumes ?? []).flatMap(({ name, ephemeral }) => {
    const template = ephemeral?.volumeClaimTemplate;
    if (!template) return [];
    const metadata = {
      ...template.metadata,
      name: `${podName}-${name}`,
      namespace,
      ownerReferences: ownedBy(pod, uid),
    };
    return [create('PersistentVolumeClaim', metadata, template.spec)];
  });
}
