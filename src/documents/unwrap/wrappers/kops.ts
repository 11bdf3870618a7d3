import { textAt } from '../../values.ts';
import { isObject, runtimeOf, SCHEDULER_TYPE, versionAt } from '../places.ts';
import type { Wrapper } from '../wrapper.ts';

/** The scheduler's config is a document of its own, in the Cluster's file. */
export const KOPS: Wrapper = {
  consults: /\bapiVersion["': ]+kops\b/,
  open(place) {
    if (place.value['kind'] !== SCHEDULER_TYPE.kind) return undefined;
    const cluster = place.documents.find(({ value }) => isObject(value, 'kops', 'Cluster'));
    if (cluster === undefined) return undefined;
    const version = versionAt({ document: cluster, path: [] }, ['spec', 'kubernetesVersion']);
    const image = textAt(cluster.value, ['spec', 'kubeScheduler', 'image']);
    return { title: 'kOps cluster', runtime: runtimeOf(place, 'kube-scheduler', { image, version }) };
  },
};
