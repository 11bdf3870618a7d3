import { tally } from '../../base/collections.ts';
import type { Pod } from '../../cluster/pod.ts';
import { groupKeyOf } from '../../engine/volcano/pod-groups.ts';
import type { ClusterChange } from '../../snapshot/trace/trace.ts';
import type { SimulationContext } from '../programs.ts';

/** Carries out what a recording says of nodes, and of the pods that the snapshot has. */
export class ClusterChanges {
  private readonly context: SimulationContext;
  private readonly isOfTrace: (pod: Pod) => boolean;
  /** For each PodGroup, how many of the snapshot's pods are left. */
  private members: Map<string, number> | undefined = undefined;

  constructor(context: SimulationContext, isOfTrace: (pod: Pod) => boolean) {
    this.context = context;
    this.isOfTrace = isOfTrace;
  }

  apply(change: ClusterChange): void {
    if ('endedPod' in change) this.endPod(change.endedPod);
    else if (change.after) this.context.api.apply(change.after);
    else this.deleteNode(change.node);
  }

  /** Removes a pod of the snapshot, and with the last of a PodGroup the group. */
  endPod(key: string): void {
    const { cluster, api } = this.context;
    const pod = cluster.pod(key);
    if (!pod || this.isOfTrace(pod)) return;
    const members = (this.members ??= this.countMembers());
    const groupKey = groupKeyOf(pod);
    if (!pod.isFinished) tally(members, groupKey, -1);
    api.removePod(pod);
    const group = cluster.objects.get('PodGroup', groupKey);
    if (group && !members.has(groupKey)) api.delete(group);
  }

  private countMembers(): Map<string, number> {
    const members = new Map<string, number>();
    for (const pod of this.context.cluster.pods.values()) if (!pod.isFinished) tally(members, groupKeyOf(pod), 1);
    return members;
  }

  /** The recording has whatever replaced the snapshot's pods, so only the trace's own are replaced. */
  private deleteNode(name: string): void {
    const { cluster, api } = this.context;
    const node = cluster.node(name);
    if (!node) return;
    for (const pod of node.pods.slice()) {
      if (!this.isOfTrace(pod)) this.endPod(pod.key);
      else api.deletePod(pod, { by: 'controller', plugin: 'PodGC', reason: 'its node was deleted' });
      api.removePod(pod);
    }
    api.delete(node.object!);
  }
}
