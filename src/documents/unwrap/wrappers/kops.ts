import { mappingAt, textAt } from '../../values.ts';
import { isObject, runtimeOf, SCHEDULER_TYPE, versionAt } from '../places.ts';
import { gatesAt } from '../scheduler-flags.ts';
import type { Wrapper } from '../wrapper.ts';

/** The scheduler's config is a document of its own, in the Cluster's file. */
export const KOPS: Wrapper = {
  marker: /^(?=[^]*\bapiVersion["': ]+kops\b)[^]*\bkubeScheduler"?:/,
  consults: /\bapiVersion["': ]+kops\b/,
  onlyPoints: true,
  open(place) {
    const isCluster = isObject(place.value, 'kops', 'Cluster');
    if (!isCluster && place.value['kind'] !== SCHEDULER_TYPE.kind) return undefined;
    const document = isCluster
      ? place.document
      : place.documents.find(({ value }) => isObject(value, 'kops', 'Cluster'));
    if (document === undefined) return undefined;
    const cluster = isCluster ? place : { ...place, document, path: [], value: mappingAt(document.value, []) };
    const version = versionAt(cluster, ['spec', 'kubernetesVersion']);
    const image = textAt(cluster.value, ['spec', 'kubeScheduler', 'image']);
    const args = gatesAt(cluster, ['spec', 'kubeScheduler', 'featureGates']);
    const runtime = runtimeOf(place, 'kube-scheduler', { image, version, args });
    return { title: 'kOps cluster', runtime, commandLines: isCluster ? [{ runtime, args }] : [] };
  },
};
