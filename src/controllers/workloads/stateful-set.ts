import { create } from '../../apiserver/create.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { StatefulSet } from '../../kube/objects/workloads.ts';
import { invalidWorkload, mapReplicas, podMaker, templateHash, templateOf } from './owned.ts';

/** Gives every pod at once, though under `OrderedReady` each would wait for the one before it. */
export function expandStatefulSet(set: StatefulSet): KubeObject[] {
  const { name, namespace } = set.metadata;
  const { replicas, selector, ordinals, volumeClaimTemplates = [] } = set.spec;
  const makePod = podMaker(set);
  const revision = `${name}-${templateHash(set)}`;
  const claimNames = volumeClaimTemplates.map(({ metadata }, at) => {
    if (metadata?.name) return metadata.name;
    throw invalidWorkload(
      set,
      `spec.volumeClaimTemplates[${at}].metadata.name is missing`,
      'Give it the name of the volume that it backs.',
    );
  });
  const otherVolumes = (templateOf(set).spec.volumes ?? []).filter((volume) => !claimNames.includes(volume.name));

  return mapReplicas(set, replicas, (index) => {
    const ordinal = String((ordinals?.start ?? 0) + index);
    const podName = `${name}-${ordinal}`;
    const claimed = claimNames.map((volume) => ({
      name: volume,
      persistentVolumeClaim: { claimName: `${volume}-${podName}` },
    }));
    const claims = volumeClaimTemplates.map(({ metadata, spec }, at) => {
      const labels = { ...metadata?.labels, ...selector?.matchLabels };
      return create(
        'PersistentVolumeClaim',
        { ...metadata, name: claimed[at]!.persistentVolumeClaim.claimName, namespace, labels },
        spec,
      );
    });
    const identity = {
      'apps.kubernetes.io/pod-index': ordinal,
      'controller-revision-hash': revision,
      'statefulset.kubernetes.io/pod-name': podName,
    };
    return [...claims, makePod(podName, identity, { volumes: [...claimed, ...otherVolumes] })];
  }).flat();
}
