import { StowageError } from '../base/errors.ts';
import { checkHeap, HeapError } from '../base/memory.ts';
import { objectKey } from '../kube/objects/meta.ts';
import type { ApiResource } from '../kube/objects/resources.ts';
import type { ApiClient } from './client/client.ts';
import { isApiError } from './client/errors.ts';
import { listPages, PAGE_SIZE, type RawObject, type Selection } from './client/list.ts';
import { watch, type WatchEvent } from './client/watch.ts';
import type { Logger } from './logger.ts';
import { backoffMs, pause } from './time.ts';

const WATCH_SECONDS = 30;
/** A watch that ends sooner than this counts as a failure, so that reopening it cannot spin. */
const SHORTEST_WATCH_MS = 500;

export interface InformerOptions<T> extends Selection {
  resource: ApiResource;
  /** Gives what to cache of an object, or undefined to leave it out. If it throws a `StowageError`, the old value stays. */
  reduce: (raw: RawObject) => T | undefined;
  /** `before` is undefined for an addition and `after` for a deletion. A reused name is a deletion, then an addition. */
  onChange?: ((before: T | undefined, after: T | undefined) => void) | undefined;
  /** For a CRD that may not be installed: the cache is then synced and empty, until the kind appears. */
  optional?: boolean | undefined;
  logger: Logger;
  /** Each watch lasts a random time between this and twice this. */
  watchSeconds?: number;
}

interface Entry<T> {
  uid: string | undefined;
  resourceVersion: string | undefined;
  value: T;
}

/** A cache of one kind, kept current by a list and then watches. */
export class Informer<T> {
  readonly #client: ApiClient;
  readonly #options: InformerOptions<T>;
  readonly #logger: Logger;
  readonly #entries = new Map<string, Entry<T>>();
  #resource: ApiResource;
  /** Where the next watch starts. Undefined when a list must come first. */
  #version: string | undefined;
  #synced = false;

  constructor(client: ApiClient, options: InformerOptions<T>) {
    this.#client = client;
    this.#options = options;
    this.#resource = options.resource;
    this.#logger = options.logger.child({ resource: options.resource.plural });
  }

  /** True while the cache holds a complete list and its watch is open. */
  get synced(): boolean {
    return this.#synced;
  }

  /** `key` is `namespace/name`, or the name alone. */
  get(key: string): T | undefined {
    return this.#entries.get(key)?.value;
  }

  *values(): Generator<T> {
    for (const { value } of this.#entries.values()) yield value;
  }

  /** Retries after any failure of the server, until `signal` aborts. Rejects only on a full heap, or a bug in `reduce` or `onChange`. */
  async run(signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted;) {
      let watchedAt = Infinity;
      let failed = false;
      let catchingUp: NodeJS.Timeout | undefined;
      const hasNoGap = this.#synced || this.#version === undefined;
      try {
        this.#version ??= await this.#list(signal);
        await this.#watch(this.#version, signal, () => {
          watchedAt = performance.now();
          // After an outage, the server first replays the missed events or sends a 410. Nothing marks the end of
          // that replay, so the cache counts as synced only once the watch has stayed open for a moment.
          if (hasNoGap) this.#synced = true;
          else catchingUp = setTimeout(() => (this.#synced = true), SHORTEST_WATCH_MS);
        });
      } catch (error) {
        failed = true;
        this.#synced = false;
        if (!signal.aborted) this.#recover(error);
      } finally {
        clearTimeout(catchingUp);
      }
      const lasted = performance.now() - watchedAt >= SHORTEST_WATCH_MS;
      if (lasted) failures = 0;
      else if (!failed) this.#synced = false;
      if (failed || !lasted) await pause(backoffMs(failures++), signal);
    }
    this.#synced = false;
  }

