import { runtimeOf, versionAt } from '../places.ts';
import type { Wrapper } from '../wrapper.ts';

const VERSION_VARIABLES = ['kube_version', 'kubernetes_version', 'k3s_version', 'k3s_release_version', 'rke2_version'];

/** A play, whose variables may give the release to the files that its tasks copy. */
export const ANSIBLE: Wrapper = {
  open(place) {
    const { value } = place;
    if ('copy' in value || 'ansible.builtin.copy' in value) return { title: 'Ansible task' };
    if (!('hosts' in value && 'vars' in value)) return undefined;
    const version = VERSION_VARIABLES.map((name) => versionAt(place, ['vars', name])).find(Boolean);
    return { runtime: runtimeOf(place, 'kube-scheduler', { version }) };
  },
};
