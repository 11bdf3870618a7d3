// The books that proportion and capacity each keep on a queue.
import { firstCause, type Cause, type Gate, type Shortage } from '../causes.ts';
import type { Job, QueueState, Status, Task } from '../model.ts';
import { reservationOf, withoutGated } from '../reservations.ts';
import type { Session } from '../session.ts';
import {
  addTo,
  CPU,
  EPSILON,
  excess,
  findDimension,
  least,
  MEMORY,
  minus,
  plus,
  PODS,
  type ReadonlyVector,
  type Vector,
} from '../vector.ts';

const isPending = (status: Status): boolean => status === 'Pending';

export class Account {
  readonly queue: QueueState;
  readonly guarantee: Vector;
  /** As written; Infinity where it sets no limit. */
  capability: Vector;
  /** The capability, less what other queues are guaranteed. */
  limit: Vector;
  deserved: Vector;
  /** These four take in the queues below. */
  readonly allocated: Vector;
  readonly request: Vector;
  readonly inqueue: Vector;
  /** Held past the jobs' minResources, and so not counted against new ones. */
  readonly elastic: Vector;
  /** Itself, then the queues above it. */
  lineage: Account[] = [this];
  readonly children: Account[] = [];
  private readonly session: Session;
  private readonly plugin: string;

  constructor(session: Session, plugin: string, queue: QueueState) {
    const { dimensions } = session;
    const { guarantee, capability, deserved } = queue.object.spec;
    this.session = session;
    this.plugin = plugin;
    this.queue = queue;
    this.guarantee = dimensions.parse(guarantee?.resource);
    this.capability = dimensions
      .parse(capability, Infinity)
      .map((amount, d) => (amount === 0 && (d === CPU || d === MEMORY) ? Infinity : amount));
    this.limit = this.capability;
    this.deserved = dimensions.parse(deserved);
    this.allocated = dimensions.filled();
    this.request = dimensions.filled();
    this.inqueue = dimensions.filled();
    this.elastic = dimensions.filled();
  }

  /** Enters the queue's jobs. Call it once, when `lineage` is known. */
  open(): void {
    for (const job of this.queue.jobs) {
      this.enter('request', job.held);
      if (job.tally.pending > 0 && !job.awaitsPods) this.enter('request', job.demandOf(isPending));
      this.enter('allocated', job.held);
      this.enter('inqueue', reservationOf(job, this.session.behaviour));
      this.enter('elastic', this.elasticOf(job));
    }
  }

  enter(book: 'allocated' | 'request' | 'inqueue' | 'elastic', amounts: ReadonlyVector | undefined, sign = 1): void {
    if (amounts) for (const account of this.lineage) addTo(account[book], amounts, sign);
  }

  /** Why the queue may not hold `amounts` more, if `bound` is the most that it may hold. */
  whyFull(amounts: ReadonlyVector, bound: ReadonlyVector): Cause | undefined {
    const { allocated } = this;
    const d = findDimension(
      amounts,
      this.session.behaviour.checksRequestedOnly
        ? (at) => at !== PODS && amounts[at]! > 0 && allocated[at]! + amounts[at]! > bound[at]!
        : (at) => amounts[at]! - Math.max(0, bound[at]! - allocated[at]!) >= EPSILON,
    );
    if (d < 0) return undefined;
    const isCapability = bound[d] === this.capability[d] || bound === this.limit;
    const figures = { wanted: amounts[d]!, held: allocated[d]!, reserved: 0, limit: bound[d]! };
    return this.cause(isCapability ? 'queue-capability' : 'queue-share', d, figures);
  }

  /** Reserves the job's minimum here and in the queues above, if it fits them all. */
  admit(job: Job, minimum: ReadonlyVector): Cause | true {
    const cause = firstCause(this.lineage, (account) => account.whyNotAdmitted(minimum));
    if (cause) return cause;
    this.enter('inqueue', withoutGated(job, minimum, this.session.behaviour));
    return true;
  }

