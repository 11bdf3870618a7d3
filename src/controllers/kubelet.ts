import type { ClusterApi } from '../apiserver/cluster-api.ts';
import type { Pod } from '../cluster/pod.ts';
import type { PodStatus } from '../kube/objects/pod.ts';
import { formatTime } from '../kube/time.ts';
import type { EventQueue } from './event-queue.ts';
import { WorkQueue } from './work-queue.ts';

/** Stands in for every node's kubelet: between two scheduling passes, bound pods become ready and terminating ones go. */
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
      const isLeaving = (event.type === 'pod-evicted' || event.type === 'pod-created') && event.pod.isTerminating;
      if (isLeaving || event.type === 'pod-bound') this.queue.add(event.pod);
    });
  }

  /** Does its work out of turn. Gives false if there was none. */
  sync(): boolean {
    return this.queue.flush();
  }

  private reconcile(pod: Pod): void {
    if (pod.isTerminating) return this.api.removePod(pod);
    const startTime = formatTime(this.api.clock.now);
    if (this.running?.startTime !== startTime)
      this.running = { phase: 'Running', startTime, conditions: [{ type: 'Ready', status: 'True' }] };
    this.api.setStatus(pod, this.running);
  }
}
