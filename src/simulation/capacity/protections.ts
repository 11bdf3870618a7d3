// Matches cluster-autoscaler/simulator/drainability/rules in Cluster Autoscaler, and pkg/utils/pod/scheduling.go in Karpenter.
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { belongsToNode } from '../../cluster/workloads.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import { SCALE_DOWN_ANNOTATIONS } from '../../kube/objects/node.ts';

const { safeToEvict, scaleDownDisabled, doNotDisrupt, doNotEvict, doNotConsolidate } = SCALE_DOWN_ANNOTATIONS;
const CONTROL_PLANE_LABELS = ['node-role.kubernetes.io/control-plane', 'node-role.kubernetes.io/master'];

export function isSafeToEvict({ annotations }: Pod): boolean {
  return annotations?.[safeToEvict] === 'true';
}

/** Why the node must not be removed, wherever its pods could go. `now` is in epoch milliseconds. */
export function protectionOf(node: Node, now: number): string | undefined {
  if (CONTROL_PLANE_LABELS.some((key) => node.label(key) !== undefined)) return 'it is a control-plane node';
  const { annotations } = node.object!.metadata;
  const own = [scaleDownDisabled, doNotDisrupt, doNotConsolidate].find((key) => annotations?.[key] === 'true');
  if (own) return `it has the annotation ${own}: true`;
  for (const pod of node.pods) {
    const key = pod.isTerminating ? undefined : protectingAnnotation(pod, now);
    if (key) return `${pod.key} has the annotation ${key}: ${pod.annotations![key]}`;
  }
  return lossOf(node);
}

/** Set if a drain would delete a pod for good. */
export function lossOf({ pods }: Node): string | undefined {
  const bare = pods.find((pod) => !pod.controller && !pod.isMirror && !pod.isTerminating && !isSafeToEvict(pod));
  return bare && `${bare.key} has no controller to replace it`;
}

/** Karpenter heeds a DaemonSet's pod, and Cluster Autoscaler does not. */
function protectingAnnotation(pod: Pod, now: number): string | undefined {
  const { annotations = {} } = pod;
  if (['false', 'on-completion'].includes(annotations[safeToEvict] ?? '') && !belongsToNode(pod)) return safeToEvict;
  const lastsMs = parseDurationMs(annotations[doNotDisrupt] ?? '') ?? 0;
  if (lastsMs > 0 && pod.started + lastsMs > now) return doNotDisrupt;
  return [doNotDisrupt, doNotEvict].find((key) => annotations[key] === 'true');
}
