import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey, type ObjectMeta } from '../../kube/objects/meta.ts';
import type { ObjectPlace } from '../../snapshot/read.ts';

/** `Deployment shop/web`. */
export function placeKey({
  kind,
  metadata,
}: {
  kind: string;
  metadata: Pick<ObjectMeta, 'name' | 'namespace'>;
}): string {
  return `${kind} ${objectKey(metadata)}`;
}

/** Where objects are written, so that a finding can point at one. */
export class ObjectPlaces {
  private readonly places = new Map<string, ObjectPlace>();
  /** What `places` does not have yet. Most commands never ask, and so are spared hashing every name. */
  private readonly noted: { kind: string; namespace: string | undefined; name: string; place: ObjectPlace }[] = [];
  private first: ObjectPlace | undefined;

  /** Leaves out the running pods of controllers, which are most of a snapshot. */
  readonly note = (object: KubeObject, place: ObjectPlace): void => {
    this.first ??= { file: place.file, line: 1 };
    const isReplica = object.kind === 'Pod' && object.status?.phase === 'Running' && object.metadata.ownerReferences;
    const { namespace, name } = object.metadata;
    if (!isReplica) this.noted.push({ kind: object.kind, namespace, name, place });
  };

  has(key: string): boolean {
    return this.byKey().has(key);
  }

  /** For an object that was left out, the start of the first file. Undefined if no file was read. */
  of(key: string): ObjectPlace | undefined {
    return this.byKey().get(key) ?? this.first;
  }

  private byKey(): ReadonlyMap<string, ObjectPlace> {
    for (const { kind, place, ...metadata } of this.noted.splice(0))
      this.places.set(placeKey({ kind, metadata }), place);
    return this.places;
  }
}
