// Matches pkg/controller/deployment in Kubernetes.
import { ownedBy, uidOf } from '../../apiserver/create.ts';
import type { Refusal } from '../../apiserver/refusal.ts';
import { groupBy, sumOf } from '../../base/collections.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import { TEMPLATE_HASH_LABEL, type Deployment, type ReplicaSet } from '../../kube/objects/workloads.ts';
import { compareTimes, formatTime, timeOf } from '../../kube/time.ts';
import {
  refusedPods,
  type ControllerContext,
  type RefusedPods,
  type WorkloadController,
  type WorkloadStatus,
} from './controller.ts';
import { replicaSetsOf } from './deployment-replica-sets.ts';
import { templateOf } from './owned.ts';
import { ReplicaSetController, type Siblings } from './replica-set.ts';
import { limitsOf, strategyOf } from './strategy.ts';
import { templateHash, templateId, templateOfPod } from './templates.ts';

type Revision = ReplicaSetController<ReplicaSet>;

/** Scales a Deployment's ReplicaSets, and runs their controllers. */
export class DeploymentController implements WorkloadController<Deployment> {
  private readonly context: ControllerContext;
  private readonly siblings: Siblings;
  /** The oldest first. Most that were scaled to 0 at the start are left out, as making one anew comes to the same. */
  private readonly revisions: Revision[];
  private deployment: Deployment;
  /** The ReplicaSet of the present template, if there is one yet. */
  private current: Revision | undefined;
  /** The replicas that the ReplicaSets were last scaled for, and the most pods that these allowed. */
  private scaledFor: { replicas: number; most: number };
  private refusal: Refusal | undefined = undefined;

  constructor(context: ControllerContext, deployment: Deployment, pods: readonly Pod[]) {
    this.context = context;
    this.deployment = deployment;
    this.scaledFor = { replicas: this.replicas, most: this.mostPods };
    this.siblings = { has: (pod) => this.revisionOf(pod) !== undefined, unreplaced: [], predecessor: undefined };
    const byOwner = groupBy(pods, ({ controller }) => controller!.name);
    const withPods = Array.from(byOwner.values(), (own) => this.replicaSetOf(own, byOwner.size === 1));
    const others = replicaSetsOf(context.api.cluster, deployment).filter(({ metadata }) => !byOwner.has(metadata.name));
    // One whose pods are refused takes up surge all the same, and a paused Deployment at 0 scales its latest.
    const inUse = [...withPods, ...others.filter(({ spec }) => spec.replicas)];
    this.revisions = (inUse.length > 0 ? inUse : others)
      .sort(({ metadata: a }, { metadata: b }) =>
        compareTimes(timeOf(a.creationTimestamp), timeOf(b.creationTimestamp)),
      )
      .map((each) => new ReplicaSetController(context, each, byOwner.get(each.metadata.name) ?? [], this.siblings));

    const latest = this.revisions.findLast((revision) => revision.pods.all.length > 0);
    this.siblings.predecessor = latest && { pod: latest.pods.all.at(-1)!, template: templateOf(latest.workload) };
    this.current = this.findCurrent();
  }

  get waitsForPods(): boolean {
    return this.old.some(({ replicas }) => replicas > 0);
  }

  get refused(): RefusedPods[] {
    const { refusal, deployment } = this;
    const { namespace, name } = deployment.metadata;
    const prefix = (): string => `${name}-${templateHash(templateOf(deployment))}-`;
    // A ReplicaSet that is refused keeps all of its pods from being created.
    const own = refusal ? [refusedPods({ namespace, name: prefix() }, this.replicas, refusal)] : [];
    return [...own, ...this.revisions.flatMap(({ refused }) => refused)];
  }

  workloadChanged(deployment: Deployment): void {
    this.deployment = deployment;
    this.current = this.findCurrent();
  }

  podChanged(pod: Pod, change: 'evicted' | 'removed' | 'updated'): void {
    const own = this.revisionOf(pod);
    for (const revision of this.revisions) {
      if (revision === own) revision.podChanged(pod, change);
      else revision.siblingChanged(pod);
    }
  }

