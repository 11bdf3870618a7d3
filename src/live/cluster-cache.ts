import { normalizeAs } from '../snapshot/normalize.ts';
import type { Kind, Kinds, KubeObject, ObjectLookup } from '../kube/objects/kinds.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import type { ApiClient } from './client/client.ts';
import { Informer } from './informer.ts';
import type { Logger } from './logger.ts';

export interface ClusterCacheOptions {
  /** The kinds to follow, such as `{ Node: {}, Queue: { optional: true } }`. */
  kinds: Partial<Record<Kind, { optional?: boolean }>>;
  /** As an informer's. Kinds arrive independently, so a pod may come before its node. */
  onChange?: (before: KubeObject | undefined, after: KubeObject | undefined) => void;
  logger: Logger;
}

/** An informer for each of several kinds, holding the same normalized objects as a snapshot. */
export class ClusterCache implements ObjectLookup {
  readonly #informers = new Map<Kind, Informer<KubeObject>>();

  constructor(client: ApiClient, { kinds, onChange, logger }: ClusterCacheOptions) {
    for (const kind of Object.keys(kinds) as Kind[]) {
      const reduce = (raw: object): KubeObject => normalizeAs(kind, raw);
      this.#informers.set(
        kind,
        new Informer(client, { ...kinds[kind], resource: RESOURCES[kind], reduce, onChange, logger }),
      );
    }
  }

  get synced(): boolean {
    return [...this.#informers.values()].every((informer) => informer.synced);
  }

  get<K extends Kind>(kind: K, key: string): Kinds[K] | undefined {
    return this.#informers.get(kind)?.get(key) as Kinds[K] | undefined;
  }

  list<K extends Kind>(kind: K): Iterable<Kinds[K]> {
    return (this.#informers.get(kind)?.values() ?? []) as Iterable<Kinds[K]>;
  }

  async run(signal: AbortSignal): Promise<void> {
    await Promise.all([...this.#informers.values()].map((informer) => informer.run(signal)));
  }
}
