import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import type { ClusterEvent, PodEvent } from '../../apiserver/events.ts';
import { getOrCreate } from '../../base/collections.ts';
import type { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import { isVolcanoJob } from '../../kube/objects/volcano.ts';
import { REVISION_HASH_LABEL } from '../../kube/objects/workloads.ts';
import { requirementsOf } from '../../kube/selectors.ts';
import type { EventQueue } from '../event-queue.ts';
import { WorkQueue } from '../work-queue.ts';
import type { ControllerContext, WorkloadController, WorkloadStatus } from './controller.ts';
import { DaemonSetController } from './daemon-set.ts';
import { DeploymentController } from './deployment.ts';
import { rollingDeployments } from './deployment-replica-sets.ts';
import { JobController } from './job.ts';
import { isWorkload, kindAndKey, type Workload } from './owned.ts';
import { ReplicaSetController } from './replica-set.ts';
import { StatefulSetController } from './stateful-set.ts';
import { templateOfPod } from './templates.ts';

/**
 * Runs a controller for each workload that a scenario involves. The others are taken to be settled, so a large cluster
 * costs nothing, and a snapshot that holds a workload without its pods gets none.
 */
export class ControllerManager {
  /** The workloads whose rollout was under way in the snapshot, by `kindAndKey`. */
  readonly resumed = new Set<string>();
  private readonly api: ClusterApi;
  private readonly random: Random;
  private readonly queue: WorkQueue<string>;
  /** By `kindAndKey`. */
  private readonly controllers = new Map<string, WorkloadController>();
  /** For each owner of pods, the workload whose controller looks after them. */
  private readonly workloadByOwner = new Map<string, string>();
  /** By namespace, the workloads that a quota holds back. */
  private readonly overQuota = new Map<string, Set<string>>();

  constructor(api: ClusterApi, events: EventQueue, random: Random) {
    this.api = api;
    this.random = random;
    this.queue = new WorkQueue(events, 'reconcile', (key) => this.reconcile(key));
    api.watch((event) => this.clusterChanged(event));
  }

  /** A rollout that is under way in the snapshot goes on once one of its pods, or a DaemonSet's node, changes. */
  resumeRollouts(): void {
    const { cluster } = this.api;
    for (const deployment of rollingDeployments(cluster))
      if (this.manage(deployment).status().hasOldPods) this.resumed.add(kindAndKey(deployment));
    // A StatefulSet makes its next pod once the pending one runs.
    for (const pod of cluster.pendingPods(({ controller }) => controller?.kind === 'StatefulSet'))
      this.manageOwnerOf(pod);
    for (const set of cluster.objects.list('DaemonSet')) {
      const { selector, template } = set.spec;
      // This saves a look at each pod.
      const isAlike =
        selector && cluster.labelSetsMatching(set.metadata.namespace!, requirementsOf(selector)).length < 2;
      const pods = template && !isAlike ? podsOf(cluster, set) : [];
      const revisionOf = ({ labels }: Pod): string | undefined => labels[REVISION_HASH_LABEL];
      if (pods.every((pod) => revisionOf(pod) === revisionOf(pods[0]!))) continue;
      // If no pod has its template, the snapshot does not show enough to tell old from new.
      if (this.statusOf(set).updated > 0) this.manage(set).workloadChanged(set);
    }
  }

  /** Has the workload's controller act although nothing of its own has changed. */
  wake(workload: Workload): void {
    this.manage(workload);
    this.queue.add(kindAndKey(workload));
  }

  /** Starts the controller of a workload as it stands, before any change to it. It acts at the next change. */
  manage(workload: Workload, pods?: readonly Pod[]): WorkloadController {
    const key = kindAndKey(workload);
    const watchPodsOf = (owner: Workload): unknown => this.workloadByOwner.set(kindAndKey(owner), key);
    return getOrCreate(this.controllers, key, () => this.newController(workload, watchPodsOf, pods));
  }

  manages(pod: Pod): boolean {
    return this.workloadByOwner.has(pod.signature.controllerKey ?? '');
  }

  /** By `kindAndKey`. */
  get running(): ReadonlyMap<string, WorkloadController> {
    return this.controllers;
  }

  /** Of any workload, whether or not its controller runs. */
  statusOf(workload: Workload): WorkloadStatus {
    return (this.controllers.get(kindAndKey(workload)) ?? this.newController(workload, () => {})).status();
  }

  /** Does the waiting work out of turn. */
  sync(): void {
    while (this.queue.flush());
  }

  private newController(
    workload: Workload,
    watchPodsOf: ControllerContext['watchPodsOf'],
    pods: readonly Pod[] = podsOf(this.api.cluster, workload),
  ): WorkloadController {
    const context = { api: this.api, random: this.random, watchPodsOf };
    switch (workload.kind) {
      case 'Deployment':
        return new DeploymentController(context, workload, pods);
      case 'StatefulSet':
        return new StatefulSetController(context, workload, pods);
      case 'DaemonSet':
        return new DaemonSetController(context, workload, pods);
      case 'Job':
        return new JobController(context, workload, pods);
      default:
        return new ReplicaSetController(context, workload, pods);
    }
  }

  private reconcile(key: string): void {
    const controller = this.controllers.get(key);
    controller?.reconcile();
    if (controller?.refused.some(({ refusal }) => refusal.overdrawn))
      getOrCreate(this.overQuota, key.slice(key.indexOf(' ') + 1, key.indexOf('/')), () => new Set()).add(key);
  }

  private clusterChanged(event: ClusterEvent): void {
    if (event.type !== 'object') return this.podChanged(event);
    const { before, after } = event;
    if (after?.kind === 'Node') return this.nodeChanged(after, before as NodeObject | undefined);
    if (!after && before) this.controllers.delete(kindAndKey(before));
    if (!after || !isWorkload(after) || !this.controllers.has(kindAndKey(after))) return;
    this.controllers.get(kindAndKey(after))!.workloadChanged(after);
    this.queue.add(kindAndKey(after));
  }

  private podChanged(event: PodEvent): void {
    const { type, pod } = event;
    const isEviction = type === 'pod-evicted' && !event.wasTerminating;
    if (isEviction && !this.manages(pod)) this.manageOwnerOf(pod);

    const isLeaving = isEviction || type === 'pod-removed';
    const key = this.workloadByOwner.get(pod.signature.controllerKey ?? '');
    const controller = key === undefined ? undefined : this.controllers.get(key);
    controller?.podChanged(pod, isEviction ? 'evicted' : type === 'pod-removed' ? 'removed' : 'updated');
    if (controller && (isLeaving || (type === 'pod-updated' && controller.waitsForPods))) this.queue.add(key!);

    const waiting = isLeaving || type === 'pod-deleted' ? this.overQuota.get(pod.namespace) : undefined;
    for (const each of waiting ?? []) this.queue.add(each);
    waiting?.clear();
  }

  /**
   * A copy of an evicted pod serves most workloads as well as their controller, but a StatefulSet keeps an order, and a
   * Job counts failures. Only one that an API server has stored is sure to match its pods, so any other Job is taken to
   * want those that it had.
   */
  private manageOwnerOf(pod: Pod): void {
    const { cluster } = this.api;
    const { controller, namespace } = pod;
    const kind = (['StatefulSet', 'Job'] as const).find((each) => each === controller?.kind);
    const owner = kind && cluster.objects.get(kind, `${namespace}/${controller!.name}`);
    if (!owner || isVolcanoJob(controller!)) return;
    const isStored = owner.spec.template && owner.metadata.generation !== undefined;
    // An API server sets it, so a Job that has been through one and lacks it is from a snapshot that did not keep it.
    if (owner.kind === 'Job' && owner.spec.backoffLimit === undefined && owner.metadata.uid !== undefined) return;
    if (isStored) this.manage(owner);
    if (isStored || owner.kind !== 'Job') return;
    const others = podsOf(cluster, owner).filter((each) => each !== pod && !each.isFinished && !each.isTerminating);
    const wanted = { parallelism: others.length + 1, completions: undefined, template: templateOfPod(pod) };
    this.manage({ ...owner, spec: { ...owner.spec, ...wanted } });
  }

  /** A new node, or one with other labels, may be due a pod of any DaemonSet. */
  private nodeChanged({ metadata }: NodeObject, before: NodeObject | undefined): void {
    const isRelabelled = JSON.stringify(before?.metadata.labels) !== JSON.stringify(metadata.labels);
    for (const set of this.api.cluster.objects.list('DaemonSet')) {
      const key = kindAndKey(set);
      if (!this.controllers.has(key) && !((isRelabelled || !before) && set.spec.template)) continue;
      this.manage(set).nodeChanged!(metadata.name);
      this.queue.add(key);
    }
  }
}

/** The pods of a workload that the cluster may or may not hold. */
export function podsOf(cluster: Cluster, workload: Workload): Pod[] {
  const { namespace = 'default', name } = workload.metadata;
  if (workload.kind !== 'Deployment') return cluster.podsControlledBy(workload.kind, namespace, name);
  const key = kindAndKey(workload);
  return cluster
    .podsMatching(namespace, requirementsOf(workload.spec.selector ?? {}))
    .filter((pod) => pod.controller?.kind === 'ReplicaSet' && workloadOf(cluster.objects, pod) === key);
}
