import { getOrCreate } from '../../../base/collections.ts';
import type { ObjectIndex, ObjectStore } from '../../../cluster/object-store.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { classNameOf } from './claims.ts';

export type VolumeSet = ReadonlySet<PersistentVolume>;

/**
 * The available volumes of one class. There may be a local volume for every node, so each is filed under a node label that
 * its affinity requires. A node then looks only at the volumes under its own labels.
 */
export class AvailableVolumes {
  size = 0;
  /** By label, then value. */
  readonly byLabel = new Map<string, Map<string, Set<PersistentVolume>>>();
  readonly anywhere = new Set<PersistentVolume>();

  setsFor({ spec }: PersistentVolume): Set<PersistentVolume>[] {
    const [term, another] = spec.nodeAffinity?.required?.nodeSelectorTerms ?? [];
    const needed = another ? undefined : term?.matchExpressions?.find(({ operator }) => operator === 'In');
    if (!needed) return [this.anywhere];
    const byValue = getOrCreate(this.byLabel, needed.key, () => new Map<string, Set<PersistentVolume>>());
    return (needed.values ?? []).map((value) => getOrCreate(byValue, value, () => new Set()));
  }
}

class VolumeIndex {
  readonly byClass = new Map<string, AvailableVolumes>();
  /** By the `namespace/name` of the claim that they name. */
  readonly byClaim = new Map<string, PersistentVolume[]>();

  add(volume: PersistentVolume): void {
    const { claimRef } = volume.spec;
    if (claimRef) getOrCreate(this.byClaim, claimKey(claimRef), () => []).push(volume);
    else if (volume.status?.phase === 'Available') {
      const available = getOrCreate(this.byClass, classNameOf(volume), () => new AvailableVolumes());
      for (const set of available.setsFor(volume)) set.add(volume);
      available.size++;
    }
  }

  delete(volume: PersistentVolume): void {
    const { claimRef } = volume.spec;
    if (claimRef) {
      const others = this.byClaim.get(claimKey(claimRef))!.filter((other) => other !== volume);
      if (others.length > 0) this.byClaim.set(claimKey(claimRef), others);
      else this.byClaim.delete(claimKey(claimRef));
    } else if (volume.status?.phase === 'Available') {
      const available = this.byClass.get(classNameOf(volume))!;
      for (const set of available.setsFor(volume)) set.delete(volume);
      available.size--;
    }
  }
}

/** Each bind of a local volume replaces its object, so the index follows replacements instead of being built anew. */
const VOLUME_INDEX: ObjectIndex<'PersistentVolume', VolumeIndex> = {
  kind: 'PersistentVolume',
  build(volumes) {
    const index = new VolumeIndex();
    for (const volume of volumes) index.add(volume);
    return index;
  },
  replace(index, before, after) {
    index.delete(before);
    index.add(after);
  },
};

/** The volumes of the claim's class that are free for any claim; undefined if there are none. */
export function availableFor(objects: ObjectStore, claim: PersistentVolumeClaim): AvailableVolumes | undefined {
  const available = objects.indexed(VOLUME_INDEX).byClass.get(classNameOf(claim));
  return available?.size ? available : undefined;
}

/** The volumes of the claim's class that name it. */
export function reservedFor(objects: ObjectStore, claim: PersistentVolumeClaim): PersistentVolume[] {
  return (objects.indexed(VOLUME_INDEX).byClaim.get(claimKey(claim.metadata)) ?? []).filter((volume) => {
    const uid = volume.spec.claimRef?.uid;
    return (!uid || uid === claim.metadata.uid) && classNameOf(volume) === classNameOf(claim);
  });
}

function claimKey({ namespace, name }: { namespace?: string; name?: string }): string {
  return `${namespace}/${name}`;
}
