import { StowageError } from '../../base/errors.ts';
import type { ObjectOf } from '../../kube/objects/meta.ts';
import { timeOf } from '../../kube/time.ts';
import { apiPath } from '../client/client.ts';
import type { ElectionSettings, Term } from '../election/election.ts';
import { LEASES } from '../election/lease.ts';
import type { Logger } from '../logger.ts';

const ANNOTATION = 'descheduler.stowage/last-evicting-cycle';

/**
 * The time of the last cycle that evicted, kept in an annotation of the Lease. Eviction limits apply to each cycle, so
 * a new leader that started one at once would double them. It waits for the rest of the interval instead.
 */
export class LastEviction {
  readonly #term: Term;
  readonly #path: string;
  readonly #logger: Logger;

  constructor(term: Term, lease: ElectionSettings, logger: Logger) {
    this.#term = term;
    this.#path = apiPath(LEASES, lease);
    this.#logger = logger;
  }

  /** How long to wait before the first cycle. At most one interval, even if the previous leader's clock was wrong. */
  async waitMs(intervalMs: number): Promise<number> {
    try {
      const { metadata } = await this.#term.client.get<ObjectOf<'Lease'>>(this.#path, { signal: this.#term.signal });
      const last = timeOf(metadata.annotations?.[ANNOTATION]);
      return Number.isFinite(last) ? Math.min(intervalMs, Math.max(0, last + intervalMs - Date.now())) : 0;
    } catch (error) {
      this.#warn(error);
      return intervalMs;
    }
  }

  async record(): Promise<void> {
    const metadata = { annotations: { [ANNOTATION]: new Date().toISOString() } };
    await this.#term.client
      .patch(this.#path, { metadata }, { signal: this.#term.signal })
      .catch((error: unknown) => this.#warn(error));
  }

  #warn(error: unknown): void {
    if (this.#term.signal.aborted) return;
    if (!(error instanceof StowageError)) throw error;
    this.#logger.warn({ err: error }, 'Cannot keep the time of the last cycle on the lease');
  }
}
