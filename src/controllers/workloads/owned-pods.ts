import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import { Refusal } from '../../apiserver/refusal.ts';
import { isHealthy } from '../../cluster/budget-health.ts';
import type { Pod } from '../../cluster/pod.ts';
import { generatedName, generatedUid } from '../../kube/names.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import { refusedPods, type RefusedPods } from './controller.ts';

/** The unfinished pods of one owner, by state, and the making of more. */
export class OwnedPods {
  readonly active = new Set<Pod>();
  /** Those of `active` that are ready. */
  readonly available = new Set<Pod>();
  readonly terminating = new Set<Pod>();
  private readonly api: ClusterApi;
  /** Evicted pods that nothing has made up for yet. The ReplicaSets of a Deployment share one list. */
  private readonly unreplaced: Pod[];
  private serial = 0;

  constructor(api: ClusterApi, pods: Iterable<Pod>, unreplaced: Pod[] = []) {
    this.api = api;
    this.unreplaced = unreplaced;
    for (const pod of pods) this.changed(pod, 'updated');
  }

  get all(): Pod[] {
    return [...this.active, ...this.terminating];
  }

  changed(pod: Pod, change: 'evicted' | 'removed' | 'updated'): void {
    const isThere = change !== 'removed' && !pod.isFinished;
    const put = (set: Set<Pod>, belongs: boolean): unknown => (isThere && belongs ? set.add(pod) : set.delete(pod));
    put(this.active, !pod.isTerminating);
    put(this.available, isHealthy(pod));
    put(this.terminating, pod.isTerminating);
    if (change === 'evicted') this.unreplaced.push(pod);
  }

  /** Creates pods that are `model` but for their names, until `count` are made or one is refused. */
  create(model: PodObject, count: number): RefusedPods | undefined {
    const { name: prefix, namespace } = model.metadata;
    for (let left = count; left > 0; left--) {
      const name = this.unusedName(namespace, prefix);
      const metadata = { ...model.metadata, name, uid: generatedUid(`Pod ${namespace}/${name}`) };
      const created = this.api.createPod({ ...model, metadata }, this.unreplaced[0]);
      if (created instanceof Refusal) return refusedPods(model.metadata, left, created, this.serial);
      this.serial++;
      this.unreplaced.shift();
    }
    return undefined;
  }

  private unusedName(namespace: string | undefined, prefix: string): string {
    for (; ; this.serial++) {
      const name = generatedName(prefix, this.serial);
      if (!this.api.cluster.pod(`${namespace}/${name}`)) return name;
    }
  }
}
