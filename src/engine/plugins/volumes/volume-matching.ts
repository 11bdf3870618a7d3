import { compareText, getOrCreate, groupBy } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { ObjectIndex, ObjectStore } from '../../../cluster/object-store.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { matchesNodeSelector, matchesSelector } from '../../../kube/selectors.ts';
import { classNameOf } from './claims.ts';

const BY_CLASS: ObjectIndex<'PersistentVolume', Map<string, PersistentVolume[]>> = {
  kind: 'PersistentVolume',
  build: (volumes) => groupBy(volumes, classNameOf),
};

/** A volume's node affinity sees the node's labels, but not its name. */
export function isReachable({ spec }: PersistentVolume, { labels }: Node): boolean {
  const required = spec.nodeAffinity?.required;
  return !required || matchesNodeSelector(required, { name: '', labels });
}

export function requestedSize(claim: PersistentVolumeClaim): bigint {
  return nanosOf(claim.spec.resources?.requests?.['storage']);
}

/** The existing volumes that could serve one unbound claim. */
export class VolumeCandidates {
  /** A volume that names the claim is its only candidate. */
  private readonly reserved: PersistentVolume | undefined;
  private readonly unindexed: PersistentVolume[] = [];
  /** Local volumes number as many as nodes, so they are filed under the node label that they need. */
  private readonly byLabel = new Map<string, Map<string, PersistentVolume[]>>();

  constructor(objects: ObjectStore, claim: PersistentVolumeClaim) {
    const ofClass = objects.indexed(BY_CLASS).get(classNameOf(claim)) ?? [];
    this.reserved = ofClass.find((volume) => isReservedFor(volume, claim) && couldHold(volume, claim));
    for (const volume of ofClass) if (isOnOffer(volume, claim) && couldHold(volume, claim)) this.file(volume);
  }

  /** The smallest that the node can reach, other than those `taken` by the pod's other claims. */
  bestOn(node: Node, taken: readonly PersistentVolume[]): PersistentVolume | undefined {
    if (this.reserved) return isReachable(this.reserved, node) ? this.reserved : undefined;
    const nearby = [...this.byLabel].flatMap(([key, byValue]) => byValue.get(node.label(key) ?? '') ?? []);
    let best: PersistentVolume | undefined;
    for (const volume of [...nearby, ...this.unindexed]) {
      if ((!best || isSmaller(volume, best)) && !taken.includes(volume) && isReachable(volume, node)) best = volume;
    }
    return best;
  }

  private file(volume: PersistentVolume): void {
    const [term, another] = volume.spec.nodeAffinity?.required?.nodeSelectorTerms ?? [];
    const needed = another ? undefined : term?.matchExpressions?.find(({ operator }) => operator === 'In');
    if (!needed) return void this.unindexed.push(volume);
    const byValue = getOrCreate(this.byLabel, needed.key, () => new Map<string, PersistentVolume[]>());
    for (const value of needed.values ?? []) getOrCreate(byValue, value, () => []).push(volume);
  }
}

function sizeOf({ spec }: PersistentVolume): bigint {
  return nanosOf(spec.capacity?.['storage']);
}

function isSmaller(a: PersistentVolume, b: PersistentVolume): boolean {
  return sizeOf(a) === sizeOf(b) ? compareText(a.metadata.name, b.metadata.name) < 0 : sizeOf(a) < sizeOf(b);
}

function isReservedFor({ spec: { claimRef } }: PersistentVolume, { metadata }: PersistentVolumeClaim): boolean {
  return (
    claimRef?.name === metadata.name &&
    claimRef.namespace === metadata.namespace &&
    (!claimRef.uid || claimRef.uid === metadata.uid)
  );
}

function isOnOffer({ metadata, spec, status }: PersistentVolume, claim: PersistentVolumeClaim): boolean {
  const { selector, accessModes = [] } = claim.spec;
  return (
    !spec.claimRef &&
    status?.phase === 'Available' &&
    (!selector || matchesSelector(selector, metadata.labels)) &&
    accessModes.every((mode) => spec.accessModes?.includes(mode))
  );
}

function couldHold(volume: PersistentVolume, claim: PersistentVolumeClaim): boolean {
  return (
    !volume.metadata.deletionTimestamp &&
    sizeOf(volume) >= requestedSize(claim) &&
    (volume.spec.volumeMode ?? 'Filesystem') === (claim.spec.volumeMode ?? 'Filesystem') &&
    (volume.spec.volumeAttributesClassName ?? '') === (claim.spec.volumeAttributesClassName ?? '')
  );
}
