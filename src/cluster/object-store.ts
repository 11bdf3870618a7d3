import { getOrCreate } from '../base/collections.ts';
import { OrderedMap } from '../base/ordered-map.ts';
import type { Kind, Kinds, KubeObject, ObjectLookup } from '../kube/objects/kinds.ts';
import type { Labels } from '../kube/objects/meta.ts';

/** A structure built from all objects of one kind. Declare it once, at the top of a module: it is its own cache key. */
export interface ObjectIndex<K extends Kind, T> {
  kind: K;
  build(objects: Iterable<Kinds[K]>): T;
  /** Mends it in place when an object replaces another of its name. Without this it is built anew. */
  replace?(built: T, before: Kinds[K], after: Kinds[K]): void;
  /** Like `replace`, but also for an object that is added or deleted. The index is then never built anew. */
  update?(built: T, before: Kinds[K] | undefined, after: Kinds[K] | undefined): void;
}

type AnyIndex = ObjectIndex<Kind, unknown>;

/** The cluster's objects other than pods and nodes. They are never changed in place; only `Cluster` replaces them. */
export class ObjectStore implements ObjectLookup {
  private readonly kinds = new Map<Kind, OrderedMap<KubeObject>>();
  private readonly indexes = new Map<Kind, Map<AnyIndex, unknown>>();
  private readonly revisions = new Map<Kind, number>();

  get<K extends Kind>(kind: K, key: string): Kinds[K] | undefined {
    return this.kinds.get(kind)?.get(key) as Kinds[K] | undefined;
  }

  /** In order of creation. The list does not follow later changes. */
  list<K extends Kind>(kind: K): readonly Kinds[K][] {
    return (this.kinds.get(kind)?.values() ?? []) as readonly Kinds[K][];
  }

  /** Orders objects as `list` does. An object keeps its position for as long as `compactionsOf` its kind is the same. */
  positionOf(kind: Kind, key: string): number | undefined {
    return this.kinds.get(kind)?.positionOf(key);
  }

  compactionsOf(kind: Kind): number {
    return this.kinds.get(kind)?.compactions ?? 0;
  }

  all(): KubeObject[] {
    return [...this.kinds.keys()].sort().flatMap((kind): readonly KubeObject[] => this.list(kind));
  }

  count(kind: Kind): number {
    return this.kinds.get(kind)?.size ?? 0;
  }

  /** Stays the same for as long as the objects of the kind do. */
  revisionOf(kind: Kind): number {
    return this.revisions.get(kind) ?? 0;
  }

  /** Built on first use, and again after an object of its kind has changed. */
  indexed<K extends Kind, T>(index: ObjectIndex<K, T>): T {
    const known = this.indexes.get(index.kind)?.get(index) as T | undefined;
    if (known !== undefined) return known;
    const built = getOrCreate(this.indexes, index.kind, () => new Map<AnyIndex, unknown>());
    return getOrCreate(built, index, () => index.build(this.list(index.kind))) as T;
  }

  /** A namespace that the snapshot leaves out still has the label that the API server gives them all. */
  namespaceLabels(name: string): Labels {
    return this.get('Namespace', name)?.metadata.labels ?? { 'kubernetes.io/metadata.name': name };
  }

  /** Sets or deletes an object. A deletion gives the `position` at which the object can be put back. */
  put(kind: Kind, key: string, object: KubeObject | undefined, position?: number): number | undefined {
    const objects = getOrCreate(this.kinds, kind, () => new OrderedMap<KubeObject>());
    const before = objects.get(key);
    const freed = object ? undefined : objects.delete(key);
    if (object) objects.set(key, object, position);
    this.revisions.set(kind, this.revisionOf(kind) + 1);

    const indexes = this.indexes.get(kind);
    indexes?.forEach((built, index) => {
      if (index.update) index.update(built, before, object);
      else if (before && object && index.replace) index.replace(built, before, object);
      else indexes.delete(index);
    });
    return freed;
  }

  /** Not while a deletion may still be undone. */
  compact(): void {
    for (const objects of this.kinds.values()) objects.compact();
  }
}
