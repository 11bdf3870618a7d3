import { textAt } from '../../values.ts';
import { runtimeOf, versionAt } from '../places.ts';
import type { Wrapper } from '../wrapper.ts';

/** Any provider's control plane, or a template for one. Its files and its kubeadm config are found inside. */
export const CLUSTER_API: Wrapper = {
  consults: /\bapiVersion["': ]+cluster\.x-k8s\.io\//,
  open(place) {
    if (!/^(controlplane|bootstrap)\.cluster\.x-k8s\.io\//.test(textAt(place.value, ['apiVersion']))) return undefined;
    const topologies = place.documents
      .map(({ value }) => textAt(value, ['spec', 'topology', 'version']))
      .filter(Boolean);
    const version = versionAt(place, ['spec', 'version']) || (topologies.length === 1 ? topologies[0] : '');
    return { title: 'Cluster API', runtime: runtimeOf(place, 'kube-scheduler', { version }) };
  },
};
