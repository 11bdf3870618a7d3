import type { ObjectStore } from '../../../cluster/object-store.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Volume } from '../../../kube/objects/pod.ts';
import {
  LEGACY_CLASS_ANNOTATION,
  type PersistentVolume,
  type PersistentVolumeClaim,
  type StorageClass,
} from '../../../kube/objects/storage.ts';
import type { PreFilterResult } from '../../framework/plugin.ts';

export const BIND_COMPLETED = 'pv.kubernetes.io/bind-completed';
export const SELECTED_NODE = 'volume.kubernetes.io/selected-node';

/** Whether the pod has a volume that is not simply part of its node. The volume plugins skip any other pod. */
export function usesStorage(pod: Pod): boolean {
  return pod.signature.specInfo.storage.length > 0;
}

/** The claim behind a volume, if it has one. A generic ephemeral volume's is named after the pod. */
export function claimNameOf(pod: Pod, volume: Volume): string | undefined {
  return volume.ephemeral ? `${pod.name}-${volume.name}` : volume.persistentVolumeClaim?.claimName;
}

export function findClaim(objects: ObjectStore, pod: Pod, name: string): PersistentVolumeClaim | undefined {
  return objects.get('PersistentVolumeClaim', `${pod.namespace}/${name}`);
}

/** Those of the pod's claims that exist. */
export function claimsOf(objects: ObjectStore, pod: Pod): PersistentVolumeClaim[] {
  return pod.signature.specInfo.storage.flatMap((volume) => {
    const name = claimNameOf(pod, volume);
    return (name === undefined ? undefined : findClaim(objects, pod, name)) ?? [];
  });
}

/** The names that the pod's volumes give outright, which leaves out ephemeral ones. */
export function namedClaims(pod: Pod): string[] {
  return pod.signature.specInfo.storage.flatMap(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName ?? []);
}

export function missingClaim(name: string): PreFilterResult {
  return { refusal: `persistentvolumeclaim "${name}" not found`, change: `create the claim ${name}` };
}

export function classNameOf({ metadata, spec }: PersistentVolumeClaim | PersistentVolume): string {
  return metadata.annotations?.[LEGACY_CLASS_ANNOTATION] ?? spec.storageClassName ?? '';
}

export function classOf(objects: ObjectStore, claim: PersistentVolumeClaim): StorageClass | undefined {
  return objects.get('StorageClass', classNameOf(claim));
}

export function isFullyBound({ metadata, spec }: PersistentVolumeClaim): boolean {
  return Boolean(spec.volumeName) && metadata.annotations?.[BIND_COMPLETED] !== undefined;
}

export function waitsForConsumer(objects: ObjectStore, claim: PersistentVolumeClaim): boolean {
  return !claim.spec.volumeName && classOf(objects, claim)?.volumeBindingMode === 'WaitForFirstConsumer';
}
