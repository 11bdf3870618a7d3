import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { belongsToNode } from '../../cluster/workloads.ts';
import { replacementOf } from '../../controllers/replacement.ts';
import { lacksClaims } from '../gaps/cluster.ts';
import { lacksDeviceObjects } from '../gaps/devices.ts';

/** The pods on nodes that one of these schedulers would place again if they were replaced. */
export function movablePods(cluster: Cluster, schedulerNames: ReadonlySet<string>): Pod[] {
  return cluster.pods
    .values()
    .filter(
      (pod) =>
        pod.node &&
        !pod.node.isUnreachable &&
        !pod.isFinished &&
        !pod.isTerminating &&
        !belongsToNode(pod) &&
        schedulerNames.has(pod.schedulerName) &&
        !lacksClaims(cluster, pod) &&
        !lacksDeviceObjects(cluster, pod),
    );
}

/** Makes pods pending again under their own names and creation times, as if each were its own replacement. */
export function requeue(api: ClusterApi, pods: readonly Pod[]): void {
  for (const pod of pods) {
    const { specInfo } = pod.signature;
    // A resize under way and ephemeral claims end with the pod.
    if (pod.requests !== specInfo.requests || specInfo.storage.some(({ ephemeral }) => ephemeral)) {
      api.storePod(replacementOf(pod));
    } else {
      api.unbind(pod);
    }
  }
}
