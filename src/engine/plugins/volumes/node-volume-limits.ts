// Matches pkg/scheduler/framework/plugins/nodevolumelimits/csi.go in Kubernetes.
import { groupBy } from '../../../base/collections.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node, NodeSlots } from '../../../cluster/node.ts';
import type { ObjectIndex } from '../../../cluster/object-store.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { CSINode, VolumeAttachment } from '../../../kube/objects/storage.ts';
import { NodeFilter, resolvable, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import type { Plugin } from '../../framework/plugin.ts';
import { attachmentsOf, countsOn, type Attachment } from './attachments.ts';
import { usesStorage } from './claims.ts';

const NAME = 'NodeVolumeLimits';
const TOO_MANY = resolvable(NAME, 'node(s) exceed max volume count');

const ATTACHED_BY_NODE: ObjectIndex<'VolumeAttachment', Map<string, VolumeAttachment[]>> = {
  kind: 'VolumeAttachment',
  build: (attachments) => groupBy(attachments, ({ spec }) => spec.nodeName),
};

export const nodeVolumeLimits: Plugin = {
  name: NAME,
  dependsOnPod: usesStorage,
  filter({ cluster, pod, features }) {
    if (!usesStorage(pod)) return undefined;
    const { objects } = cluster;
    const wanted = attachmentsOf(objects, pod);
    const required = [...new Set(wanted.map(({ driver }) => driver))].filter((name) => {
      const driver = features.VolumeLimitScaling ? objects.get('CSIDriver', name) : undefined;
      return driver && (!features.csiDriversOptIn || driver.spec?.preventPodSchedulingIfMissing);
    });
    if (wanted.length === 0 || required.length + objects.count('CSINode') === 0) return undefined;
    return new LimitsFilter(cluster, wanted, required, features.countsVolumeAttachments);
  },
};

/** By node index: the lowest limit among some drivers, less all the node's VolumeAttachments. */
function headroomFor({ cache, objects }: Cluster, drivers: readonly string[]): Float32Array {
  const key = `headroom ${drivers.join()} ${objects.revisionOf('CSINode')} ${objects.revisionOf('VolumeAttachment')}`;
  const headroomOn = (node: Node | undefined): number => {
    if (!node) return 0;
    const ofDrivers =
      objects.get('CSINode', node.name)?.spec?.drivers?.filter((driver) => drivers.includes(driver.name)) ?? [];
    const lowest = Math.min(...ofDrivers.map(({ allocatable }) => allocatable?.count ?? Infinity));
    return lowest - (objects.indexed(ATTACHED_BY_NODE).get(node.name)?.length ?? 0);
  };
  return cache.get(
    key,
    (slots) => Float32Array.from(slots, headroomOn),
    (headroom, index, node) => (headroom[index] = headroomOn(node)),
  );
}

interface Excess {
  driver: string;
  limit: number;
  needed: number;
}

class LimitsFilter extends NodeFilter {
  /** A volume that another pod of the node mounts is no new one. */
  override readonly mayPassOnArrival = true;
  private readonly cluster: Cluster;
  private readonly wanted: readonly Attachment[];
  /** The drivers that a node must have. */
  private readonly required: readonly string[];
  private readonly countsAttachments: boolean;
  private readonly nodes: NodeSlots;
  private readonly headroom: Float32Array;

  constructor(
    cluster: Cluster,
    wanted: readonly Attachment[],
    required: readonly string[],
    countsAttachments: boolean,
  ) {
    super();
    this.cluster = cluster;
    this.wanted = wanted;
    this.required = required;
    this.countsAttachments = countsAttachments;
    this.nodes = cluster.slots;
    this.headroom = headroomFor(cluster, [...new Set(wanted.map(({ driver }) => driver))]);
  }

  check(index: number): Rejection | undefined {
    const node = this.nodes[index]!;
    const missing = this.missingDriver(node);
    if (missing) return resolvable(NAME, `${missing} CSI driver is not installed on the node`);
    // Most nodes are so far from the limit that their claims need not be looked up.
    if (node.volumeMounts + this.wanted.length <= this.headroom[index]!) return undefined;
    return this.excess(node) && TOO_MANY;
  }

  override isAffectedBy(other: Pod): boolean {
    return usesStorage(other);
  }

  obstacles(node: Node): Obstacle[] {
    const missing = this.missingDriver(node);
    if (missing)
      return [
        {
          problem: `${node.name} lacks the CSI driver ${missing}`,
          change: `install ${missing} on ${node.name}`,
          size: 0.8,
        },
      ];
    const { driver, limit, needed } = this.excess(node)!;
    const problem = `${node.name} would have ${needed} volumes of ${driver} attached; its limit is ${limit}`;
    return [{ problem, change: `detach ${needed - limit} of them from ${node.name}`, size: (needed - limit) / needed }];
  }

  private missingDriver({ name }: Node): string | undefined {
    return this.required.find(
      (driver) => !this.cluster.objects.get('CSINode', name)?.spec?.drivers?.some((each) => each.name === driver),
    );
  }

  private excess(node: Node): Excess | undefined {
    const { objects } = this.cluster;
    const csiNode = objects.get('CSINode', node.name);
    for (const { name: driver, allocatable } of csiNode?.spec?.drivers ?? []) {
      const limit = allocatable?.count;
      if (limit === undefined || !this.wanted.some((volume) => volume.driver === driver)) continue;
      const needed = this.countNeeded(node, csiNode!, driver);
      if (needed > limit) return { driver, limit, needed };
    }
    return undefined;
  }

  /** The driver's volumes on the node with the pod there; 0 if the pod adds none. */
  private countNeeded(node: Node, csiNode: CSINode, driver: string): number {
    const { objects } = this.cluster;
    const idsOf = (volumes: readonly Attachment[]): string[] =>
      volumes.filter((volume) => volume.driver === driver && countsOn(csiNode, volume)).map(({ id }) => id);
    const attached = new Set(node.pods.flatMap((pod) => idsOf(attachmentsOf(objects, pod))));
    const added = new Set(idsOf(this.wanted).filter((id) => !attached.has(id)));
    if (added.size === 0) return 0;
    if (!this.countsAttachments) return attached.size + added.size;
    // Upstream counts a volume of this pod twice if it is still attached from an earlier one.
    for (const { spec } of objects.indexed(ATTACHED_BY_NODE).get(node.name) ?? []) {
      const csi = objects.get('PersistentVolume', spec.source.persistentVolumeName ?? '')?.spec.csi;
      if (csi && spec.attacher === driver) attached.add(`${driver}/${csi.volumeHandle}`);
    }
    return attached.size + added.size;
  }
}
