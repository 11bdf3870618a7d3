import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import { getOrCreate, tally } from '../../base/collections.ts';
import { isHealthy } from '../../cluster/budget-health.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodSignature } from '../../cluster/pod-signature.ts';
import { workloadOf } from '../../cluster/workloads.ts';

/** Follows, for each workload, how many more or fewer of its pods are available than at the start. */
export class AvailabilityLog {
  private readonly api: ClusterApi;
  /** By a pod that stands for all of its signature. Naming the workloads can then wait until someone asks. */
  private readonly changes = new Map<Pod, number>();
  private readonly firstOf = new Map<PodSignature, Pod>();

  constructor(api: ClusterApi) {
    this.api = api;
    api.watch((event) => {
      if (event.type === 'object' || event.pod.isFinished) return;
      const { pod } = event;
      const change = Number(isHealthy(pod)) - Number(event.wasHealthy);
      // Annotations, which name a bare pod's group, are no part of its signature.
      const isAlike = pod.controller !== undefined || pod.annotations === undefined;
      if (change !== 0)
        tally(this.changes, isAlike ? getOrCreate(this.firstOf, pod.signature, () => pod) : pod, change);
    });
  }

  byWorkload(): Map<string, number> {
    const changes = new Map<string, number>();
    for (const [pod, change] of this.changes) tally(changes, workloadOf(this.api.cluster.objects, pod), change);
    return changes;
  }
}
