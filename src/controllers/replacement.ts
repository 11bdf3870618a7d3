import type { ClusterApi } from '../apiserver/cluster-api.ts';
import { Refusal } from '../apiserver/refusal.ts';
import { getOrCreate } from '../base/collections.ts';
import type { Pod } from '../cluster/pod.ts';
import { keepsName } from '../cluster/workloads.ts';
import { generatedName, generatedUid } from '../kube/names.ts';
import { objectKey, type ObjectMeta } from '../kube/objects/meta.ts';
import type { PodObject } from '../kube/objects/pod.ts';
import { formatTime } from '../kube/time.ts';
import type { EventQueue } from './event-queue.ts';
import { WorkQueue } from './work-queue.ts';
import type { RefusedPods } from './workloads/controller.ts';
import { daemonPodRule, pinnedTo } from './workloads/daemon-pods.ts';
import type { ControllerManager } from './workloads/manager.ts';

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

/** An evicted pod that is still to be made up for. */
interface Vacancy {
  pod: Pod;
  node: string;
  serial: number;
}

/**
 * Makes a new pod for each evicted one whose own controller does not run. It copies the old pod, so it also serves the
 * kinds of workload that a snapshot does not hold. As in a real cluster, the new pod is there to be scheduled while the
 * old one is still terminating, unless it needs the old one's name or node.
 */
export class ReplacementController {
  private readonly api: ClusterApi;
  private readonly controllers: ControllerManager;
  /** Whether the pod's workload runs no more. */
  private readonly hasEnded: (pod: Pod) => boolean;
  private readonly queue: WorkQueue<Vacancy>;
  /** Those whose old pod must go first, and is on an unreachable node. */
  private readonly blocked = new Map<Pod, Vacancy>();
  private readonly refusals = new Map<Vacancy, RefusedPods>();
  /** By namespace, those to try again when a pod goes. */
  private readonly overQuota = new Map<string, Vacancy[]>();
  /** Where the search for a name last ended, by prefix. A saved simulation has taken the first names already. */
  private readonly lastFree = new Map<string, number>();
  private serial = 0;

  constructor(api: ClusterApi, events: EventQueue, controllers: ControllerManager, hasEnded: (pod: Pod) => boolean) {
    this.hasEnded = hasEnded;
    this.api = api;
    this.controllers = controllers;
    this.queue = new WorkQueue(events, 'reconcile', (vacancy) => this.replace(vacancy));
    api.watch((event) => {
      if (event.type === 'pod-removed') this.podRemoved(event.pod);
      if (event.type !== 'pod-evicted' || event.wasTerminating || !event.pod.controller) return;
      const { pod } = event;
      if (!pod.isMirror && !pod.isFinished) this.queue.add({ pod, node: pod.node?.name ?? '', serial: this.serial++ });
    });
  }

  get refused(): (RefusedPods & { replaces: Pod })[] {
    const own = [...this.refusals].filter(([{ pod }]) => !this.controllers.manages(pod));
    return own.map(([{ pod }, refused]) => ({ ...refused, replaces: pod }));
  }

  private podRemoved(pod: Pod): void {
    const vacancy = this.blocked.get(pod);
    if (vacancy) this.queue.add(vacancy);
    for (const each of this.overQuota.get(pod.namespace) ?? []) if (this.refusals.has(each)) this.queue.add(each);
    this.overQuota.delete(pod.namespace);
  }

  private replace(vacancy: Vacancy): void {
    const { api } = this;
    const { pod, node, serial } = vacancy;
    this.blocked.delete(pod);
    this.refusals.delete(vacancy);
    if (this.controllers.manages(pod) || this.hasEnded(pod)) return;
    const isDaemon = pod.controller!.kind === 'DaemonSet';
    if (keepsName(pod) || isDaemon) {
      if (pod.node?.isUnreachable) return void this.blocked.set(pod, vacancy);
      api.removePod(pod);
    }
    if (isDaemon && daemonPodRule(pod.spec)(api.cluster.nodeObject(node)) !== 'run') return;

    const object = replacementOf(pod, {
      name: keepsName(pod) ? pod.name : this.unusedName(pod, serial),
      uid: generatedUid(`${pod.key} ${serial}`),
      creationTimestamp: formatTime(api.clock.now),
    });
    const spec = isDaemon ? { ...pod.spec, affinity: pinnedTo(node, pod.spec.affinity) } : pod.spec;
    const refusal = api.createPod({ ...object, spec }, pod);
    if (!(refusal instanceof Refusal)) return;
    this.refusals.set(vacancy, { pods: [objectKey(object.metadata)], refusal });
    if (refusal.overdrawn) getOrCreate(this.overQuota, pod.namespace, () => []).push(vacancy);
  }

  private unusedName({ namespace, controller }: Pod, serial: number): string {
    const prefix = `${controller!.name}-`;
    const isTaken = (at: number): boolean => !!this.api.cluster.pod(`${namespace}/${generatedName(prefix, at)}`);
    if (!isTaken(serial)) return generatedName(prefix, serial);
    let free = this.lastFree.get(`${namespace}/${prefix}`) ?? serial;
    while (isTaken(free)) free++;
    this.lastFree.set(`${namespace}/${prefix}`, free);
    return generatedName(prefix, free);
  }
}
