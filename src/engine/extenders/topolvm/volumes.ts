// Matches internal/hook/mutate_pod.go in TopoLVM.
import type { ObjectStore } from '../../../cluster/object-store.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { TopolvmNames } from '../../../config/topolvm/names.ts';
import type { ClaimSpec } from '../../../kube/objects/storage.ts';
import { nanosOf, schedulerAmount } from '../../../kube/quantity.ts';
import { findClaim, SELECTED_NODE } from '../../plugins/volumes/claims.ts';

const DEFAULT_CLASS = '00default';
const DEFAULT_BYTES = 1n << 30n;

export interface LogicalVolume {
  deviceClass: string;
  bytes: bigint;
}

export interface PodVolume extends LogicalVolume {
  /** An `ephemeral` volume is deleted with its pod. A claim is `placed` once it is bound or has a selected node. */
  state: 'ephemeral' | 'pending' | 'placed';
}

/** What a claim asks of TopoLVM. Undefined for another provisioner's. */
export function logicalVolumeOf(objects: ObjectStore, spec: ClaimSpec, names: TopolvmNames): LogicalVolume | undefined {
  const storageClass = objects.get('StorageClass', spec.storageClassName ?? '');
  if (storageClass?.provisioner !== names.provisioner) return undefined;
  return {
    deviceClass: storageClass.parameters?.[names.deviceClassParameter] ?? DEFAULT_CLASS,
    bytes: schedulerAmount('storage', nanosOf(spec.resources?.requests?.['storage'])) || DEFAULT_BYTES,
  };
}

/** A pod's TopoLVM volumes, as its webhook finds them. Claims that do not exist are left out. */
export function volumesOf(objects: ObjectStore, pod: Pod, names: TopolvmNames): PodVolume[] {
  return pod.signature.specInfo.storage.flatMap(({ ephemeral, persistentVolumeClaim }) => {
    const claim = persistentVolumeClaim && findClaim(objects, pod, persistentVolumeClaim.claimName);
    const spec = claim?.spec ?? ephemeral?.volumeClaimTemplate?.spec;
    const volume = spec && logicalVolumeOf(objects, spec, names);
    if (!volume) return [];
    const isPending = claim?.status?.phase === 'Pending' && claim.metadata.annotations?.[SELECTED_NODE] === undefined;
    return { ...volume, state: !claim ? 'ephemeral' : isPending ? 'pending' : 'placed' };
  });
}

export function addBytes(totals: Map<string, bigint>, { deviceClass, bytes }: LogicalVolume): void {
  totals.set(deviceClass, (totals.get(deviceClass) ?? 0n) + bytes);
}

/** The annotations that the webhook writes. It writes none if a volume already ties the pod to a node. */
export function webhookRequest(volumes: readonly PodVolume[]): Map<string, string> {
  const totals = new Map<string, bigint>();
  if (!volumes.some(({ state }) => state === 'placed')) for (const volume of volumes) addBytes(totals, volume);
  return new Map([...totals.keys()].sort().map((deviceClass) => [deviceClass, String(totals.get(deviceClass))]));
}
