import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { TopolvmNames } from '../../../config/topolvm/names.ts';
import { findClaim, namedClaims, SELECTED_NODE } from '../../plugins/volumes/claims.ts';
import type { VolumePlan } from '../../plugins/volumes/pod-volumes.ts';
import { capacitiesOf, parseFree, parseWanted, type Capacities } from './capacity.ts';
import { addBytes, logicalVolumeOf, volumesOf, webhookRequest, type LogicalVolume } from './volumes.ts';

/**
 * Simulates TopoLVM's node agent, which publishes free space in node annotations, and its pod webhook.
 *
 * The annotations themselves are not rewritten, since each change to a node invalidates cached results. Instead this
 * tracks the volumes created and deleted since it was constructed, and applies the difference when asked.
 */
export class CapacityTracker {
  readonly names: TopolvmNames;
  private readonly cluster: Cluster;
  /**
   * The `sequence` of each pod that was pending at the start and still is. The real webhook has already annotated
   * these.
   */
  private readonly admitted = new Set<number>();
  /** Each node's ephemeral volumes at the start. Its published free space already accounts for them. */
  private readonly ephemeralAtStart = new Map<Node, LogicalVolume[]>();
  /** The volumes provisioned for claims since the start. They remain when their pods are deleted. */
  private readonly provisioned = new Map<Node, readonly LogicalVolume[]>();
  private readonly known = new Map<Node, { revision: number; object: unknown; free: Capacities }>();

  constructor(cluster: Cluster, names: TopolvmNames) {
    this.cluster = cluster;
    this.names = names;
    for (const pod of cluster.pendingPods()) this.admitted.add(pod.sequence);
    for (const node of cluster.nodes) this.ephemeralAtStart.set(node, this.ephemeralVolumesOn(node));
  }

  /** What the webhook would annotate on a pod created since the start. Undefined if the pod's own annotations apply. */
  webhookAnnotationsOf(pod: Pod): Capacities | undefined {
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
    for (const volume of [...this.ephemeralVolumesOn(node), ...(this.provisioned.get(node) ?? [])])
      addBytes(used, volume);
    for (const volume of this.ephemeralAtStart.get(node) ?? []) addBytes(used, { ...volume, bytes: -volume.bytes });
    const free = new Map(capacitiesOf(object?.metadata.annotations, this.names));
    for (const [deviceClass, bytes] of used) {
      const published = parseFree(free.get(deviceClass) ?? '');
      if (published !== undefined) free.set(deviceClass, String(published > bytes ? published - bytes : 0n));
    }
    this.known.set(node, { revision, object, free });
    return free;
  }

  /** Call it after each binding, with the plan for the pod's claims. */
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

  private ephemeralVolumesOn({ pods }: Node): LogicalVolume[] {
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
