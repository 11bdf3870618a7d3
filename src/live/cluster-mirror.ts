import { isDeepStrictEqual } from 'node:util';
import { getOrCreate } from '../base/collections.ts';
import { Cluster } from '../cluster/cluster.ts';
import { normalizeAs } from '../cluster/input/normalize.ts';
import type { Kind, Kinds, KubeObject, ObjectLookup } from '../kube/objects/kinds.ts';
import { objectKey } from '../kube/objects/meta.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import type { ApiClient } from './client/client.ts';
import { isApiError } from './client/errors.ts';
import { listPages } from './client/list.ts';
import { ClusterCache, type ClusterCacheOptions } from './cluster-cache.ts';

export interface ClusterMirrorOptions extends ClusterCacheOptions {
  /** What the cluster is to hold in place of a watched object. Undefined leaves it out. */
  adapt?: (object: KubeObject) => KubeObject | undefined;
}

/** Makes a watched object show a write of ours. Returns undefined once the object has caught up. */
export type Assumption<T> = (watched: T) => T | undefined;

/**
 * A `Cluster` that follows an API server. It changes only in `refresh`, so it stands still during a cycle.
 * Nothing else may change it for good: decide inside `cluster.journal.whatIf`, then `assume` what is written.
 */
export class ClusterMirror {
  readonly cluster = new Cluster();
  readonly #client: ApiClient;
  readonly #options: ClusterMirrorOptions;
  readonly #cache: ClusterCache;
  readonly #stale = new Map<Kind, Set<string>>();
  readonly #assumptions = new Map<Kind, Map<string, Set<Assumption<KubeObject>>>>();

  constructor(client: ApiClient, options: ClusterMirrorOptions) {
    this.#client = client;
    this.#options = options;
    this.#cache = new ClusterCache(client, { ...options, onChange: (before, after) => this.#changed(before, after) });
  }

  get synced(): boolean {
    return this.#cache.synced;
  }

  /** The objects as last watched, without assumptions. They change at any time. */
  get watched(): ObjectLookup {
    return this.#cache;
  }

  run(signal: AbortSignal): Promise<void> {
    return this.#cache.run(signal);
  }

  /** Brings the cluster up to date, and says whether that changed it. Call it now and then even when not deciding. */
  refresh(): boolean {
    const { cluster } = this;
    const { revision } = cluster;
    for (const [kind, keys] of this.#stale) {
      for (const key of keys) {
        const object = this.#present(kind, key);
        if (object) cluster.set(object);
        else if (this.#held(kind, key)) cluster.delete(kind, key);
      }
    }
    this.#stale.clear();
    cluster.tidy();
    return cluster.revision !== revision;
  }

  /**
   * From the next `refresh`, lays `assumption` over every watched version of an object, until it has caught up or is
   * gone. Returns the way to take it back. Does nothing when the name now belongs to another object than `uid`.
   */
  assume<K extends Kind>(kind: K, key: string, uid: string | undefined, assumption: Assumption<Kinds[K]>): () => void {
    const watched = this.#cache.get(kind, key);
    if (!watched || watched.metadata.uid !== uid) return () => undefined;
    const ofKind = getOrCreate(this.#assumptions, kind, () => new Map<string, Set<Assumption<KubeObject>>>());
    const entry = assumption as unknown as Assumption<KubeObject>;
    getOrCreate(ofKind, key, () => new Set()).add(entry);
    this.#markStale(kind, key);
    return () => {
      if (ofKind.get(key)?.delete(entry)) this.#markStale(kind, key);
    };
  }

  /** Keeps a pod on a node until the watch shows it on any. */
  assumeBound({ key, uid }: { key: string; uid: string | undefined }, nodeName: string): () => void {
    return this.assume('Pod', key, uid, (pod) =>
      pod.spec.nodeName ? undefined : { ...pod, spec: { ...pod.spec, nodeName } },
    );
  }

  /** Keeps a pod terminating until the watch shows it so. */
  assumeTerminating({ key, uid }: { key: string; uid: string | undefined }, deletionTimestamp: string): () => void {
    return this.assume('Pod', key, uid, (pod) =>
      pod.metadata.deletionTimestamp ? undefined : { ...pod, metadata: { ...pod.metadata, deletionTimestamp } },
    );
  }

  /** The objects, as `Kind key`, in which the refreshed cluster differs from a new list. Empty in a cluster at rest. */
  async differences(): Promise<string[]> {
    const listed = await Promise.all(
      (Object.keys(this.#options.kinds) as Kind[]).map(async (kind) => ({ kind, objects: await this.#list(kind) })),
    );
    this.refresh();
    const fresh = new Cluster();
    return listed.flatMap(({ kind, objects }) => {
      for (const object of objects) fresh.set(object);
      const keys = new Set([...keysOf(this.cluster, kind), ...keysOf(fresh, kind)]);
      const differs = (key: string): boolean =>
        !isDeepStrictEqual(contentOf(this.#held(kind, key)), contentOf(heldIn(fresh, kind, key)));
      return [...keys].filter(differs).map((key) => `${kind} ${key}`);
    });
  }

  async #list(kind: Kind): Promise<KubeObject[]> {
    const selection = this.#options.kinds[kind]!;
    const objects: KubeObject[] = [];
    try {
      for await (const { items } of listPages(this.#client, RESOURCES[kind], selection))
        objects.push(...items.flatMap((raw) => this.#adapted(normalizeAs(kind, raw)) ?? []));
    } catch (error) {
      if (!selection.optional || !isApiError(error, 404)) throw error;
    }
    return objects;
  }

  #changed(before: KubeObject | undefined, after: KubeObject | undefined): void {
    const { kind, metadata } = (after ?? before)!;
    const key = objectKey(metadata);
    const assumptions = this.#assumptions.get(kind);
    // A node's heartbeat, for one, would otherwise throw away all that is cached about every node.
    if (assumptions?.has(key) || !readAlike(before, after)) this.#markStale(kind, key);
    if (!after) assumptions?.delete(key);
    this.#options.onChange?.(before, after);
  }

  #markStale(kind: Kind, key: string): void {
    getOrCreate(this.#stale, kind, () => new Set()).add(key);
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
    return this.#adapted(object);
  }

  #adapted(object: KubeObject): KubeObject | undefined {
    return this.#options.adapt ? this.#options.adapt(object) : object;
  }

  #held(kind: Kind, key: string): KubeObject | undefined {
    return heldIn(this.cluster, kind, key);
  }
}

function heldIn(cluster: Cluster, kind: Kind, key: string): KubeObject | undefined {
  if (kind === 'Pod') return cluster.pod(key)?.toObject();
  return kind === 'Node' ? cluster.node(key)?.object : cluster.objects.get(kind, key);
}

function keysOf(cluster: Cluster, kind: Kind): Iterable<string> {
  if (kind === 'Pod') return cluster.pods.keys();
  if (kind === 'Node') return cluster.nodes.map(({ name }) => name);
  return Array.from(cluster.objects.list(kind), ({ metadata }) => objectKey(metadata));
}

/** Equal in all but `resourceVersion`. */
function readAlike(a: KubeObject | undefined, b: KubeObject | undefined): boolean {
  if (!a || !b) return a === b;
  return unversioned(a) === unversioned(b);
}

/** To compare whatever the order of keys: a pod's spec has that of the first replica seen, bound or not. */
function contentOf(object: KubeObject | undefined): unknown {
  return object && JSON.parse(unversioned(object));
}

function unversioned(object: KubeObject): string {
  return JSON.stringify({ ...object, metadata: { ...object.metadata, resourceVersion: undefined } });
}
