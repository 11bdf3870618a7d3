import { listAt } from '../../values.ts';
import { runtimeOf, SCHEDULER_TYPE, versionAt } from '../places.ts';
import { extraArgsAt, gatesAt } from '../scheduler-flags.ts';
import type { Wrapper } from '../wrapper.ts';

const FIELDS = { profiles: ['kube_scheduler_profiles'], extenders: ['kube_scheduler_extenders'] };

/** The inventory variables from which Kubespray writes the scheduler's config. */
export const KUBESPRAY: Wrapper = {
  marker: /^[ \t]*kube_(scheduler_(profiles|extenders|feature_gates)|kubeadm_scheduler_extra_args):/m,
  open(place) {
    const hasConfig = Object.values(FIELDS).some((field) => listAt(place.value, field).length > 0);
    const args = [
      ...gatesAt(place, ['kube_scheduler_feature_gates']),
      ...extraArgsAt(place, ['kube_kubeadm_scheduler_extra_args']),
    ];
    if (!hasConfig && args.length === 0) return undefined;
    const runtime = runtimeOf(place, 'kube-scheduler', { version: versionAt(place, ['kube_version']), args });
    return {
      title: 'Kubespray variables',
      runtime,
      commandLines: [{ runtime, args }],
      claims: hasConfig ? [{ program: 'kube-scheduler', fields: FIELDS, forced: SCHEDULER_TYPE }] : [],
    };
  },
};
