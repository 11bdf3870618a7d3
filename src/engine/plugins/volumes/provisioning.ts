import { getOrCreate } from '../../../base/collections.ts';
import { SelectorIndex } from '../../../cluster/label-sets.ts';
import type { Node } from '../../../cluster/node.ts';
import type { ObjectIndex, ObjectStore } from '../../../cluster/object-store.ts';
import type { PersistentVolumeClaim, StorageClass } from '../../../kube/objects/storage.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { requirementsOf } from '../../../kube/selectors.ts';
import { classNameOf, classOf } from './claims.ts';
import { requestedSize } from './volume-matching.ts';

interface StoragePool {
  /** The largest volume that the driver can make in it. */
  largest: bigint;
  capacity: bigint;
}

/** For each class, its driver's pools, by the nodes that could reach them. */
const POOLS: ObjectIndex<'CSIStorageCapacity', Map<string, SelectorIndex<StoragePool>>> = {
  kind: 'CSIStorageCapacity',
  build(capacities) {
    const byClass = new Map<string, SelectorIndex<StoragePool>>();
    for (const { storageClassName, nodeTopology, maximumVolumeSize, capacity } of capacities) {
      const largest = maximumVolumeSize ?? capacity;
      if (!nodeTopology || largest === undefined) continue;
      getOrCreate(byClass, storageClassName, () => new SelectorIndex()).add(requirementsOf(nodeTopology), {
        largest: nanosOf(largest),
        capacity: nanosOf(capacity),
      });
    }
    return byClass;
  },
};

export function canProvision(objects: ObjectStore, claim: PersistentVolumeClaim, node: Node): boolean {
  const storageClass = classOf(objects, claim);
  return (
    storageClass !== undefined &&
    storageClass.provisioner !== 'kubernetes.io/no-provisioner' &&
    allows(storageClass, node)
  );
}

/** True unless the driver publishes its capacity, and none within the node's reach is enough. */
export function hasSpace(objects: ObjectStore, claim: PersistentVolumeClaim, node: Node): boolean {
  return !tracksCapacity(objects, claim) || poolFor(objects, claim, node) !== undefined;
}

/** The first pool within the node's reach that has room for the claim, if its driver publishes its capacity. */
export function poolFor(
  objects: ObjectStore,
  claim: PersistentVolumeClaim,
  { labels = {} }: Node,
): StoragePool | undefined {
  if (!tracksCapacity(objects, claim)) return undefined;
  const withinReach = objects.indexed(POOLS).get(classNameOf(claim))?.matching({ labels }) ?? [];
  return withinReach.find(({ largest }) => largest >= requestedSize(claim));
}

function tracksCapacity(objects: ObjectStore, claim: PersistentVolumeClaim): boolean {
  const driver = objects.get('CSIDriver', classOf(objects, claim)?.provisioner ?? '');
  return driver?.spec?.storageCapacity === true && claim.spec.resources?.requests?.['storage'] !== undefined;
}

/** Equal for claims about which `canProvision` and `hasSpace` say the same on every node. */
export function provisioningKey(objects: ObjectStore, claim: PersistentVolumeClaim): string {
  const revisions = (['StorageClass', 'CSIDriver', 'CSIStorageCapacity'] as const).map((kind) =>
    objects.revisionOf(kind),
  );
  return `${classNameOf(claim)} ${claim.spec.resources?.requests?.['storage']} ${revisions.join()}`;
}

function allows({ allowedTopologies = [] }: StorageClass, node: Node): boolean {
  if (allowedTopologies.length === 0) return true;
  return allowedTopologies.some(
    ({ matchLabelExpressions = [] }) =>
      matchLabelExpressions.length > 0 &&
      matchLabelExpressions.every(({ key, values }) => values.some((value) => value === node.label(key))),
  );
}
