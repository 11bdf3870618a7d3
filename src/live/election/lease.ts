import type { ObjectMeta } from '../../kube/objects/meta.ts';
import { apiPath, type ApiClient } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';
import type { RequestOptions } from '../client/transport.ts';
import { microTime } from '../time.ts';

export const LEASES = { group: 'coordination.k8s.io', version: 'v1', plural: 'leases', namespaced: true };

interface LeaseSpec {
  holderIdentity?: string;
  leaseDurationSeconds?: number;
  acquireTime?: string;
  renewTime?: string;
  leaseTransitions?: number;
}

interface Lease {
  metadata: ObjectMeta;
  spec?: LeaseSpec;
}

export interface LeaseSettings {
  namespace: string;
  name: string;
  identity: string;
  leaseDurationMs: number;
}

/** The timeout leaves room for a second try, on a new connection, before the deadline. */
export function leaseRequest(renewDeadlineMs: number, signal?: AbortSignal): RequestOptions {
  return { signal, urgent: true, retries: 0, timeoutMs: Math.max(1000, renewDeadlineMs / 2) };
}

/** Reads and writes a Lease by client-go's rules. Its timestamps are never compared with the local clock. */
export class LeaseLock {
  readonly #client: ApiClient;
  readonly #settings: LeaseSettings;
  #seen: LeaseSpec = {};
  /** When the record was last seen to change, on the monotonic clock. */
  #seenAt = 0;

  constructor(client: ApiClient, settings: LeaseSettings) {
    this.#client = client;
    this.#settings = settings;
  }

  /** Who held it when it was last read. */
  get holder(): string {
    return this.#seen.holderIdentity ?? '';
  }

  /** Takes or renews the lease. False when another holds it, or wrote first. */
  async claim(options: RequestOptions): Promise<boolean> {
    const { identity } = this.#settings;
    const askedAt = performance.now();
    const lease = await this.#read(options);
    // A deleted lease must expire too, since its holder may still be acting as the leader.
    const expiresAt = this.#seenAt + (this.#seen.leaseDurationSeconds ?? 0) * 1000;
    if (this.holder !== '' && this.holder !== identity && askedAt < expiresAt) return false;
    return this.#write(lease, options);
  }

  /** As `claim`, but false unless the lease is ours already. */
  async renew(options: RequestOptions): Promise<boolean> {
    const lease = await this.#read(options);
    return lease?.spec?.holderIdentity === this.#settings.identity && this.#write(lease, options);
  }

  async #write(lease: Lease | undefined, options: RequestOptions): Promise<boolean> {
    const { namespace, name, identity, leaseDurationMs } = this.#settings;
    const earlier = lease?.spec ?? {};
    const now = microTime();
    const spec = {
      ...earlier,
      holderIdentity: identity,
      leaseDurationSeconds: Math.ceil(leaseDurationMs / 1000),
      renewTime: now,
    };
    if (earlier.holderIdentity !== identity) {
      spec.acquireTime = now;
      spec.leaseTransitions = lease ? (earlier.leaseTransitions ?? 0) + 1 : 0;
    }
    try {
      if (lease) await this.#client.put(this.#path(), { ...lease, spec }, options);
      else await this.#client.post(apiPath(LEASES, { namespace }), { metadata: { name }, spec }, options);
    } catch (error) {
      if (isApiError(error, 409)) return false;
      throw error;
    }
    this.#observe(spec);
    return true;
  }

  /** Lets another take over at once, if the lease is still ours. */
  async release(options: RequestOptions): Promise<void> {
    const lease = await this.#read(options);
    if (lease?.spec?.holderIdentity !== this.#settings.identity) return;
    const spec = { ...lease.spec, holderIdentity: '', leaseDurationSeconds: 1, renewTime: microTime() };
    try {
      await this.#client.put(this.#path(), { ...lease, spec }, options);
    } catch (error) {
      // A renewal that was cut short may have landed since the read.
      if (isApiError(error, 409)) return this.release(options);
      throw error;
    }
  }

  async #read(options: RequestOptions): Promise<Lease | undefined> {
    try {
      const lease = await this.#client.get<Lease>(this.#path(), options);
      this.#observe(lease.spec ?? {});
      return lease;
    } catch (error) {
      if (isApiError(error, 404)) return undefined;
      throw error;
    }
  }

  #observe(spec: LeaseSpec): void {
    if (JSON.stringify(spec) === JSON.stringify(this.#seen)) return;
    this.#seen = spec;
    this.#seenAt = performance.now();
  }

  #path(): string {
    return apiPath(LEASES, this.#settings);
  }
}
