import { compareText, getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { ObjectStore } from '../../../cluster/object-store.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { matchesNodeSelector, matchesSelector } from '../../../kube/selectors.ts';
import { availableFor, reservedFor, type AvailableVolumes, type VolumeSet } from './pv-index.ts';

/** A volume's node affinity sees the node's labels, but not its name. */
export function isReachable({ spec }: PersistentVolume, { labels }: Node): boolean {
  const required = spec.nodeAffinity?.required;
  return !required || matchesNodeSelector(required, { name: '', labels });
}

export function requestedSize(claim: PersistentVolumeClaim): bigint {
  return nanosOf(claim.spec.resources?.requests?.['storage']);
}

/** The existing volumes that could serve one unbound claim. It holds until a volume changes. */
export class VolumeCandidates {
  private readonly claim: PersistentVolumeClaim;
  /** A volume that names the claim is its only candidate. */
  private readonly reserved: PersistentVolume | undefined;
  private readonly available: AvailableVolumes | undefined;
  /** Smallest first, for each set that has been looked at. */
  private readonly suitable = new Map<VolumeSet, PersistentVolume[]>();

  constructor(objects: ObjectStore, claim: PersistentVolumeClaim) {
    this.claim = claim;
    [this.reserved] = reservedFor(objects, claim)
      .filter((volume) => couldHold(volume, claim))
      .sort(bySize);
    this.available = availableFor(objects, claim);
  }

  /** If so, the claim can only be provisioned. */
  get isEmpty(): boolean {
    return !this.reserved && !this.available;
  }

  /** The smallest that the node can reach, other than those `taken` by the pod's other claims. */
  bestOn(node: Node, taken: readonly PersistentVolume[]): PersistentVolume | undefined {
    if (this.reserved) return isReachable(this.reserved, node) ? this.reserved : undefined;
    if (!this.available) return undefined;
    let best = this.bestOf(this.available.anywhere, node, taken);
    for (const [label, byValue] of this.available.byLabel) {
      const rival = this.bestOf(byValue.get(node.label(label) ?? ''), node, taken);
      if (rival && (!best || bySize(rival, best) < 0)) best = rival;
    }
    return best;
  }

  private bestOf(
    volumes: VolumeSet | undefined,
    node: Node,
    taken: readonly PersistentVolume[],
  ): PersistentVolume | undefined {
    if (!volumes?.size) return undefined;
    const suitable = getOrCreate(this.suitable, volumes, () =>
      [...volumes].filter((volume) => suits(volume, this.claim)).sort(bySize),
    );
    return suitable.find((volume) => !taken.includes(volume) && isReachable(volume, node));
  }
}

function sizeOf({ spec }: PersistentVolume): bigint {
  return nanosOf(spec.capacity?.['storage']);
}

function bySize(a: PersistentVolume, b: PersistentVolume): number {
  return Number(sizeOf(a) - sizeOf(b)) || compareText(a.metadata.name, b.metadata.name);
}

function suits(volume: PersistentVolume, claim: PersistentVolumeClaim): boolean {
  const { selector, accessModes = [] } = claim.spec;
  return (
    couldHold(volume, claim) &&
    (!selector || matchesSelector(selector, volume.metadata.labels)) &&
    accessModes.every((mode) => volume.spec.accessModes?.includes(mode))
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
