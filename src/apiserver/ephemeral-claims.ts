// Matches pkg/controller/volume/ephemeral/controller.go in Kubernetes.
import type { PodObject } from '../kube/objects/pod.ts';
import type { PersistentVolumeClaim } from '../kube/objects/storage.ts';
import { create, ownedBy } from './create.ts';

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
