// Matches pkg/scheduler/framework/plugins/volumerestrictions/volume_restrictions.go in Kubernetes.
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { InTreeDisks } from '../../../kube/objects/storage.ts';
import { NodeFilter, resolvable, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import type { Plugin } from '../../framework/plugin.ts';
import { findClaim, missingClaim, namedClaims, usesStorage } from './claims.ts';

const NAME = 'VolumeRestrictions';
const DISK_TAKEN = resolvable(NAME, 'node(s) had no available disk');
const CLAIM_TAKEN = resolvable(
  NAME,
  'node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod',
);

export const volumeRestrictions: Plugin = {
  name: NAME,
  dependsOnPod: usesStorage,
  needsPreFilter: true,

  preFilter({ cluster, pod }) {
    if (!usesStorage(pod)) return undefined;
    const missing = namedClaims(pod).find((name) => !findClaim(cluster.objects, pod, name));
    return missing === undefined ? undefined : missingClaim(missing);
  },

  filter({ cluster, pod }) {
    if (!usesStorage(pod)) return undefined;
    const disks = pod.signature.specInfo.storage.filter(
      (disk) => disk.gcePersistentDisk ?? disk.awsElasticBlockStore ?? disk.iscsi ?? disk.rbd,
    );
    const exclusiveClaims = namedClaims(pod)
      .filter((name) => findClaim(cluster.objects, pod, name)?.spec.accessModes?.includes('ReadWriteOncePod'))
      .map((name) => `${pod.namespace}/${name}`);
    return disks.length + exclusiveClaims.length > 0
      ? new RestrictionsFilter(cluster, disks, exclusiveClaims)
      : undefined;
  },
};

class RestrictionsFilter extends NodeFilter {
  private readonly cluster: Cluster;
  private readonly disks: readonly InTreeDisks[];
  private readonly exclusiveClaims: readonly string[];

  constructor(cluster: Cluster, disks: readonly InTreeDisks[], exclusiveClaims: readonly string[]) {
    super();
    this.cluster = cluster;
    this.disks = disks;
    this.exclusiveClaims = exclusiveClaims;
  }

  override applies(): boolean {
    return this.disks.length > 0 || this.takenClaim() !== undefined;
  }

  check(node: number): Rejection | undefined {
    if (this.diskHolder(this.cluster.nodeAt(node))) return DISK_TAKEN;
    return this.takenClaim() === undefined ? undefined : CLAIM_TAKEN;
  }

  obstacles(node: Node): Obstacle[] {
    const holder = this.diskHolder(node);
    if (holder)
      return [
        { problem: `${holder.key} on ${node.name} has one of its disks`, change: `stop ${holder.key}`, size: 0.8 },
      ];
    const claim = this.takenClaim();
    return [
      {
        problem: `another pod has the ReadWriteOncePod claim ${claim}`,
        change: `stop the pod that mounts ${claim}`,
        size: 0.8,
      },
    ];
  }

  private takenClaim(): string | undefined {
    return this.exclusiveClaims.find((claim) => this.cluster.occupancy.isClaimInUse(claim));
  }

  private diskHolder(node: Node): Pod | undefined {
    if (this.disks.length === 0) return undefined;
    return node.pods.find((pod) =>
      pod.signature.specInfo.storage.some((held) => this.disks.some((wanted) => clash(wanted, held))),
    );
  }
}

/** Two mounts of one disk on one node. All but EBS may be shared if both only read. */
function clash(a: InTreeDisks, b: InTreeDisks): boolean {
  const eitherWrites = (x: { readOnly?: boolean }, y: { readOnly?: boolean }): boolean => !x.readOnly || !y.readOnly;
  if (a.awsElasticBlockStore && b.awsElasticBlockStore)
    return a.awsElasticBlockStore.volumeID === b.awsElasticBlockStore.volumeID;
  if (a.gcePersistentDisk && b.gcePersistentDisk) {
    return (
      a.gcePersistentDisk.pdName === b.gcePersistentDisk.pdName &&
      eitherWrites(a.gcePersistentDisk, b.gcePersistentDisk)
    );
  }
  if (a.iscsi && b.iscsi) return a.iscsi.iqn === b.iscsi.iqn && eitherWrites(a.iscsi, b.iscsi);
  if (a.rbd && b.rbd) {
    const monitors = b.rbd.monitors ?? [];
    const isSameImage = (a.rbd.pool ?? 'rbd') === (b.rbd.pool ?? 'rbd') && a.rbd.image === b.rbd.image;
    return (
      isSameImage && (a.rbd.monitors ?? []).some((monitor) => monitors.includes(monitor)) && eitherWrites(a.rbd, b.rbd)
    );
  }
  return false;
}