  whyClosed(): Cause | undefined {
    const { name, isOpen, object } = this.queue;
    if (isOpen || !this.session.behaviour.needsOpenQueue) return undefined;
    const detail = object.status?.state
      ? `its state is ${object.status.state}`
      : "it has no state, which Volcano's controller would set";
    return { gate: 'queue-state', plugin: this.plugin, reason: `queue ${name} is not open`, queue: name, detail };
  }

  whyNotAdmitted(minimum: ReadonlyVector): Cause | undefined {
    const { limit, inqueue } = this;
    const { behaviour, room } = this.session;
    const held = excess(this.allocated, this.elastic);
    const over = (at: number): number => minimum[at]! + held[at]! + inqueue[at]! - limit[at]!;
    const d = findDimension(
      minimum,
      behaviour.checksRequestedOnly
        ? (at) => at !== PODS && minimum[at]! > 0 && over(at) > 0
        : (at) => over(at) >= EPSILON && (at <= MEMORY || room.total[at]! > 0),
    );
    if (d < 0) return undefined;
    const figures = { wanted: minimum[d]!, held: held[d]!, reserved: inqueue[d]!, limit: limit[d]! };
    return this.cause('queue-capability', d, figures);
  }

  private elasticOf({ held, minResources = this.session.dimensions.filled() }: Job): ReadonlyVector | undefined {
    const isCompared = (d: number): boolean => d <= MEMORY || held[d]! > 0 || minResources[d]! > 0;
    const isAboveInAll = (): boolean =>
      held.every((amount, d) => !isCompared(d) || amount - minResources[d]! >= EPSILON);
    return this.session.behaviour.elasticByResource || isAboveInAll() ? excess(held, minResources) : undefined;
  }

  private cause(gate: Gate, d: number, figures: Omit<Shortage, 'resource'>): Cause {
    const { dimensions, room } = this.session;
    const { name: queue } = this.queue;
    return {
      gate,
      plugin: this.plugin,
      reason: `over the ${gate === 'queue-share' ? 'share' : 'capability'} of queue ${queue} (${dimensions.names[d]})`,
      queue,
      detail: figures.limit === room.total[d] ? 'the limit is all that the cluster has' : undefined,
      shortage: dimensions.shortage(d, figures),
    };
  }
}

export type Accounts = ReadonlyMap<QueueState, Account>;

export function accountsOf(session: Session, plugin: string): Accounts {
  return new Map(Array.from(session.census.queues.values(), (queue) => [queue, new Account(session, plugin, queue)]));
}

/** Sets the limit of each of some queues that share `whole`: none may take what the others are guaranteed. */
export function shareOut({ dimensions }: Session, whole: ReadonlyVector, accounts: readonly Account[]): void {
  const guaranteed = dimensions.sum(accounts, ({ guarantee }) => guarantee);
  const unclaimed = excess(whole, guaranteed);
  for (const account of accounts) account.limit = least(plus(unclaimed, account.guarantee), account.capability);
}

export function compareQueuePriorities({ behaviour }: Session, a: QueueState, b: QueueState): number {
  return behaviour.ordersQueuesByPriority ? (b.object.spec.priority ?? 0) - (a.object.spec.priority ?? 0) : 0;
}

/** What each queue would be left with, as one node's victims are taken one by one. */
export class Remainders {
  private readonly left = new Map<Account, Vector>();

  of(account: Account): ReadonlyVector {
    return this.left.get(account) ?? account.allocated;
  }

  take(account: Account, { demand }: Task): void {
    this.left.set(account, minus(this.of(account), demand.amounts));
  }
}

/** Whether the queue holds less of some resource than the reclaimer asks for. */
export function isTooSmall({ behaviour }: Session, held: ReadonlyVector, { demand }: Task): boolean {
  return behaviour.sparesSmallQueues && held.some((amount, d) => amount < demand.amounts[d]!);
}
