// SchedulingGatesQueueAdmission: Volcano's webhook gates the pods that opt in, and the scheduler lifts the gate once their
// queue has room. So an autoscaler adds no node for a pod that only its queue holds back.
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { QUEUE_GATE_FEATURE } from '../../kube/objects/volcano.ts';
import { behaviourOf } from './behaviour.ts';

/** The name of the scheduling gate, and of the annotation that opts in. */
export const QUEUE_GATE = 'scheduling.volcano.sh/queue-allocation-gate';

export function liftsQueueGates({ release, featureGates }: ResolvedVolcano): boolean {
  return (featureGates[QUEUE_GATE_FEATURE] ?? featureGates['AllAlpha']) === true && behaviourOf(release).hasQueueGate;
}

export function optsInToQueueGate({ annotations }: Pod): boolean {
  return annotations?.[QUEUE_GATE] === 'true';
}

export function hasQueueGate({ spec }: Pod): boolean {
  return spec.schedulingGates?.some(({ name }) => name === QUEUE_GATE) ?? false;
}
