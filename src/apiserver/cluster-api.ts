import { checkHeap } from '../base/memory.ts';
import { isHealthy } from '../cluster/budget-health.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Node } from '../cluster/node.ts';
import type { Pod } from '../cluster/pod.ts';
import { assumePod, type Reservation } from '../cluster/reservation.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { objectKey } from '../kube/objects/meta.ts';
import type { PodObject, PodStatus } from '../kube/objects/pod.ts';
import { formatTime } from '../kube/time.ts';
import { admitClaim, admitPod } from './admission.ts';
import { ephemeralClaims } from './ephemeral-claims.ts';
import type { BindingWatcher, ClusterEvent, EvictionCause, Watcher } from './events.ts';
import { dropDisabledFields } from './gated-fields.ts';
import { checkClaimBounds, limitRangesIn } from './limit-ranger.ts';
import { objectUsage, podUsage } from './quota-usage.ts';
import { Refusal } from './refusal.ts';
import { ResourceClaimController } from './resource-claims.ts';
import { QuotaUsage, usageOfPod } from './resource-quota.ts';

export interface Clock {
  /** Epoch milliseconds. */
  readonly now: number;
}

type OtherObject = Exclude<KubeObject, PodObject>;

/**
 * The simulated API server: the one path by which scenarios, controllers and schedulers change a cluster. It admits or
 * refuses each request, makes the change through the cluster's journal, and tells its watchers.
 *
 * An undo sends no events, so watchers do not outlive the transaction that they were made in. A binding that an
 * engine only tries out, and takes back before it answers, is made on the cluster directly.
 */
export class ClusterApi {
  readonly cluster: Cluster;
  readonly clock: Clock;
  readonly quotas: QuotaUsage;
  readonly claims: ResourceClaimController = new ResourceClaimController(this);
  /** An admission policy that changes or refuses each new pod, after the admission plugins. */
  mutatePod: ((pod: PodObject) => PodObject | Refusal) | undefined = undefined;
  private readonly watchers: Watcher[] = [];
  private readonly bindingWatchers: BindingWatcher[] = [];

  /** A caller that evicts nothing needs no clock. `quotas` may be those that earlier ones on this cluster have kept. */
  constructor(cluster: Cluster, clock: Clock = { now: 0 }, quotas = new QuotaUsage(cluster)) {
    this.cluster = cluster;
    this.clock = clock;
    this.quotas = quotas;
  }

  /** Watchers are called in the order in which they were added. */
  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  watchBindings(watcher: BindingWatcher): void {
    this.bindingWatchers.push(watcher);
  }

  /** Creates an object, or replaces the one of its name. Only a new one can be refused. */
  apply(object: OtherObject): Refusal | undefined {
    checkHeap();
    const after = object.kind === 'PersistentVolumeClaim' ? admitClaim(object, this.cluster.objects) : object;
    const before = this.stored(object);
    const refusal = before ? undefined : this.admitObject(after);
    if (refusal) return refusal;
    if (after.kind === 'ResourceQuota') this.quotas.recount();
    this.cluster.set(after);
    this.emit({ type: 'object', before, after });
    return undefined;
  }

  delete(object: OtherObject): void {
    const before = this.stored(object);
    if (!before) return;
    const { namespace } = object.metadata;
    if (this.quotas.hasQuotas(namespace)) this.quotas.charge(namespace, objectUsage(before, this.cluster), -1n);
    this.cluster.delete(object.kind, objectKey(object.metadata));
    this.emit({ type: 'object', before, after: undefined });
  }

  /** Creates a pod with the claims of its generic ephemeral volumes. A pod of the same name is removed first. */
  createPod(object: PodObject, replaces?: Pod): Pod | Refusal {
    const { cluster, quotas } = this;
    const kept = dropDisabledFields(object, cluster.features);
    const completed = kept instanceof Refusal ? kept : admitPod(cluster, kept);
    const admitted = completed instanceof Refusal ? completed : (this.mutatePod?.(completed) ?? completed);
    if (admitted instanceof Refusal) return admitted;
    const { namespace } = admitted.metadata;
    if (quotas.hasQuotas(namespace)) {
      const namesake = cluster.pod(objectKey(admitted.metadata));
      this.releaseQuota(namesake);
      const refusal = quotas.check(namespace, podUsage(admitted.spec), admitted.spec);
      if (namesake) quotas.charge(namespace, usageOfPod(namesake), 1n);
      if (refusal) return refusal;
    }
    return this.storePod(admitted, replaces);
  }

  /** `createPod` without admission, for a pod that stands for one that the cluster has admitted already. */
  storePod(object: PodObject, replaces?: Pod): Pod {
    checkHeap();
    const { cluster, quotas } = this;
    // If a claim is refused, the pod waits for it.
    for (const claim of ephemeralClaims(object)) this.apply(claim);

    const { namespace } = object.metadata;
    const namesake = cluster.pod(objectKey(object.metadata));
    const removal = namesake && this.removalOf(namesake);
    if (namesake) this.claims.release(namesake);
    this.releaseQuota(namesake);
    if (quotas.hasQuotas(namespace)) quotas.charge(namespace, podUsage(object.spec), 1n);
    // Looking a signature up costs more than all the rest.
    const isReplica =
      replaces?.spec === object.spec &&
      replaces.labels === object.metadata.labels &&
      replaces.signature.owners === object.metadata.ownerReferences &&
      cluster.journal.isOpen;
    const pod = cluster.addPod(object, isReplica ? replaces.signature : undefined);
    if (removal) this.emit(removal);
    this.emit({ type: 'pod-created', pod, wasHealthy: false, replaces });
    this.claims.create(pod);
    return pod;
  }

