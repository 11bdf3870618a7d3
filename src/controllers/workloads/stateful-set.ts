// Matches pkg/controller/statefulset/stateful_set_control.go in Kubernetes.
import { create } from '../../apiserver/create.ts';
import { Refusal } from '../../apiserver/refusal.ts';
import { isHealthy } from '../../cluster/budget-health.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import { REVISION_HASH_LABEL, type StatefulSet } from '../../kube/objects/workloads.ts';
import type { ControllerContext, RefusedPods, WorkloadController, WorkloadStatus } from './controller.ts';
import { templateOf } from './owned.ts';
import { Revisions } from './revisions.ts';
import { strategyOf } from './strategy.ts';
import { podFrom, withWebhookChanges } from './templates.ts';

export class StatefulSetController implements WorkloadController<StatefulSet> {
  refused: RefusedPods[] = [];
  private readonly context: ControllerContext;
  private readonly revisions: Revisions;
  /** What the ordinals below the partition get. */
  private readonly heldTemplate: PodTemplateSpec;
  private readonly pods = new Map<number, Pod>();
  /** The last pod of each ordinal that has none now. */
  private readonly gone = new Map<number, Pod>();
  private readonly evicted = new Set<Pod>();
  private set: StatefulSet;
  /** The wanted ordinals whose pod is missing or not ready. */
  private unavailable = new Set<number>();
  /** The ordinals that have a pod and are not wanted, the highest last. */
  private condemned: number[] = [];
  /** The highest ordinal that may have an old template. */
  private nextToUpdate = -1;

  constructor(context: ControllerContext, set: StatefulSet, pods: readonly Pod[]) {
    this.context = context;
    this.set = set;
    this.revisions = new Revisions(context.api, set, pods);
    // The status lags behind the pods, and a simulation's saved state does not renew it.
    const isRolledOut = pods.length > 0 && pods.every((pod) => this.revisions.isOf(pod, templateOf(set)));
    const current = isRolledOut ? undefined : this.revisions.templateWith(set.status?.currentRevision ?? '');
    this.heldTemplate = current ?? templateOf(set);
    for (const pod of pods) if (ordinalOf(pod) >= 0) this.pods.set(ordinalOf(pod), pod);
    this.workloadChanged(set);
    context.watchPodsOf(set);
  }

  get waitsForPods(): boolean {
    const isMissingOne = this.pods.size - this.condemned.length < this.end - this.start;
    return isMissingOne || this.condemned.length > 0 || this.nextToUpdate >= this.firstToUpdate;
  }

  workloadChanged(set: StatefulSet): void {
    this.set = set;
    const wanted = Array.from({ length: this.end - this.start }, (_, index) => this.start + index);
    this.unavailable = new Set(wanted.filter((ordinal) => !this.isAvailable(ordinal)));
    this.condemned = [...this.pods.keys()].filter((ordinal) => !this.wants(ordinal)).sort((a, b) => a - b);
    this.nextToUpdate = wanted.findLast((ordinal) => this.isOutdated(ordinal)) ?? -1;
  }

  podChanged(pod: Pod, change: 'evicted' | 'removed' | 'updated'): void {
    const ordinal = ordinalOf(pod);
    if (change === 'evicted') this.evicted.add(pod);
    if (change !== 'removed') this.pods.set(ordinal, pod);
    else if (this.pods.delete(ordinal)) this.gone.set(ordinal, pod);
    if (this.wants(ordinal) && !this.isAvailable(ordinal)) this.unavailable.add(ordinal);
    else this.unavailable.delete(ordinal);
  }

  reconcile(): void {
    const isOrdered = this.set.spec.podManagementPolicy !== 'Parallel';
    this.refused = [];
    // As other controllers do, it makes up for an eviction in the same round.
    for (const pod of this.evicted) if (!pod.node?.isUnreachable) this.context.api.removePod(pod);
    if (!this.createMissing(isOrdered) || !this.deleteCondemned(isOrdered)) return;
    this.update();
  }

  status(): WorkloadStatus {
    const pods = [...this.pods.values()].filter(({ isFinished }) => !isFinished);
    const template = templateOf(this.set);
    const { type, partition } = strategyOf(this.set);
    const heldByPartition = partition > 0 ? `its partition holds back the first ${partition} ordinals` : undefined;
    return {
      desired: this.end - this.start,
      updated: pods.filter((pod) => !pod.isTerminating && this.revisions.isOf(pod, template)).length,
      available: pods.filter(isHealthy).length,
      pods,
      hasOldPods: this.condemned.some((ordinal) => this.pods.has(ordinal)),
      heldBy:
        type === 'OnDelete' ? 'its strategy is OnDelete, so old pods stay until they are deleted' : heldByPartition,
      waiting: this.waitsForPods
        ? 'the StatefulSet waits for that before it creates or updates another pod'
        : undefined,
    };
  }

  private get start(): number {
    return this.set.spec.ordinals?.start ?? 0;
  }

  private get end(): number {
    return this.start + (this.set.spec.replicas ?? 1);
  }

