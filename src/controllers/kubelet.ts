import type { ClusterApi } from '../apiserver/cluster-api.ts';
import type { Node } from '../cluster/node.ts';
import type { Pod } from '../cluster/pod.ts';
import { OUT_OF_SERVICE_TAINT } from '../kube/objects/node.ts';
import type { PodStatus } from '../kube/objects/pod.ts';
import { formatTime } from '../kube/time.ts';
import type { EventQueue } from './event-queue.ts';
import { WorkQueue } from './work-queue.ts';

/**
 * Stands in for every node's kubelet: between two scheduling passes, bound pods become ready and terminating ones go.
 * On an unreachable node neither happens.
 */
export class Kubelets {
  private readonly api: ClusterApi;
  private readonly queue: WorkQueue<Pod>;
  /** Shared by all the pods that start at one time. */
  private running: PodStatus | undefined = undefined;

  constructor(api: ClusterApi, events: EventQueue) {
    this.api = api;
    this.queue = new WorkQueue(events, 'kubelet', (pod) => this.reconcile(pod));
    for (const pod of api.cluster.terminatingPods()) this.queue.add(pod);
    api.watch((event) => {
      if (event.type === 'object') {
        const node = event.after?.kind === 'Node' && api.cluster.node(event.after.metadata.name);
        if (node && isOutOfService(node)) for (const pod of node.pods) if (pod.isTerminating) this.queue.add(pod);
        return;
      }
      const { type, pod } = event;
      const isLeaving = pod.isTerminating && type !== 'pod-removed' && type !== 'pod-updated';
      const namesItsNode = type === 'pod-created' && pod.node && pod.status.phase === 'Pending';
      if (isLeaving || namesItsNode || type === 'pod-bound') this.queue.add(pod);
    });
  }

  /** Does its work out of turn. Gives false if there was none. */
  sync(): boolean {
    return this.queue.flush();
  }

  private reconcile(pod: Pod): void {
    if (pod.node?.isUnreachable && !(pod.isTerminating && isOutOfService(pod.node))) return;
    if (pod.isTerminating) return this.api.removePod(pod);
    if (!pod.node) return;
    const startTime = formatTime(this.api.clock.now);
    if (this.running?.startTime !== startTime)
      this.running = { phase: 'Running', startTime, conditions: [{ type: 'Ready', status: 'True' }] };
    this.api.setStatus(pod, this.running);
  }
}

/** The pod garbage collector deletes the terminating pods of such a node without its kubelet. */
function isOutOfService({ taints }: Node): boolean {
  return taints.some(({ key }) => key === OUT_OF_SERVICE_TAINT);
}
