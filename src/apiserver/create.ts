// What the API server gives a new object.
import { normalizeAs } from '../snapshot/normalize.ts';
import { generatedUid } from '../kube/names.ts';
import type { Kind, Kinds, KubeObject } from '../kube/objects/kinds.ts';
import { objectKey, type ObjectMeta, type OwnerReference } from '../kube/objects/meta.ts';
import { RESOURCES } from '../kube/objects/resources.ts';

export function uidOf({ kind, metadata }: { kind: Kind; metadata: ObjectMeta }): string {
  return metadata.uid ?? generatedUid(`${kind} ${objectKey(metadata)}`);
}

export function ownedBy({ apiVersion, kind, metadata }: KubeObject, uid: string | undefined): OwnerReference[] {
  return [{ apiVersion, kind: RESOURCES[kind].servedAs ?? kind, name: metadata.name, uid, controller: true }];
}

export function create<K extends Kind>(kind: K, metadata: ObjectMeta, spec: object): Kinds[K] {
  return normalizeAs(kind, { metadata: { uid: uidOf({ kind, metadata }), ...metadata }, spec });
}
