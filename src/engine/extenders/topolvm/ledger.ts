import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { TopolvmNames } from '../../../config/topolvm/names.ts';
import { findClaim, namedClaims, SELECTED_NODE } from '../../plugins/volumes/claims.ts';
import type { VolumePlan } from '../../plugins/volumes/pod-volumes.ts';
import { capacitiesOf, parseFree, parseWanted, type Capacities } from './capacity.ts';
import { addBytes, logicalVolumeOf, volumesOf, webhookRequest, type LogicalVolume } from './volumes.ts';

/**
 * What TopoLVM's node agents and pod webhook would do from the moment that this is made. It keeps how much each
 * node's free space differs from what the node's annotations say, and leaves the nodes as they are.
 */
export class CapacityLedger {
  readonly names: TopolvmNames;
  private readonly cluster: Cluster;
  /** By `sequence`, the pods that the real webhook has already seen and that still wait. */
  private readonly admitted = new Set<number>();
  /** What a node's annotations already allow for, of the volumes that go with their pods. */
  private readonly heldAtStart = new Map<Node, LogicalVolume[]>();
  /** The volumes made since for claims, which outlast their pods. */
  private readonly provisioned = new Map<Node, readonly LogicalVolume[]>();
  private readonly known = new Map<Node, { revision: number; object: unknown; free: Capacities }>();

  constructor(cluster: Cluster, names: TopolvmNames) {
    this.cluster = cluster;
    this.names = names;
    for (const pod of cluster.pendingPods()) this.admitted.add(pod.sequence);
    for (const node of cluster.nodes) this.heldAtStart.set(node, this.heldByPods(node));
  }

  /** The webhook's annotations for a pod made since the start. Undefined if the pod stands as it is written. */
  admit(pod: Pod): Capacities | undefined {
    if (pod.signature.specInfo.storage.length === 0 || this.admitted.has(pod.sequence)) return undefined;
    const volumes = volumesOf(this.cluster.objects, pod, this.names);
    return volumes.length > 0 ? webhookRequest(volumes) : undefined;
  }

  /** What the node would publish now. */
  freeOn(node: Node): Capacities {
    const { revision, object } = node;
    const known = this.known.get(node);
    if (known?.revision === revision && known.object === object) return known.free;

    const used = new Map<string, bigint>();
    for (const volume of [...this.heldByPods(node), ...(this.provisioned.get(node) ?? [])]) addBytes(used, volume);
    for (const volume of this.heldAtStart.get(node) ?? []) addBytes(used, { ...volume, bytes: -volume.bytes });
    const free = new Map(capacitiesOf(object?.metadata.annotations, this.names));
    for (const [deviceClass, bytes] of used) {
      const published = parseFree(free.get(deviceClass) ?? '');
      if (published !== undefined) free.set(deviceClass, String(published > bytes ? published - bytes : 0n));
    }
    this.known.set(node, { revision, object, free });
    return free;
  }

  /** Call it with each binding, and with what became of the pod's claims. */
  recordBinding(pod: Pod, node: Node, plan: VolumePlan | undefined): void {
    const { journal, objects } = this.cluster;
    if (this.admitted.delete(pod.sequence)) journal.record(() => this.admitted.add(pod.sequence));
    const made = (plan?.provisions ?? [])
      .filter(({ metadata }) => namedClaims(pod).includes(metadata.name) && !metadata.annotations?.[SELECTED_NODE])
      .flatMap(({ spec }) => logicalVolumeOf(objects, spec, this.names) ?? []);
    if (made.length === 0) return;
    const before = this.provisioned.get(node) ?? [];
    this.provisioned.set(node, [...before, ...made]);
    journal.record(() => this.provisioned.set(node, before));
  }

  private heldByPods({ pods }: Node): LogicalVolume[] {
    const { objects } = this.cluster;
    return pods.flatMap((pod) => {
      const volumes = volumesOf(objects, pod, this.names);
      if (volumes.length > 0) return volumes.filter(({ state }) => state === 'ephemeral');
      // A pod written by hand may have the annotations alone.
      if (!pod.annotations || namedClaims(pod).some((name) => !findClaim(objects, pod, name))) return [];
      const wanted = parseWanted(capacitiesOf(pod.annotations, this.names));
      return Array.from(wanted, ([deviceClass, bytes]) => ({ deviceClass, bytes })).filter(({ bytes }) => bytes > 0n);
    });
  }
}
