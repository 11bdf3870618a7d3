import { compareText, getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { ObjectStore } from '../../../cluster/object-store.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { matchesNodeSelector, matchesSelector } from '../../../kube/selectors.ts';
import { reservedFor, stockFor, type Shelf, type Stock } from './volume-shelves.ts';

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
  private readonly stock: Stock | undefined;
  /** Smallest first, for each shelf that has been looked at. */
  private readonly suitable = new Map<Shelf, PersistentVolume[]>();

  constructor(objects: ObjectStore, claim: PersistentVolumeClaim) {
    this.claim = claim;
    [this.reserved] = reservedFor(objects, claim)
      .filter((volume) => couldHold(volume, claim))
      .sort(bySize);
    this.stock = stockFor(objects, claim);
  }

  /** If so, the claim can only be provisioned. */
  get isEmpty(): boolean {
    return !this.reserved && !this.stock;
  }

  /** The smallest that the node can reach, other than those `taken` by the pod's other claims. */
  bestOn(node: Node, taken: readonly PersistentVolume[]): PersistentVolume | undefined {
    if (this.reserved) return isReachable(this.reserved, node) ? this.reserved : undefined;
    if (!this.stock) return undefined;
    let best = this.bestOf(this.stock.anywhere, node, taken);
    for (const [label, byValue] of this.stock.byLabel) {
      const rival = this.bestOf(byValue.get(node.label(label) ?? ''), node, taken);
      if (rival && (!best || bySize(rival, best) < 0)) best = rival;
    }
    return best;
  }

  private bestOf(
    shelf: Shelf | undefined,
    node: Node,
    taken: readonly PersistentVolume[],
  ): PersistentVolume | undefined {
    if (!shelf?.size) return undefined;
    const suitable = getOrCreate(this.suitable, shelf, () =>
      [...shelf].filter((volume) => suits(volume, this.claim)).sort(bySize),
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