  reconcile(): void {
    const { paused } = this.deployment.spec;
    if (paused || this.scaledFor.replicas !== this.replicas) this.scale();
    const isRecreate = strategyOf(this.deployment).type === 'Recreate';
    do for (const revision of this.revisions) revision.reconcile();
    while (!paused && (isRecreate ? this.recreate() : this.roll()));
  }

  status(): WorkloadStatus {
    const { revisions, current, old } = this;
    return {
      desired: this.replicas,
      updated: current?.pods.active.size ?? 0,
      available: sumOf(revisions, ({ pods }) => pods.available.size),
      pods: revisions.flatMap(({ pods }) => pods.all),
      hasOldPods: old.some(({ pods }) => pods.active.size > 0),
      heldBy: this.deployment.spec.paused ? 'it is paused' : undefined,
      waiting: this.deployment.spec.paused ? undefined : this.whyWaiting(),
    };
  }

  private whyWaiting(): string | undefined {
    const { deployment, replicas, old } = this;
    if (strategyOf(deployment).type === 'Recreate')
      return old.some(({ pods }) => pods.terminating.size > 0)
        ? 'Recreate waits until every old pod is gone'
        : undefined;
    const { unavailable } = limitsOf(deployment, replicas);
    return this.waitsForPods ? `no more old pods may go, as maxUnavailable comes to ${unavailable}` : undefined;
  }

  private get replicas(): number {
    return this.deployment.spec.replicas ?? 1;
  }

  private get mostPods(): number {
    return this.replicas && this.replicas + limitsOf(this.deployment, this.replicas).surge;
  }

  private get old(): Revision[] {
    return this.revisions.filter((revision) => revision !== this.current);
  }

  private get total(): number {
    return sumOf(this.revisions, ({ replicas }) => replicas);
  }

  /** A change of replicas comes before any change of template, and is shared out in proportion. */
  private scale(): void {
    const { replicas, current, mostPods, scaledFor } = this;
    this.scaledFor = { replicas, most: mostPods };
    const active = this.revisions.filter((revision) => revision.replicas > 0);
    const isSaturated = current?.replicas === replicas && current.pods.available.size === replicas;
    if (active.length <= 1) {
      const only = active[0] ?? (this.deployment.spec.paused ? (current ?? this.revisions.at(-1)) : undefined);
      if (only) this.resize(only, replicas);
    } else if (scaledFor.replicas === replicas && isSaturated) {
      for (const revision of this.old) this.resize(revision, 0);
    } else if (strategyOf(this.deployment).type === 'RollingUpdate') {
      let left = mostPods - this.total;
      const limit = left > 0 ? Math.min : Math.max;
      // The largest first. Among equals, the newest gains first and the oldest loses first.
      const order = (left > 0 ? active.toReversed() : active).sort((a, b) => b.replicas - a.replicas);
      const sizes = order.map(({ replicas: size }) => {
        const share = left && limit(Math.round((size * mostPods) / (scaledFor.most || this.total)) - size, left);
        left -= share;
        return size + share;
      });
      order.forEach((revision, at) => this.resize(revision, Math.max(0, sizes[at]! + (at === 0 ? left : 0))));
    }
  }

  /** One step of a rolling update. Gives false if it has to wait, or is done. */
  private roll(): boolean {
    const { replicas, total } = this;
    const current = this.current ?? this.createCurrent();
    if (!current) return false;
    const room = Math.max(0, this.mostPods - total);
    if (this.resize(current, Math.min(replicas, current.replicas + room))) return true;

    const leastAvailable = Math.max(0, replicas - limitsOf(this.deployment, replicas).unavailable);
    const unavailable = ({ replicas: wanted, pods }: Revision): number => Math.max(0, wanted - pods.available.size);
    let mayGo = total - leastAvailable - unavailable(current);
    if (mayGo <= 0) return false;
    // Old pods that are not available go first, or they would block the rollout for good.
    for (const revision of this.old) {
      const going = Math.min(mayGo, unavailable(revision));
      mayGo -= going;
      this.resize(revision, revision.replicas - going);
    }
    let spare = sumOf(this.revisions, ({ pods }) => pods.available.size) - leastAvailable;
    for (const revision of this.old) {
      const going = Math.max(0, Math.min(spare, revision.replicas));
      spare -= going;
      this.resize(revision, revision.replicas - going);
    }
    return this.total < total;
  }