  /** As the real one does, it takes the scheduler's word that the pod fits. */
  bind(pod: Pod, node: Node, reservations: readonly Reservation[]): Refusal | undefined {
    checkHeap();
    if (!pod.isPending) return new Refusal('Conflict', `${pod.key} is not waiting for a node`);
    for (const watcher of this.bindingWatchers) watcher(pod, node, reservations);
    // The claim for a pod's extended resources is made by its scheduler.
    if (reservations.length > 0 && this.quotas.hasQuotas(pod.namespace)) {
      for (const object of reservations.flatMap(({ objects }) => objects))
        if (object.kind === 'ResourceClaim' && !this.stored(object))
          this.quotas.charge(pod.namespace, objectUsage(object, this.cluster), 1n);
    }
    assumePod(this.cluster, pod, node, reservations);
    this.emit({ type: 'pod-bound', pod, wasHealthy: false, node });
    return undefined;
  }

  /** Takes a pod off its node and makes it pending. No real request does this: it stands for a pod's re-creation. */
  unbind(pod: Pod): void {
    this.updatePod(pod, () => {
      this.cluster.unbind(pod);
      this.cluster.setStatus(pod, PENDING);
    });
    this.claims.release(pod);
    this.claims.create(pod);
  }

  nominate(pod: Pod, node: Node | undefined): void {
    if (pod.nominatedNode !== node) this.updatePod(pod, () => this.cluster.nominate(pod, node));
  }

  /** For a status that neither finishes the pod nor resizes it. */
  setStatus(pod: Pod, status: PodStatus): void {
    this.updatePod(pod, () => this.cluster.setStatus(pod, status));
  }

  /** The Eviction API, which refuses what a disruption budget does not allow. */
  evict(pod: Pod, cause: EvictionCause): Refusal | undefined {
    const refusal = this.cluster.budgets.requestEviction(pod);
    if (refusal !== undefined) return new Refusal('DisruptionBudget', refusal);
    this.terminate(pod, cause);
    return undefined;
  }

  /** A plain deletion, as preemption uses. No budget can refuse it, though it uses up their allowance. */
  deletePod(pod: Pod, cause: EvictionCause): void {
    this.cluster.budgets.spend(pod);
    this.terminate(pod, cause);
  }

  /** A deletion by the pod's own controller, which is no eviction. A pod on no node goes at once. */
  deleteOwnPod(pod: Pod): void {
    if (!pod.node) return this.removePod(pod);
    const wasHealthy = isHealthy(pod);
    this.startTermination(pod);
    this.emit({ type: 'pod-deleted', pod, wasHealthy });
  }

  /** Ends a pod at once, as its kubelet does when the containers have stopped. */
  removePod(pod: Pod): void {
    if (this.cluster.pod(pod.key) !== pod) return;
    const removal = this.removalOf(pod);
    this.releaseQuota(pod);
    this.cluster.removePod(pod);
    this.emit(removal);
    this.claims.release(pod);
  }

  private terminate(pod: Pod, cause: EvictionCause): void {
    const [wasHealthy, wasTerminating] = [isHealthy(pod), pod.isTerminating];
    if (!wasTerminating) this.startTermination(pod);
    this.emit({ type: 'pod-evicted', pod, wasHealthy, cause, wasTerminating });
  }

  private startTermination(pod: Pod): void {
    checkHeap();
    if (pod.node?.isUnreachable && this.quotas.hasQuotas(pod.namespace)) {
      this.releaseQuota(pod);
      this.quotas.charge(pod.namespace, usageOfPod(pod, true), 1n);
    }
    this.cluster.terminate(pod, formatTime(this.clock.now));
  }

  private releaseQuota(pod: Pod | undefined): void {
    if (pod && this.quotas.hasQuotas(pod.namespace)) this.quotas.charge(pod.namespace, usageOfPod(pod), -1n);
  }

  /** Charges the quotas if it does not refuse. */
  private admitObject(object: KubeObject): Refusal | undefined {
    const { namespace } = object.metadata;
    const outOfBounds =
      object.kind === 'PersistentVolumeClaim' &&
      checkClaimBounds(object, limitRangesIn(this.cluster.objects, namespace));
    if (outOfBounds) return outOfBounds;
    if (!this.quotas.hasQuotas(namespace) || object.kind === 'ResourceQuota') return undefined;
    const usage = objectUsage(object, this.cluster);
    const refusal = this.quotas.check(namespace, usage);
    if (!refusal) this.quotas.charge(namespace, usage, 1n);
    return refusal;
  }

  private updatePod(pod: Pod, change: () => void): void {
    const wasHealthy = isHealthy(pod);
    change();
    this.emit({ type: 'pod-updated', pod, wasHealthy });
  }

  private removalOf(pod: Pod): ClusterEvent {
    return { type: 'pod-removed', pod, wasHealthy: isHealthy(pod), node: pod.node };
  }

  private stored({ kind, metadata }: OtherObject): KubeObject | undefined {
    const { cluster } = this;
    return kind === 'Node' ? cluster.nodeObject(metadata.name) : cluster.objects.get(kind, objectKey(metadata));
  }

  private emit(event: ClusterEvent): void {
    for (const watcher of this.watchers) watcher(event);
  }
}

const PENDING: PodStatus = { phase: 'Pending' };
