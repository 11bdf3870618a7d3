// Matches volcano-pod-mutation-policy, in installer/helm/chart/volcano/policy/pods-mutating.yaml in Volcano.
import type { PodObject, Toleration } from '../kube/objects/pod.ts';
import { Refusal } from './refusal.ts';

const NODE_GROUP = 'volcano.sh/node-group';
const TOLERATION: Toleration = { key: NODE_GROUP, operator: 'Equal', value: 'compute', effect: 'NoSchedule' };

/** A new pod as the policy leaves it. A copy of one that it has changed gets no second toleration. */
export function applyVolcanoPodPolicy(pod: PodObject): PodObject | Refusal {
  const { metadata, spec } = pod;
  const group = metadata.annotations?.['volcano.sh/resource-group'];
  if (group === undefined && metadata.namespace === 'volcano-system')
    return { ...pod, spec: { ...spec, schedulerName: 'volcano' } };
  if (group !== 'default') return pod;
  // The empty nodeSelector that one of its patches adds is gone before the next one needs it.
  if (!spec.nodeSelector)
    return new Refusal(
      'Invalid',
      'volcano-pod-mutation-policy fails on a pod of its resource group with no nodeSelector',
    );
  const { tolerations = [] } = spec;
  const isTolerated = tolerations.some(
    ({ key, value, effect }) => key === NODE_GROUP && value === TOLERATION.value && effect === TOLERATION.effect,
  );
  return {
    ...pod,
    spec: {
      ...spec,
      schedulerName: 'volcano',
      nodeSelector: { ...spec.nodeSelector, [NODE_GROUP]: 'compute' },
      tolerations: isTolerated ? tolerations : [...tolerations, TOLERATION],
    },
  };
}
