import { getOrCreate } from '../base/collections.ts';
import { checkHeap } from '../base/memory.ts';
import { Cluster } from '../cluster/cluster.ts';
import type { Kind, Kinds, KubeObject, ObjectLookup } from '../kube/objects/kinds.ts';
import { objectKey, type Labels } from '../kube/objects/meta.ts';
import type { ApiClient } from './client/client.ts';
import { ClusterCache, type ClusterCacheOptions } from './cluster-cache.ts';

/** Applies a write of ours to an object from the watch. Returns undefined once the watched object shows that write. */
export type Assumption<T> = (watched: T) => T | undefined;

/**
 * A `Cluster` that follows an API server, like kube-scheduler's cache. It changes only in `refresh`, so a cycle sees
 * one consistent state. Callers must not change it: they decide inside `cluster.journal.whatIf`, which undoes their
 * changes, and call `assume` for each write that they send.
 */
export class LiveCluster {
  readonly cluster = new Cluster();
  readonly kinds: readonly Kind[];
  readonly #cache: ClusterCache;
  /** What the next refresh must look at. `isNew` marks an object that has appeared since the last one. */
  readonly #stale = new Map<Kind, Map<string, { isNew: boolean }>>();
  readonly #assumptions = new Map<Kind, Map<string, Set<Assumption<KubeObject>>>>();
  #hasUnexpectedChanges = false;

  constructor(client: ApiClient, options: Omit<ClusterCacheOptions, 'onChange'>) {
    this.kinds = Object.keys(options.kinds) as Kind[];
    this.#cache = new ClusterCache(client, { ...options, onChange: (before, after) => this.#changed(before, after) });
  }

  get synced(): boolean {
    return this.#cache.synced;
  }

  /** The objects as last watched, without assumptions. They change at any time. */
  get watched(): ObjectLookup {
    return this.#cache;
  }

  /** Whether the next refresh brings more than the caller's own writes: someone else's change, or a write that failed. */
  get hasUnexpectedChanges(): boolean {
    return this.#hasUnexpectedChanges;
  }

  run(signal: AbortSignal): Promise<void> {
    return this.#cache.run(signal);
  }

  /** Brings the cluster up to date, and says whether that changed it. */
  refresh(): boolean {
    const { cluster } = this;
    const { revision } = cluster;
    for (const [kind, stale] of this.#stale) {
      for (const key of stale.keys()) {
        checkHeap();
        const object = this.#present(kind, key);
        if (object) cluster.set(object);
        else cluster.delete(kind, key);
      }
    }
    this.#stale.clear();
    this.#hasUnexpectedChanges = false;
    cluster.compact();
    return cluster.revision !== revision;
  }

  /**
   * Makes the cluster show a write before the watch confirms it, starting with the next `refresh`. The assumption ends
   * when the watch shows the write, or the object is deleted. Returns a function that ends it sooner, for a write that
   * fails. Does nothing if the object has been replaced by one with another uid.
   */
  assume<K extends Kind>(kind: K, key: string, uid: string | undefined, assumption: Assumption<Kinds[K]>): () => void {
    const watched = this.#cache.get(kind, key);
    if (!watched || watched.metadata.uid !== uid) return () => undefined;
    const ofKind = getOrCreate(this.#assumptions, kind, () => new Map<string, Set<Assumption<KubeObject>>>());
    const entry = assumption as unknown as Assumption<KubeObject>;
    getOrCreate(ofKind, key, () => new Set()).add(entry);
    this.#markStale(kind, key);
    return () => {
      if (!ofKind.get(key)?.delete(entry)) return;
      this.#markStale(kind, key);
      this.#hasUnexpectedChanges = true;
    };
  }

  /** Keeps a pod on a node until the watch shows it on any. */
  assumeBound(
    { key, uid }: { key: string; uid: string | undefined },
    nodeName: string,
    annotations?: Labels,
  ): () => void {
    return this.assume('Pod', key, uid, ({ metadata, spec, ...pod }) => {
      if (spec.nodeName) return undefined;
      const annotated = annotations
        ? { ...metadata, annotations: { ...metadata.annotations, ...annotations } }
        : metadata;
      return { ...pod, metadata: annotated, spec: { ...spec, nodeName } };
    });
  }

  /** Keeps a pod terminating until the watch shows it so. */
  assumeTerminating({ key, uid }: { key: string; uid: string | undefined }, deletionTimestamp: string): () => void {
    return this.assume('Pod', key, uid, (pod) =>
      pod.metadata.deletionTimestamp ? undefined : { ...pod, metadata: { ...pod.metadata, deletionTimestamp } },
    );
  }

  #changed(before: KubeObject | undefined, after: KubeObject | undefined): void {
    const { kind, metadata } = (after ?? before)!;
    const key = objectKey(metadata);
    const assumptions = this.#assumptions.get(kind);
    // Updates that change no field we keep are skipped. Otherwise each node heartbeat would clear the engine's caches.
    const isAssumed = assumptions?.has(key);
    if (isAssumed || this.#stale.get(kind)?.has(key) || !equalButForVersion(before, after)) {
      this.#markStale(kind, key, !before);
      this.#hasUnexpectedChanges ||= !isAssumed || !after;
    }
    if (after) return;
    assumptions?.delete(key);
    // A replica that waits for the lease never refreshes, and must not remember every pod that came and went.
    const stale = this.#stale.get(kind)!;
    if (stale.get(key)!.isNew) stale.delete(key);
  }

  #markStale(kind: Kind, key: string, isNew = false): void {
    const stale = getOrCreate(this.#stale, kind, () => new Map<string, { isNew: boolean }>());
    if (!stale.has(key)) stale.set(key, { isNew });
  }

  #present(kind: Kind, key: string): KubeObject | undefined {
    let object = this.#cache.get(kind, key);
    if (!object) return undefined;
    const assumptions = this.#assumptions.get(kind)?.get(key);
    const watched = object;
    for (const assumption of assumptions ?? []) {
      if (assumption(watched)) object = assumption(object) ?? object;
      else assumptions!.delete(assumption);
    }
    if (assumptions?.size === 0) this.#assumptions.get(kind)!.delete(key);
    return object;
  }
}

function equalButForVersion(a: KubeObject | undefined, b: KubeObject | undefined): boolean {
  return a !== undefined && b !== undefined && unversioned(a) === unversioned(b);
}

function unversioned(object: KubeObject): string {
  return JSON.stringify({ ...object, metadata: { ...object.metadata, resourceVersion: undefined } });
}
