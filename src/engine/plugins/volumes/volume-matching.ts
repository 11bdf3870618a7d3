import { lastIndexWhere } from '../../../base/bisect.ts';
import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { ObjectStore } from '../../../cluster/object-store.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { matchesNodeSelector, matchesSelector } from '../../../kube/selectors.ts';
import { availableFor, bySize, reservedFor, sizeOf, type AvailableVolumes, type VolumeSet } from './pv-index.ts';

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
  readonly available: AvailableVolumes | undefined;
  /** For each set that has been looked at, the place of the smallest volume that suits the claim. */
  private readonly firstSuitable = new Map<VolumeSet, number>();

  constructor(objects: ObjectStore, claim: PersistentVolumeClaim) {
    this.claim = claim;
    [this.reserved] = reservedFor(objects, claim)
      .filter((volume) => couldHold(volume, claim))
      .sort(bySize);
    this.available = availableFor(objects, claim);
  }

  /** Equal for claims that have the same choice among the available volumes. */
  get key(): string {
    const { selector, accessModes, volumeMode, volumeAttributesClassName } = this.claim.spec;
    const wanted = this.available && [selector, accessModes, volumeMode, volumeAttributesClassName];
    return JSON.stringify(this.reserved ? [this.reserved.spec.nodeAffinity, this.reserved.spec.capacity] : [wanted]);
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
    if (!volumes?.length) return undefined;
    const { claim } = this;
    const first = getOrCreate(this.firstSuitable, volumes, () => {
      let at = 1 + lastIndexWhere(volumes, (volume) => sizeOf(volume) < requestedSize(claim));
      while (at < volumes.length && !suits(volumes[at]!, claim)) at++;
      return at;
    });
    for (let at = first; at < volumes.length; at++) {
      const volume = volumes[at]!;
      if (!taken.includes(volume) && isReachable(volume, node) && (at === first || suits(volume, claim))) return volume;
    }
    return undefined;
  }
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
