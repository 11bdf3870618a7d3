// Matches pkg/apis/core/v1/helper/qos/qos.go in Kubernetes.
import type { Pod } from '../../cluster/pod.ts';
import { nanosOf } from '../../kube/quantity.ts';

/** From the first to be evicted to the last. */
export const QOS_CLASSES = ['BestEffort', 'Burstable', 'Guaranteed'];

/** A pod that no API server has stored has no class in its status. */
export function qosClassOf({ status, spec }: Pod): string {
  if (status.qosClass) return status.qosClass;
  const pairs = [...spec.containers, ...(spec.initContainers ?? [])].flatMap(({ resources }) =>
    ['cpu', 'memory'].map(
      (name) => [nanosOf(resources?.requests?.[name]), nanosOf(resources?.limits?.[name])] as const,
    ),
  );
  if (pairs.every(([request, limit]) => request + limit === 0n)) return 'BestEffort';
  return pairs.every(([request, limit]) => limit > 0n && request === limit) ? 'Guaranteed' : 'Burstable';
}
