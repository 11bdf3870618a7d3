import type { ClusterApi } from '../apiserver/cluster-api.ts';
import { accepted } from '../apiserver/refusal.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import { keepsName } from '../cluster/workloads.ts';
import { generatedName, generatedUid } from '../kube/names.ts';
import type { ObjectMeta } from '../kube/objects/meta.ts';
import type { PodObject } from '../kube/objects/pod.ts';
import { formatTime } from '../kube/time.ts';
import type { EventQueue } from './event-queue.ts';
import { WorkQueue } from './work-queue.ts';
import { pinnedTo } from './workloads/daemon-set.ts';

/** The pending pod that a controller makes in place of `pod`, with these changes to its metadata. */
export function replacementOf(pod: Pod, metadata: Partial<ObjectMeta> = {}): PodObject {
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { ...pod.toObject().metadata, deletionTimestamp: undefined, ...metadata },
    spec: pod.spec,
    status: { phase: 'Pending' },
  };
}

/**
 * Makes a new pod for each evicted one that has a controller. It copies the old pod, so it also serves the kinds of
 * workload that a snapshot does not hold. As in a real cluster, the new pod is there to be scheduled while the old one
 * is still terminating, unless it needs the old one's name or node.
 */
export class ReplacementController {
  private readonly api: ClusterApi;
  private readonly queue: WorkQueue<{ pod: Pod; node: string }>;
  private serial = 0;

  constructor(api: ClusterApi, events: EventQueue) {
    this.api = api;
    this.queue = new WorkQueue(events, 'reconcile', ({ pod, node }) => this.replace(pod, node));
  }

  start(): void {
    this.api.watch((event) => {
      if (event.type !== 'pod-evicted' || event.wasTerminating || !event.pod.controller) return;
      this.queue.add({ pod: event.pod, node: event.pod.node?.name ?? '' });
    });
  }

  private replace(pod: Pod, node: string): void {
    if (pod.isMirror || pod.isFinished) return;
    const { api } = this;
    const isDaemon = pod.controller!.kind === 'DaemonSet';
    if (keepsName(pod) || isDaemon) api.removePod(pod);

    const serial = this.serial++;
    const object = replacementOf(pod, {
      name: keepsName(pod) ? pod.name : unusedName(api.cluster, pod.namespace, `${pod.controller!.name}-`, serial),
      uid: generatedUid(`${pod.key} ${serial}`),
      creationTimestamp: formatTime(api.clock.now),
    });
    const spec = isDaemon ? { ...pod.spec, affinity: pinnedTo(node, pod.spec.affinity) } : pod.spec;
    accepted(api.createPod({ ...object, spec }, pod));
  }
}

function unusedName(cluster: Cluster, namespace: string, prefix: string, serial: number): string {
  let name = generatedName(prefix, serial);
  while (cluster.pod(`${namespace}/${name}`)) name = generatedName(prefix, ++serial);
  return name;
}
