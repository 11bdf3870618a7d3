// Finds the PodGroup of a pod, or builds the one that Volcano's controller would create for it.
import type { ObjectStore } from '../../cluster/object-store.ts';
import type { Pod } from '../../cluster/pod.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { Kind } from '../../kube/objects/kinds.ts';
import { apiVersionOf, RESOURCES } from '../../kube/objects/resources.ts';
import { GROUP_ANNOTATION, QUEUE_ANNOTATION, type PodGroup } from '../../kube/objects/volcano.ts';
import { formatTime } from '../../kube/time.ts';
import type { Behaviour } from './behaviour.ts';

const MIN_MEMBER_ANNOTATION = 'scheduling.volcano.sh/group-min-member';
const TOPOLOGY_MODE_ANNOTATION = 'volcano.sh/network-topology-mode';
const TOPOLOGY_TIER_ANNOTATION = 'volcano.sh/network-topology-highest-tier';

/** The pods of one owner share a group. */
function implicitName({ controller, uid, name }: Pod): string {
  return `podgroup-${controller ? (controller.uid ?? controller.name) : (uid ?? name)}`;
}

/** `namespace/name` of the group that the pod names, or else of the one that would be made for it. */
export function groupKeyOf(pod: Pod): string {
  return `${pod.namespace}/${pod.annotations?.[GROUP_ANNOTATION] || implicitName(pod)}`;
}

/** The group that Volcano's controller makes for a pod that names none, from the annotations of the pod and its workload. */
export function implicitGroup(objects: ObjectStore, pod: Pod, { readsMinMemberAnnotation }: Behaviour): PodGroup {
  const [kind = '', key = ''] = pod.controller ? workloadOf(objects, pod).split(' ') : [];
  const annotations = { ...objects.get(kind as Kind, key)?.metadata.annotations, ...pod.annotations };
  const minMember =
    readsMinMemberAnnotation && /^\d{1,9}$/.test(annotations[MIN_MEMBER_ANNOTATION] ?? '')
      ? Number(annotations[MIN_MEMBER_ANNOTATION])
      : 1;
  const [mode, tier] = [annotations[TOPOLOGY_MODE_ANNOTATION], annotations[TOPOLOGY_TIER_ANNOTATION]];
  const creationTimestamp = Number.isFinite(pod.created) ? formatTime(pod.created) : undefined;
  return {
    apiVersion: apiVersionOf(RESOURCES.PodGroup),
    kind: 'PodGroup',
    metadata: { name: implicitName(pod), namespace: pod.namespace, annotations, creationTimestamp },
    spec: {
      minMember: Math.max(1, minMember),
      queue: annotations[QUEUE_ANNOTATION],
      priorityClassName: pod.spec.priorityClassName,
      networkTopology:
        mode || tier
          ? { mode: mode?.toLowerCase(), highestTierAllowed: /^\d{1,9}$/.test(tier ?? '') ? Number(tier) : undefined }
          : undefined,
    },
    status: { phase: 'Inqueue' },
  };
}
