import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { InputError, StowageError } from '../../base/errors.ts';
import type { ApiClient } from '../client/client.ts';
import type { RequestOptions } from '../client/transport.ts';
import type { Daemon } from '../daemon.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../time.ts';
import { LeaseKeeper, type KeeperOptions } from './lease-keeper.ts';
import { LeaseLock, leaseRequest } from './lease.ts';
import { NotLeaderError, RenewableTerm, type Term } from './term.ts';

export { NotLeaderError, type Term };

const JITTER = 1.2;
const MAX_LEASE_MS = 24 * 3_600_000;
const RELEASE_MS = 5000;

/** The names and defaults are client-go's. */
export interface ElectionSettings {
  namespace: string;
  name: string;
  /** Default: the host's name and a random suffix. */
  identity?: string;
  leaseDurationMs?: number;
  renewDeadlineMs?: number;
  retryPeriodMs?: number;
}

type Lead = (term: Term) => Promise<void>;

/** Fills in the defaults, and refuses what client-go refuses. Call it at start, before anything slow. */
export function resolveElection(settings: ElectionSettings): Required<ElectionSettings> {
  const { namespace, name, identity = `${hostname()}_${randomUUID()}` } = settings;
  const { leaseDurationMs = 15_000, renewDeadlineMs = 10_000, retryPeriodMs = 2000 } = settings;
  if (!namespace || !name) {
    throw new InputError(`leader election needs a ${namespace ? 'name' : 'namespace'} for its lease`, {
      hint: 'Give one, or run a single replica with --leader-elect=false.',
    });
  }
  if (!(
    retryPeriodMs > 0 &&
    renewDeadlineMs > JITTER * retryPeriodMs &&
    leaseDurationMs > renewDeadlineMs &&
    leaseDurationMs <= MAX_LEASE_MS
  )) {
    throw new InputError('the durations of leader election do not fit together', {
      hint: `The retry period must be positive, the renew deadline over ${JITTER} times that, and the lease duration longer still, up to 24h.`,
    });
  }
  return { namespace, name, identity, leaseDurationMs, renewDeadlineMs, retryPeriodMs };
}

/**
 * Runs `lead` once for each term that this replica wins. After a lost term it stands again; when `lead` ends by itself,
 * or the daemon stops, it gives the lease up and returns. Without settings there is no election, and one endless term.
 * With `keeper`, the lease is also renewed while `lead` blocks the thread.
 */
export async function whileLeading(
  { signal, logger }: Pick<Daemon, 'signal' | 'logger'>,
  client: ApiClient,
  settings: ElectionSettings | undefined,
  lead: Lead,
  keeper?: KeeperOptions,
): Promise<void> {
  if (settings) return new LeaderElector(client, resolveElection(settings), logger, signal).run(lead, keeper);
  const term = new RenewableTerm(client, signal);
  await lead(term).finally(() => term.end());
}

class LeaderElector {
  readonly #client: ApiClient;
  readonly #settings: Required<ElectionSettings>;
  readonly #logger: Logger;
  readonly #stopping: AbortSignal;
  readonly #lock: LeaseLock;

  constructor(client: ApiClient, settings: Required<ElectionSettings>, logger: Logger, stopping: AbortSignal) {
    this.#client = client;
    this.#settings = settings;
    this.#logger = logger.child({ lease: `${settings.namespace}/${settings.name}`, identity: settings.identity });
    this.#stopping = stopping;
    this.#lock = new LeaseLock(client, settings);
  }

  async run(lead: Lead, keeper: KeeperOptions | undefined): Promise<void> {
    try {
      for (let holder = ''; !this.#stopping.aborted;) {
        const claimedAt = await this.#claim(this.#stopping);
        if (claimedAt !== undefined) {
          if (await this.#runTerm(claimedAt, lead, keeper)) return;
          this.#logger.warn('Lost the lease; standing again');
        } else if (holder !== this.#lock.holder) {
          holder = this.#lock.holder;
          this.#logger.info({ holder }, 'Waiting for the lease');
        }
        await pause(this.#settings.retryPeriodMs * (1 + JITTER * Math.random()), this.#stopping);
      }
    } finally {
      if (this.#lock.holder === this.#settings.identity) await this.#release();
    }
  }

  /** Runs `lead` for one term, renewing the lease meanwhile. Gives false if the lease was lost. */
  async #runTerm(claimedAt: number, lead: Lead, options: KeeperOptions | undefined): Promise<boolean> {
    const term = new RenewableTerm(this.#client, this.#stopping);
    term.extend(claimedAt + this.#settings.renewDeadlineMs);
    const keeper = options && new LeaseKeeper(options, this.#settings, term.deadline, this.#logger);
    const renewing = this.#renew(term, keeper);
    this.#logger.info('Became the leader');
    try {
      if (term.isLeader()) await lead(term);
      return term.isLeader();
    } catch (error) {
      if (error instanceof NotLeaderError) return false;
      throw error;
    } finally {
      term.end();
      await Promise.all([renewing, keeper?.stop()]);
    }
  }

  async #renew(term: RenewableTerm, keeper: LeaseKeeper | undefined): Promise<void> {
    const { retryPeriodMs, renewDeadlineMs, identity } = this.#settings;
    for (;;) {
      await pause(retryPeriodMs, term.ended);
      if (!term.isLeader()) return;
      keeper?.mainThreadIsFree();
      const claimedAt = await this.#claim(term.ended);
      if (claimedAt !== undefined) term.extend(claimedAt + renewDeadlineMs);
      else if (this.#lock.holder !== identity) term.end();
    }
  }

  /**
   * Takes or renews the lease, and gives the time at which the request began. The renew deadline counts from then,
   * since no other replica can have seen the new record any earlier.
   */
  async #claim(signal: AbortSignal): Promise<number | undefined> {
    const startedAt = performance.now();
    try {
      return (await this.#lock.claim(this.#request(signal))) ? startedAt : undefined;
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!(error instanceof StowageError)) throw error;
      this.#logger.warn({ err: error }, 'Cannot read or write the lease');
      return undefined;
    }
  }

  async #release(): Promise<void> {
    try {
      await this.#lock.release(this.#request(AbortSignal.timeout(RELEASE_MS)));
    } catch (error) {
      this.#logger.warn({ err: error }, 'Cannot give up the lease; it will expire');
    }
  }

  #request(signal: AbortSignal): RequestOptions {
    return leaseRequest(this.#settings.renewDeadlineMs, signal);
  }
}