  private get firstToUpdate(): number {
    const { type, partition } = strategyOf(this.set);
    return type === 'OnDelete' ? Infinity : this.start + partition;
  }

  private wants(ordinal: number): boolean {
    return ordinal >= this.start && ordinal < this.end;
  }

  private isAvailable(ordinal: number): boolean {
    const pod = this.pods.get(ordinal);
    return pod !== undefined && !pod.isFinished && isHealthy(pod);
  }

  private isOutdated(ordinal: number): boolean {
    const pod = this.pods.get(ordinal);
    return pod !== undefined && !this.revisions.isOf(pod, templateOf(this.set));
  }

  /** Gives false if nothing else may happen yet. In order, nothing comes after a pod that is not ready. */
  private createMissing(isOrdered: boolean): boolean {
    let lowest = Infinity;
    for (const ordinal of this.unavailable) lowest = Math.min(lowest, ordinal);
    if (lowest === Infinity) return true;
    for (const ordinal of isOrdered ? [lowest] : [...this.unavailable].sort((a, b) => a - b)) {
      const pod = this.pods.get(ordinal);
      if (pod?.isFinished) this.context.api.removePod(pod);
      const refusal = this.pods.has(ordinal) ? undefined : this.createPod(ordinal);
      if (!refusal) continue;
      const { namespace, name } = this.set.metadata;
      const missing = [...this.unavailable].filter((each) => !this.pods.has(each)).sort((a, b) => a - b);
      this.refused = [{ pods: missing.map((each) => `${namespace}/${name}-${each}`), refusal }];
      return false;
    }
    return !isOrdered;
  }

  /** Likewise. In order, one pod goes at a time, and one that is not ready only if no lower one is like it. */
  private deleteCondemned(isOrdered: boolean): boolean {
    const { condemned, pods } = this;
    while (condemned.length > 0 && !pods.has(condemned.at(-1)!)) condemned.pop();
    for (const ordinal of isOrdered ? condemned.slice(-1) : condemned) {
      const pod = pods.get(ordinal);
      if (!pod || pod.isTerminating) continue;
      const isFirstUnavailable = (): boolean => condemned.find((each) => !this.isAvailable(each)) === ordinal;
      if (!isOrdered || this.isAvailable(ordinal) || isFirstUnavailable()) this.context.api.deleteOwnPod(pod);
    }
    return !isOrdered || condemned.length === 0;
  }

  /** Deletes the highest old pod, once all above it are ready. */
  private update(): void {
    while (this.nextToUpdate >= this.start && !this.isOutdated(this.nextToUpdate)) this.nextToUpdate--;
    const ordinal = this.nextToUpdate;
    if (ordinal < this.firstToUpdate || [...this.unavailable].some((each) => each > ordinal)) return;
    const pod = this.pods.get(ordinal)!;
    if (!pod.isTerminating) this.context.api.deleteOwnPod(pod);
  }

  /** With its claims, unless an earlier pod of the ordinal left them. */
  private createPod(ordinal: number): Refusal | undefined {
    const { api } = this.context;
    const { set, revisions } = this;
    const { namespace } = set.metadata;
    const name = `${set.metadata.name}-${ordinal}`;
    const claimed = [];
    for (const { metadata, spec } of set.spec.volumeClaimTemplates ?? []) {
      const claimName = `${metadata!.name}-${name}`;
      claimed.push({ name: metadata!.name!, persistentVolumeClaim: { claimName } });
      if (api.cluster.objects.get('PersistentVolumeClaim', `${namespace}/${claimName}`)) continue;
      const labels = { ...metadata?.labels, ...set.spec.selector?.matchLabels };
      const refusal = api.apply(
        create('PersistentVolumeClaim', { ...metadata, name: claimName, namespace, labels }, spec),
      );
      if (refusal) return refusal;
    }

    const wanted = ordinal < this.start + strategyOf(set).partition ? this.heldTemplate : templateOf(set);
    const earlier = this.gone.get(ordinal);
    const template = withWebhookChanges(wanted, revisions.predecessorFor(wanted, earlier));
    const claimNames = new Set(claimed.map((volume) => volume.name));
    const volumes = [...claimed, ...(template.spec.volumes ?? []).filter((volume) => !claimNames.has(volume.name))];
    const identity = {
      'apps.kubernetes.io/pod-index': String(ordinal),
      [REVISION_HASH_LABEL]: revisions.labelFor(wanted),
      'statefulset.kubernetes.io/pod-name': name,
    };
    const replaces = earlier && this.evicted.has(earlier) ? earlier : undefined;
    const created = api.createPod(podFrom(set, template, name, identity, { volumes }), replaces);
    if (created instanceof Refusal) return created;
    if (earlier) this.evicted.delete(earlier);
    return undefined;
  }
}

/** Negative for a pod whose name does not end in one. */
export function ordinalOf({ name }: Pod): number {
  return Number(/-(\d+)$/.exec(name)?.[1] ?? -1);
}
