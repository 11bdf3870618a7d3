// Checks around one eviction request: whether the decision still holds, and whether a failed request took effect.
import { isDeepStrictEqual } from 'node:util';
import type { ProposedEviction } from '../../engine/descheduler/pod-evictor.ts';
import type { Refusal } from '../../engine/descheduler/refusal.ts';
import type { ObjectLookup } from '../../kube/objects/kinds.ts';
import { ApiError, ConnectionError } from '../client/errors.ts';

/** The faults that the API server answers with a 500 before it has touched the pod. */
const BEFORE_THE_WRITE = /webhook|more than one PodDisruptionBudget/;

/** Refuses the eviction if the pod or its node has changed. A rate-limited cycle can last for minutes. */
export function changeSince(
  { pod, node }: Pick<ProposedEviction, 'pod' | 'node'>,
  watched: ObjectLookup,
): Refusal | undefined {
  const [podNow, nodeNow] = [watched.get('Pod', pod.key), watched.get('Node', node.name)];
  if (podNow && !isDeepStrictEqual(labelsAndAnnotations(pod), labelsAndAnnotations(podNow.metadata)))
    return changed('its labels or annotations');
  const labelsAndTaints = (object: typeof nodeNow): unknown => [
    object?.metadata.labels ?? {},
    object?.spec?.taints ?? [],
  ];
  if (nodeNow && !isDeepStrictEqual(labelsAndTaints(node.object), labelsAndTaints(nodeNow)))
    return changed("its node's labels or taints");
  return undefined;
}

/** Whether an eviction may have landed in spite of this error, as when etcd or a proxy timed out. */
export function mayHaveLanded(error: unknown): boolean {
  if (!(error instanceof ApiError)) return error instanceof ConnectionError;
  return error.code >= 500 && !BEFORE_THE_WRITE.test(error.status.message ?? '');
}

function labelsAndAnnotations({
  labels = {},
  annotations = {},
}: {
  labels?: object;
  annotations?: object | undefined;
}): unknown {
  return [labels, annotations];
}

function changed(what: string): Refusal {
  return { by: 'protection', rule: 'ChangedMidCycle', message: `${what} have changed since the cycle began` };
}
