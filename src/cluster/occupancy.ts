import { tally } from '../base/collections.ts';
import type { Node } from './node.ts';
import type { NodeTable } from './node-table.ts';
import type { Pod } from './pod.ts';
import { bySequence, type PodRegistry } from './pod-registry.ts';

/** Puts pods on nodes and takes them off, keeping every sum and count in step. */
export class Occupancy {
  /** Rises whenever a pod leaves a node, also by an undo. While it stays the same, no node has gained free resources. */
  unbindCount = 0;
  private readonly table: NodeTable;
  private readonly registry: PodRegistry;
  private readonly podsByPriority = new Map<number, number>();
  private readonly usersByClaim = new Map<string, number>();

  constructor(table: NodeTable, registry: PodRegistry) {
    this.table = table;
    this.registry = registry;
  }

  /** Whether any pod on a node is less important than this. */
  hasPodBelow(priority: number): boolean {
    for (const bound of this.podsByPriority.keys()) if (bound < priority) return true;
    return false;
  }

  /** Whether a pod on a node mounts the claim `namespace/name`. */
  isClaimInUse(claim: string): boolean {
    return this.usersByClaim.has(claim);
  }

  /** `position` is where `leave` found the pod, to restore the order exactly. */
  enter(pod: Pod, node: Node, position?: number): void {
    const list = pod.isFinished ? node.finished : node.pods;
    if (position === undefined || position === list.length) list.push(pod);
    else list.splice(position, 0, pod);
    pod.node = node;
    this.registry.reindex(pod);
    if (!pod.isFinished) this.count(pod, node, 1);
  }

  leave(pod: Pod, node: Node): number {
    const list = pod.isFinished ? node.finished : node.pods;
    const position = list.lastIndexOf(pod);
    if (position === list.length - 1) list.pop();
    else list.splice(position, 1);
    pod.node = undefined;
    this.registry.reindex(pod);
    this.unbindCount++;
    if (!pod.isFinished) this.count(pod, node, -1);
    return position;
  }

  private count(pod: Pod, node: Node, sign: number): void {
    this.table.account(node, pod, sign);
    for (const podSet of pod.signature.podSets) podSet.notify(pod, node, sign);
    tally(this.podsByPriority, pod.priority, sign);
    const { hostPorts, storage } = pod.signature.specInfo;
    if (hostPorts.length > 0) {
      if (sign > 0) node.portHolders.push(pod);
      else node.portHolders.splice(node.portHolders.indexOf(pod), 1);
      node.portHolders.sort(bySequence);
    }
    node.volumeMounts += sign * storage.length;
    for (const { persistentVolumeClaim: claim } of storage) {
      if (claim) tally(this.usersByClaim, `${pod.namespace}/${claim.claimName}`, sign);
    }
  }
}
