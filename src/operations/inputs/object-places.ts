import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { ObjectPlace } from '../../snapshot/read.ts';

/** `Deployment shop/web`. */
export function placeKey({ kind, metadata }: KubeObject): string {
  return `${kind} ${objectKey(metadata)}`;
}

/** Where objects are written, so that a finding can point at one. */
export class ObjectPlaces {
  private readonly places = new Map<string, ObjectPlace>();
  private first: ObjectPlace | undefined;

  /** Leaves out the running pods of controllers, which are most of a snapshot. */
  readonly note = (object: KubeObject, place: ObjectPlace): void => {
    this.first ??= { file: place.file, line: 1 };
    const isReplica = object.kind === 'Pod' && object.status?.phase === 'Running' && object.metadata.ownerReferences;
    if (!isReplica) this.places.set(placeKey(object), place);
  };

  has(key: string): boolean {
    return this.places.has(key);
  }

  /** For an object that was left out, the start of the first file. Undefined if no file was read. */
  of(key: string): ObjectPlace | undefined {
    return this.places.get(key) ?? this.first;
  }
}
