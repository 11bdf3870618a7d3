import { listAt } from '../../values.ts';
import { runtimeOf, SCHEDULER_TYPE, versionAt } from '../places.ts';
import type { Wrapper } from '../wrapper.ts';

const FIELDS = { profiles: ['kube_scheduler_profiles'], extenders: ['kube_scheduler_extenders'] };

/** The inventory variables from which Kubespray writes the scheduler's config. */
export const KUBESPRAY: Wrapper = {
  marker: /^[ \t]*kube_scheduler_(profiles|extenders):/m,
  open(place) {
    if (!Object.values(FIELDS).some((field) => listAt(place.value, field).length > 0)) return undefined;
    return {
      title: 'Kubespray variables',
      runtime: runtimeOf(place, 'kube-scheduler', { version: versionAt(place, ['kube_version']) }),
      claims: [{ program: 'kube-scheduler', fields: FIELDS, forced: SCHEDULER_TYPE }],
    };
  },
};
