// Matches pkg/controller/replicaset/replica_set.go in Kubernetes.
import type { Pod } from '../../cluster/pod.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import type { ReplicaSet, ReplicationController } from '../../kube/objects/workloads.ts';
import type { ControllerContext, RefusedPods, WorkloadController, WorkloadStatus } from './controller.ts';
import { DeletionOrder } from './deletion-order.ts';
import { templateOf } from './owned.ts';
import { OwnedPods } from './owned-pods.ts';
import { podFrom, withWebhookChanges, type Predecessor } from './templates.ts';

type Replicated = ReplicaSet | ReplicationController;

/** What the ReplicaSets of one Deployment share. */
export interface Siblings {
  has(pod: Pod): boolean;
  unreplaced: Pod[];
  predecessor: Predecessor | undefined;
}

/** Keeps the number of pods. A new template is only for the pods that it creates later. */
export class ReplicaSetController<W extends Replicated = Replicated> implements WorkloadController<W> {
  readonly waitsForPods = false;
  readonly pods: OwnedPods;
  workload: W;
  refused: RefusedPods[] = [];
  private readonly context: ControllerContext;
  private readonly isSibling: (pod: Pod) => boolean;
  private readonly predecessor: Predecessor | undefined;
  private model: PodObject | undefined = undefined;
  private order: DeletionOrder | undefined = undefined;

  constructor(context: ControllerContext, workload: W, pods: readonly Pod[], siblings?: Siblings) {
    this.context = context;
    this.workload = workload;
    this.pods = new OwnedPods(context.api, pods, siblings?.unreplaced);
    this.isSibling = (pod) => siblings?.has(pod) ?? this.pods.active.has(pod);
    const [pod, template] = [pods.at(-1), workload.spec.template];
    this.predecessor = pod && template ? { pod, template } : siblings?.predecessor;
    context.watchPodsOf(workload);
  }

  get replicas(): number {
    return this.workload.spec.replicas ?? 1;
  }

  workloadChanged(workload: W): void {
    if (workload.spec.template !== this.workload.spec.template) this.model = undefined;
    this.workload = workload;
  }

  podChanged(pod: Pod, change: 'evicted' | 'removed' | 'updated'): void {
    this.pods.changed(pod, change);
    this.siblingChanged(pod);
  }

  siblingChanged(pod: Pod): void {
    this.order?.changed(pod);
  }

  reconcile(): void {
    const { context, pods, workload } = this;
    const missing = this.replicas - pods.active.size;
    this.refused = [];
    if (missing > 0) {
      this.model ??= podFrom(
        workload,
        withWebhookChanges(templateOf(workload), this.predecessor),
        `${workload.metadata.name}-`,
      );
      const refused = pods.create(this.model, missing);
      if (refused) this.refused = [refused];
    } else if (missing < 0) {
      const doomed =
        this.replicas === 0
          ? [...pods.active]
          : (this.order ??= new DeletionOrder(context, pods.active, this.isSibling)).take(-missing);
      for (const pod of doomed) context.api.deleteOwnPod(pod);
    }
  }

  status(): WorkloadStatus {
    const { active, available, all } = this.pods;
    return { desired: this.replicas, updated: active.size, available: available.size, pods: all, hasOldPods: false };
  }
}
