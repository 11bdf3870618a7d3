import { getOrCreate } from '../base/collections.ts';
import { OrderedMap } from '../base/ordered-map.ts';
import { PendingPods } from './pending-pods.ts';
import type { Pod } from './pod.ts';
import { RecentChanges } from './recent-changes.ts';
import { RequestDistribution } from './request-distribution.ts';
import { belongsToNode } from './workloads.ts';

/** The cluster's pods by `namespace/name`, and the indexes that save a scan of them all. */
export class PodRegistry {
  /** In order of `sequence`. */
  readonly all = new OrderedMap<Pod>();
  /** Of the unfinished pods, other than DaemonSet and static ones. */
  readonly requests = new RequestDistribution();
  readonly changes = new RecentChanges();
  private readonly pending = new PendingPods();
  private readonly terminating = new Set<Pod>();
  /** Built when it is first read, as most commands never do. */
  private byController: Map<string, Set<Pod>> | undefined = undefined;

  controlledBy(controllerKey: string): Pod[] {
    if (!this.byController) {
      this.byController = new Map();
      for (const pod of this.all.values()) this.siblingsOf(pod)?.add(pod);
    }
    return [...(this.byController.get(controllerKey) ?? [])].sort(bySequence);
  }

  get pendingCount(): number {
    return this.pending.pods.length;
  }

  pendingPods(isWanted?: (pod: Pod) => boolean): Pod[] {
    const { pods } = this.pending;
    return isWanted ? pods.filter(isWanted).sort(bySequence) : pods.toSorted(bySequence);
  }

  terminatingPods(): Pod[] {
    return [...this.terminating].sort(bySequence);
  }

  /** `position` is what `delete` gave for the pod, or for the one that it replaces. */
  add(pod: Pod, position?: number): void {
    this.all.set(pod.key, pod, position);
    this.reindex(pod);
    this.siblingsOf(pod)?.add(pod);
    if (pod.isFinished) return;
    for (const { members } of pod.signature.podSets) members.add(pod);
    if (!belongsToNode(pod)) this.requests.add(pod.requests, 1);
  }

  delete(pod: Pod): number | undefined {
    this.changes.add(pod);
    this.pending.delete(pod);
    this.terminating.delete(pod);
    this.siblingsOf(pod)?.delete(pod);
    if (!pod.isFinished) {
      for (const { members } of pod.signature.podSets) members.delete(pod);
      if (!belongsToNode(pod)) this.requests.add(pod.requests, -1);
    }
    return this.all.delete(pod.key);
  }

  /** Call it after a change of the pod's node or deletion timestamp. */
  reindex(pod: Pod): void {
    this.changes.add(pod);
    if (pod.isPending) this.pending.add(pod);
    else this.pending.delete(pod);
    if (pod.isTerminating) this.terminating.add(pod);
    else if (this.terminating.size > 0) this.terminating.delete(pod);
  }

  private siblingsOf({ signature: { controllerKey } }: Pod): Set<Pod> | undefined {
    const { byController } = this;
    return byController && controllerKey ? getOrCreate(byController, controllerKey, () => new Set()) : undefined;
  }
}

export function bySequence(a: Pod, b: Pod): number {
  return a.sequence - b.sequence;
}