  #recover(error: unknown): void {
    if (!(error instanceof StowageError) || error instanceof HeapError) throw error;
    // Too old a version, a kind that is gone, or a version from the future after etcd was restored.
    if (isApiError(error, 404, 410, 504)) this.#version = undefined;
    if (isApiError(error, 404) && this.#options.optional) {
      this.#replace(new Map());
      this.#synced = true;
    } else if (isApiError(error, 410)) this.#logger.debug('The watch has expired; listing again');
    else this.#logger.warn({ err: error }, 'Cannot list or watch; trying again');
  }

  /** The cache changes in one step, once the last page has come. */
  async #list(signal: AbortSignal): Promise<string> {
    // If etcd compacts during a list, its pages have different resource versions and no watch can follow them.
    // The list then starts again with larger pages, so that it ends before the next compaction.
    for (let pageSize = PAGE_SIZE; ; pageSize *= 4) {
      const listed = new Map<string, Entry<T>>();
      let version: string | undefined;
      for await (const page of listPages(this.#client, this.#options.resource, {
        ...this.#options,
        pageSize,
        signal,
      })) {
        version = page.consistent ? page.resourceVersion : undefined;
        if (version === undefined) break;
        this.#resource = page.resource;
        for (const raw of page.items) {
          checkHeap();
          const entry = this.#entryOf(raw);
          if (entry) listed.set(objectKey(raw.metadata), entry);
        }
      }
      if (version === undefined) continue;
      this.#replace(listed);
      return version;
    }
  }

  async #watch(resourceVersion: string, signal: AbortSignal, onOpen: () => void): Promise<void> {
    const seconds = Math.floor((this.#options.watchSeconds ?? WATCH_SECONDS) * (1 + Math.random()));
    for await (const events of watch(this.#client, this.#resource, {
      ...this.#options,
      resourceVersion,
      seconds,
      signal,
      onOpen,
    })) {
      for (const event of events) this.#apply(event);
    }
  }

  #apply({ type, object }: WatchEvent): void {
    if (type !== 'BOOKMARK')
      this.#set(objectKey(object.metadata), type === 'DELETED' ? undefined : this.#entryOf(object));
    this.#version = object.metadata.resourceVersion;
  }

  #entryOf(raw: RawObject): Entry<T> | undefined {
    const { uid, resourceVersion } = raw.metadata;
    const held = this.#entries.get(objectKey(raw.metadata));
    const same = held?.uid === uid ? held : undefined;
    if (same && same.resourceVersion === resourceVersion) return same;
    try {
      const value = this.#options.reduce(raw);
      return value === undefined ? undefined : { uid, resourceVersion, value };
    } catch (error) {
      this.#skipInvalid(objectKey(raw.metadata), error);
      return same;
    }
  }

  #replace(listed: ReadonlyMap<string, Entry<T>>): void {
    for (const key of this.#entries.keys()) if (!listed.has(key)) this.#set(key, undefined);
    for (const [key, entry] of listed) this.#set(key, entry);
  }

  #set(key: string, entry: Entry<T> | undefined): void {
    const held = this.#entries.get(key);
    if (held === entry) return;
    if (held && entry && held.uid !== entry.uid) {
      this.#set(key, undefined);
      return this.#set(key, entry);
    }
    if (entry) this.#entries.set(key, entry);
    else this.#entries.delete(key);
    try {
      this.#options.onChange?.(held?.value, entry?.value);
    } catch (error) {
      this.#skipInvalid(key, error);
    }
  }

  /** One bad object must not stop the rest. */
  #skipInvalid(object: string, error: unknown): void {
    if (!(error instanceof StowageError)) throw error;
    this.#logger.warn({ err: error, object }, 'Cannot use this version of an object');
  }
}

/** Resolves to true once all are synced at the same time, or to false when `signal` aborts. */
export async function whenSynced(
  informers: readonly { readonly synced: boolean }[],
  signal: AbortSignal,
): Promise<boolean> {
  while (!signal.aborted && !informers.every((informer) => informer.synced)) await pause(20, signal);
  return !signal.aborted;
}