  /** Nothing is created until every old pod is gone. */
  private recreate(): boolean {
    const { old } = this;
    if (old.filter((revision) => this.resize(revision, 0)).length > 0) return true;
    if (old.some(({ pods }) => pods.terminating.size > 0)) return false;
    const current = this.current ?? this.createCurrent();
    return current !== undefined && this.resize(current, this.replicas);
  }

  /** Gives false if it has that size already. */
  private resize(revision: Revision, replicas: number): boolean {
    if (revision.replicas === replicas) return false;
    revision.workloadChanged({ ...revision.workload, spec: { ...revision.workload.spec, replicas } });
    this.context.api.apply(revision.workload);
    return true;
  }

  private createCurrent(): Revision | undefined {
    const { context, deployment } = this;
    const template = templateOf(deployment);
    const hash = templateHash(template);
    const made = this.newReplicaSet(`${deployment.metadata.name}-${hash}`, hash, template, 0);
    const replicaSet = {
      ...made,
      metadata: { ...made.metadata, creationTimestamp: formatTime(context.api.clock.now) },
    };
    this.refusal = context.api.apply(replicaSet);
    if (this.refusal) return undefined;
    this.current = new ReplicaSetController(context, replicaSet, [], this.siblings);
    this.revisions.push(this.current);
    return this.current;
  }

  private findCurrent(): Revision | undefined {
    const wanted = templateId(templateOf(this.deployment));
    return this.revisions.findLast(({ workload }) => templateId(templateOf(workload)) === wanted);
  }

  private revisionOf({ controller, namespace }: Pod): Revision | undefined {
    if (controller?.kind !== 'ReplicaSet' || namespace !== this.deployment.metadata.namespace) return undefined;
    return this.revisions.find(({ workload }) => workload.metadata.name === controller.name);
  }

  /** The ReplicaSet of these pods. If the snapshot lacks it, the only one is taken to have the Deployment's template. */
  private replicaSetOf(pods: readonly Pod[], isOnly: boolean): ReplicaSet {
    const pod = pods.at(-1)!;
    const { name, uid } = pod.controller!;
    const stored = this.context.api.cluster.objects.get('ReplicaSet', `${pod.namespace}/${name}`);
    if (stored?.spec.template && stored.spec.selector) return stored;
    const template = isOnly ? templateOf(this.deployment) : { ...templateOfPod(pod), digest: name };
    const active = pods.filter(({ isTerminating, isFinished }) => !isTerminating && !isFinished);
    const made = this.newReplicaSet(name, pod.labels[TEMPLATE_HASH_LABEL], template, active.length);
    return { ...made, metadata: { ...made.metadata, uid } };
  }

  private newReplicaSet(
    name: string,
    hash: string | undefined,
    template: PodTemplateSpec,
    replicas: number,
  ): ReplicaSet {
    const { deployment } = this;
    const { selector } = deployment.spec;
    const revision = hash === undefined ? undefined : { [TEMPLATE_HASH_LABEL]: hash };
    const labels = { ...template.metadata?.labels, ...revision };
    const metadata = { name, namespace: deployment.metadata.namespace };
    return {
      apiVersion: deployment.apiVersion,
      kind: 'ReplicaSet',
      metadata: {
        ...metadata,
        uid: uidOf({ kind: 'ReplicaSet', metadata }),
        labels,
        ownerReferences: ownedBy(deployment, uidOf(deployment)),
      },
      spec: {
        replicas,
        selector: { ...selector, matchLabels: { ...selector?.matchLabels, ...revision } },
        template: { ...template, metadata: { ...template.metadata, labels } },
      },
    };
  }
}
