import { getOrCreate } from '../../../base/collections.ts';
import { SelectorIndex } from '../../../cluster/label-sets.ts';
import type { ObjectIndex, ObjectStore } from '../../../cluster/object-store.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { requirementsOf, type Requirements } from '../../../kube/selectors.ts';

const SERVICES_BY_NAMESPACE: ObjectIndex<'Service', Map<string | undefined, SelectorIndex<Requirements>>> = {
  kind: 'Service',
  build(services) {
    const indexes = new Map<string | undefined, SelectorIndex<Requirements>>();
    for (const { metadata, spec } of services) {
      const requirements = requirementsOf({ matchLabels: spec?.selector });
      if (requirements.length)
        getOrCreate(indexes, metadata.namespace, () => new SelectorIndex()).add(requirements, requirements);
    }
    return indexes;
  },
};

/** A pod's peers when it has no constraints of its own: those that all its Services and its controller select. */
export function defaultSelector(objects: ObjectStore, pod: Pod): Requirements {
  const ofServices = objects.indexed(SERVICES_BY_NAMESPACE).get(pod.namespace)?.matching(pod.signature.labelSet);
  const ofController = controllerSelector(objects, pod);
  return ofServices ? [...ofServices.flat(), ...ofController] : ofController;
}

function controllerSelector(objects: ObjectStore, { namespace, controller }: Pod): Requirements {
  if (!controller) return [];
  const { apiVersion, kind, name } = controller;
  const key = `${namespace}/${name}`;
  if (apiVersion === 'v1' && kind === 'ReplicationController')
    return requirementsOf({ matchLabels: objects.get(kind, key)?.spec.selector });
  if (apiVersion === 'apps/v1' && (kind === 'ReplicaSet' || kind === 'StatefulSet'))
    return requirementsOf(objects.get(kind, key)?.spec.selector ?? {});
  return [];
}
