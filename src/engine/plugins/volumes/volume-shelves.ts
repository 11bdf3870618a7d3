import { getOrCreate } from '../../../base/collections.ts';
import type { ObjectIndex, ObjectStore } from '../../../cluster/object-store.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { classNameOf } from './claims.ts';

export type Shelf = ReadonlySet<PersistentVolume>;

/** The available volumes of one class. Local ones number as many as nodes, so each is shelved under a node label that it needs. */
export class Stock {
  size = 0;
  /** By label, then value. */
  readonly byLabel = new Map<string, Map<string, Set<PersistentVolume>>>();
  readonly anywhere = new Set<PersistentVolume>();

  shelvesFor({ spec }: PersistentVolume): Set<PersistentVolume>[] {
    const [term, another] = spec.nodeAffinity?.required?.nodeSelectorTerms ?? [];
    const needed = another ? undefined : term?.matchExpressions?.find(({ operator }) => operator === 'In');
    if (!needed) return [this.anywhere];
    const byValue = getOrCreate(this.byLabel, needed.key, () => new Map<string, Set<PersistentVolume>>());
    return (needed.values ?? []).map((value) => getOrCreate(byValue, value, () => new Set()));
  }
}

class VolumeShelves {
  readonly byClass = new Map<string, Stock>();
  /** By the `namespace/name` of the claim that they name. */
  readonly byClaim = new Map<string, PersistentVolume[]>();

  add(volume: PersistentVolume): void {
    const { claimRef } = volume.spec;
    if (claimRef) getOrCreate(this.byClaim, claimKey(claimRef), () => []).push(volume);
    else if (volume.status?.phase === 'Available') {
      const stock = getOrCreate(this.byClass, classNameOf(volume), () => new Stock());
      for (const shelf of stock.shelvesFor(volume)) shelf.add(volume);
      stock.size++;
    }
  }

  delete(volume: PersistentVolume): void {
    const { claimRef } = volume.spec;
    if (claimRef) {
      const others = this.byClaim.get(claimKey(claimRef))!.filter((other) => other !== volume);
      if (others.length > 0) this.byClaim.set(claimKey(claimRef), others);
      else this.byClaim.delete(claimKey(claimRef));
    } else if (volume.status?.phase === 'Available') {
      const stock = this.byClass.get(classNameOf(volume))!;
      for (const shelf of stock.shelvesFor(volume)) shelf.delete(volume);
      stock.size--;
    }
  }
}

/** Each bind of a local volume replaces its object, so the index follows replacements instead of being built anew. */
const SHELVES: ObjectIndex<'PersistentVolume', VolumeShelves> = {
  kind: 'PersistentVolume',
  build(volumes) {
    const shelves = new VolumeShelves();
    for (const volume of volumes) shelves.add(volume);
    return shelves;
  },
  replace(shelves, before, after) {
    shelves.delete(before);
    shelves.add(after);
  },
};

/** The volumes of the claim's class that are free for any claim; undefined if there are none. */
export function stockFor(objects: ObjectStore, claim: PersistentVolumeClaim): Stock | undefined {
  const stock = objects.indexed(SHELVES).byClass.get(classNameOf(claim));
  return stock?.size ? stock : undefined;
}

/** The volumes of the claim's class that name it. */
export function reservedFor(objects: ObjectStore, claim: PersistentVolumeClaim): PersistentVolume[] {
  return (objects.indexed(SHELVES).byClaim.get(claimKey(claim.metadata)) ?? []).filter((volume) => {
    const uid = volume.spec.claimRef?.uid;
    return (!uid || uid === claim.metadata.uid) && classNameOf(volume) === classNameOf(claim);
  });
}

function claimKey({ namespace, name }: { namespace?: string; name?: string }): string {
  return `${namespace}/${name}`;
}
