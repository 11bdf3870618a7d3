import { GROUP_ANNOTATION, isVolcanoJob } from '../kube/objects/volcano.ts';
import { TEMPLATE_HASH_LABEL } from '../kube/objects/workloads.ts';
import { formatAmount } from '../kube/quantity.ts';
import { labelValue } from '../kube/selectors.ts';
import { isExtendedResource } from '../kube/validation.ts';
import type { ObjectStore } from './object-store.ts';
import type { Pod } from './pod.ts';

/**
 * What a pod belongs to, such as `Deployment shop/web`. It stays the same when the pod is replaced.
 * Pods without a controller go by the PodGroup that they name, else by namespace and the extended resources that they ask for.
 */
export function workloadOf(objects: ObjectStore, pod: Pod): string {
  const { controller, namespace } = pod;
  if (!controller) {
    const group = pod.annotations?.[GROUP_ANNOTATION];
    // Volcano gives every other bare pod a group of its own.
    if (group && group !== `podgroup-${pod.uid ?? pod.name}`) return `PodGroup ${namespace}/${group}`;
    const devices = pod.signature.specInfo.requests
      .filter(({ resource, amount }) => amount > 0 && isExtendedResource(resource.name))
      .map(({ resource, amount }) => `${formatAmount(resource.name, amount)} ${resource.name}`);
    return `bare pods in ${namespace}${devices.length ? ` with ${devices.join(' and ')}` : ''}`;
  }
  if (isVolcanoJob(controller)) return `VolcanoJob ${namespace}/${controller.name}`;
  const { kind, name } =
    (controller.kind === 'ReplicaSet' && ownerOfReplicaSet(objects, pod, controller.name)) ||
    (controller.kind === 'Job' && cronJobOf(objects, namespace, controller.name)) ||
    controller;
  return `${kind} ${namespace}/${name}`;
}

function ownerOfReplicaSet(objects: ObjectStore, pod: Pod, name: string): { kind: string; name: string } | undefined {
  const replicaSet = objects.get('ReplicaSet', `${pod.namespace}/${name}`);
  if (replicaSet) return replicaSet.metadata.ownerReferences?.find(({ controller }) => controller);
  const hash = labelValue(pod.labels, TEMPLATE_HASH_LABEL);
  return hash && name.endsWith(`-${hash}`) ? { kind: 'Deployment', name: name.slice(0, -hash.length - 1) } : undefined;
}

function cronJobOf(objects: ObjectStore, namespace: string, job: string): { kind: string; name: string } | undefined {
  const owners = objects.get('Job', `${namespace}/${job}`)?.metadata.ownerReferences;
  return owners?.find(({ kind, name }) => kind === 'CronJob' && objects.get(kind, `${namespace}/${name}`));
}

/** DaemonSet and static pods come with their node: they neither move nor make it count as in use. */
export function belongsToNode(pod: Pod): boolean {
  return pod.controller?.kind === 'DaemonSet' || pod.isMirror;
}

/** Whether its replacement has its name, and so cannot be made until it is gone. */
export function keepsName({ controller }: Pod): boolean {
  return controller?.kind === 'StatefulSet' || (controller !== undefined && isVolcanoJob(controller));
}
