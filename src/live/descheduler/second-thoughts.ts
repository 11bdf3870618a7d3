// What a cycle cannot know when it decides: that the cluster has moved on, or whether a request took effect.
import { isDeepStrictEqual } from 'node:util';
import type { Eviction } from '../../engine/descheduler/evictor.ts';
import type { Refusal } from '../../engine/descheduler/refusal.ts';
import type { ObjectLookup } from '../../kube/objects/kinds.ts';
import { ApiError, ConnectionError } from '../client/errors.ts';

/** The faults that the API server answers with a 500 before it has touched the pod. */
const BEFORE_THE_WRITE = /webhook|more than one PodDisruptionBudget/;

/** A rate-limited cycle can last minutes, in which a taint may be taken back or a pod protected. */
export function changeSince({ pod, node }: Pick<Eviction, 'pod' | 'node'>, watched: ObjectLookup): Refusal | undefined {
  const [podNow, nodeNow] = [watched.get('Pod', pod.key), watched.get('Node', node.name)];
  if (podNow && !isDeepStrictEqual(marksOf(pod), marksOf(podNow.metadata))) return changed('its labels or annotations');
  const placeOf = (object: typeof nodeNow): unknown => [object?.metadata.labels ?? {}, object?.spec?.taints ?? []];
  if (nodeNow && !isDeepStrictEqual(placeOf(node.object), placeOf(nodeNow)))
    return changed("its node's labels or taints");
  return undefined;
}

/** Whether an eviction may have landed in spite of this error, as when etcd or a proxy timed out. */
export function mayHaveLanded(error: unknown): boolean {
  if (!(error instanceof ApiError)) return error instanceof ConnectionError;
  return error.code >= 500 && !BEFORE_THE_WRITE.test(error.status.message ?? '');
}

function marksOf({ labels = {}, annotations = {} }: { labels?: object; annotations?: object | undefined }): unknown {
  return [labels, annotations];
}

function changed(what: string): Refusal {
  return { by: 'protection', rule: 'ChangedMidCycle', message: `${what} have changed since the cycle began` };
}
