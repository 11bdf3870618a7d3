import { InputError } from '../../base/errors.ts';
import type { ResolvedPolicy } from '../../config/descheduler/resolved.ts';
import type { Kind } from '../../kube/objects/kinds.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import type { ApiClient } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';
import { listPages } from '../client/list.ts';

/** What the scheduler's filters and scores read. */
const FOR_PLACEMENT: readonly Kind[] = [
  'Namespace',
  'Service',
  'ReplicationController',
  'ReplicaSet',
  'StatefulSet',
  'PersistentVolume',
  'PersistentVolumeClaim',
  'StorageClass',
  'CSINode',
  'CSIDriver',
  'CSIStorageCapacity',
  'VolumeAttachment',
];

/** Only the kinds that the policy needs, so that the daemon's role can be as small. */
export function kindsToWatch({ profiles }: ResolvedPolicy, placesPods: boolean): Set<Kind> {
  const kinds = new Set<Kind>(['Node', 'Pod', 'PodDisruptionBudget', ...(placesPods ? FOR_PLACEMENT : [])]);
  for (const { evictor } of profiles) {
    if (evictor.namespaceLabelSelector) kinds.add('Namespace');
    if (evictor.podProtections?.config?.PodsWithPVC?.protectedStorageClasses?.length)
      kinds.add('PersistentVolumeClaim');
  }
  return kinds;
}

/** Informers retry for ever, which would leave a single cycle hanging on a missing permission or a wrong address. */
export async function checkAccess(client: ApiClient, kinds: Iterable<Kind>, signal: AbortSignal): Promise<void> {
  const forbidden: string[] = [];
  for (const kind of kinds) {
    try {
      await listPages(client, RESOURCES[kind], { pageSize: 1, signal }).next();
    } catch (error) {
      if (!isApiError(error, 403)) throw error;
      forbidden.push(RESOURCES[kind].plural);
    }
  }
  if (forbidden.length === 0) return;
  throw new InputError(`these credentials may not list ${forbidden.join(', ')} across the cluster`, {
    hint: 'Grant list and watch on them: docs/reference/descheduler.md has the rules.',
  });
}
