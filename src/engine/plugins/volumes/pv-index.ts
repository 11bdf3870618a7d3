import { isDeepStrictEqual } from 'node:util';
import { lastIndexWhere } from '../../../base/bisect.ts';
import { compareText, getOrCreate } from '../../../base/collections.ts';
import type { ObjectIndex, ObjectStore } from '../../../cluster/object-store.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { classNameOf } from './claims.ts';

/** A reader that is further behind than this takes every node to have changed. */
const MOST_CHANGES = 256;

/** Smallest first. */
export type VolumeSet = readonly PersistentVolume[];

/** The nodes that may reach a volume: those whose label has one of these values. Undefined for any node. */
type Reach = { key: string; values?: readonly string[] } | undefined;

/**
 * The available volumes of one class. There may be a local volume for every node, so each is filed under a node label that
 * its affinity requires. A node then looks only at the volumes under its own labels.
 */
export class AvailableVolumes {
  size = 0;
  /** By label, then value. */
  readonly byLabel = new Map<string, Map<string, PersistentVolume[]>>();
  readonly anywhere: PersistentVolume[] = [];
  /** How often a volume has come or gone. */
  changes = 0;
  private readonly recent: { reach: Reach; hasTwin: boolean }[] = [];

  /** `sign` is 1 for a volume that comes, and -1 for one that goes. */
  change(volume: PersistentVolume, sign: 1 | -1): void {
    const [term, another] = volume.spec.nodeAffinity?.required?.nodeSelectorTerms ?? [];
    const reach = another ? undefined : term?.matchExpressions?.find(({ operator }) => operator === 'In');
    const byValue = reach && getOrCreate(this.byLabel, reach.key, () => new Map<string, PersistentVolume[]>());
    const sets = byValue
      ? Array.from(new Set(reach.values), (value) => getOrCreate(byValue, value, () => []))
      : [this.anywhere];
    let hasTwin = false;
    for (const set of sets) {
      const at = 1 + lastIndexWhere(set, (other) => bySize(other, volume) < 0);
      hasTwin ||= [set[at - 1], set[sign > 0 ? at : at + 1]].some((other) => other && areTwins(other, volume));
      if (sign > 0) set.splice(at, 0, volume);
      else set.splice(at, 1);
    }
    this.size += sign;
    this.recent[this.changes++ % MOST_CHANGES] = { reach, hasTwin };
  }

  /** Where volumes have come or gone since `changes` had this value. A single claim cannot tell a volume from its twin. */
  changedSince(seen: number, claims: number): Reach[] {
    const length = this.changes - seen;
    if (length > MOST_CHANGES) return [undefined];
    return Array.from({ length }, (_, at) => this.recent[(seen + at) % MOST_CHANGES]!)
      .filter(({ hasTwin }) => claims > 1 || !hasTwin)
      .map(({ reach }) => reach);
  }
}

/** Whether they suit the same claims on the same nodes, equally well. */
function areTwins(a: PersistentVolume, b: PersistentVolume): boolean {
  const traitsOf = ({ metadata, spec }: PersistentVolume): unknown[] => [
    metadata.labels,
    metadata.deletionTimestamp,
    spec.capacity,
    spec.accessModes,
    spec.volumeMode,
    spec.volumeAttributesClassName,
    spec.nodeAffinity,
  ];
  return isDeepStrictEqual(traitsOf(a), traitsOf(b));
}

export function sizeOf({ spec }: PersistentVolume): bigint {
  return nanosOf(spec.capacity?.['storage']);
}

export function bySize(a: PersistentVolume, b: PersistentVolume): number {
  return Number(sizeOf(a) - sizeOf(b)) || compareText(a.metadata.name, b.metadata.name);
}

class VolumeIndex {
  readonly byClass = new Map<string, AvailableVolumes>();
  /** By the `namespace/name` of the claim that they name. */
  readonly byClaim = new Map<string, PersistentVolume[]>();

  add(volume: PersistentVolume): void {
    const { claimRef } = volume.spec;
    if (claimRef) getOrCreate(this.byClaim, claimKey(claimRef), () => []).push(volume);
    else if (volume.status?.phase === 'Available')
      getOrCreate(this.byClass, classNameOf(volume), () => new AvailableVolumes()).change(volume, 1);
  }

  delete(volume: PersistentVolume): void {
    const { claimRef } = volume.spec;
    if (claimRef) {
      const others = this.byClaim.get(claimKey(claimRef))!.filter((other) => other !== volume);
      if (others.length > 0) this.byClaim.set(claimKey(claimRef), others);
      else this.byClaim.delete(claimKey(claimRef));
    } else if (volume.status?.phase === 'Available') {
      this.byClass.get(classNameOf(volume))!.change(volume, -1);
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
