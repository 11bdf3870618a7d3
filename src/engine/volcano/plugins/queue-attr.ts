// The per-queue totals that proportion and capacity each keep. Volcano calls them `queueAttr`.
import { firstCause, type Cause, type Gate, type Shortage } from '../causes.ts';
import { inqueueResourcesOf, withoutGated } from '../inqueue.ts';
import type { JobInfo, QueueInfo, TaskInfo, TaskStatus } from '../model.ts';
import type { JobFigure } from '../queue-jobs.ts';
import {
  addTo,
  EPSILON,
  excess,
  findDimension,
  MEMORY,
  minOf,
  minus,
  plus,
  PODS,
  type ReadonlyResourceVector,
  type ResourceVector,
} from '../resource-vector.ts';
import type { Session } from '../session.ts';

const isPending = (status: TaskStatus): boolean => status === 'Pending';

const allocatedOf: JobFigure = ({ allocated }) => allocated;

const requestOf: JobFigure = (job) =>
  job.counts.pending > 0 && !job.awaitsPods ? addTo(job.sumRequests(isPending), job.allocated) : job.allocated;

const elasticOf: JobFigure = ({ allocated, minResources = allocated.map(() => 0) }, { elasticByResource }) => {
  const isCompared = (d: number): boolean => d <= MEMORY || allocated[d]! > 0 || minResources[d]! > 0;
  const isAboveInAll = (): boolean =>
    allocated.every((amount, d) => !isCompared(d) || amount - minResources[d]! >= EPSILON);
  return elasticByResource || isAboveInAll() ? excess(allocated, minResources) : undefined;
};

export class QueueAttr {
  readonly queue: QueueInfo;
  readonly guarantee: ReadonlyResourceVector;
  /** The queue's `spec.capability`, with Infinity where it sets no limit. */
  capability: ReadonlyResourceVector;
  /** The capability, capped at what the cluster or the parent has left after the other queues' guarantees. */
  realCapability: ReadonlyResourceVector;
  deserved: ReadonlyResourceVector;
  /** This and the next three totals include the queue's descendants. */
  readonly allocated: ResourceVector;
  readonly request: ResourceVector;
  readonly inqueue: ResourceVector;
  /** What jobs hold beyond their minResources. It does not count against a job that asks to be enqueued. */
  readonly elastic: ResourceVector;
  /** This queue, then its ancestors up to the root. */
  pathToRoot: QueueAttr[] = [this];
  readonly children: QueueAttr[] = [];
  private readonly session: Session;
  private readonly plugin: string;

  constructor(session: Session, plugin: string, queue: QueueInfo) {
    const { dimensions } = session;
    this.session = session;
    this.plugin = plugin;
    this.queue = queue;
    this.guarantee = queue.guarantee;
    this.capability = queue.capability;
    this.realCapability = queue.capability;
    this.deserved = queue.deserved;
    this.allocated = dimensions.filled();
    this.request = dimensions.filled();
    this.inqueue = dimensions.filled();
    this.elastic = dimensions.filled();
  }

  /** Adds the queue's jobs to its totals and its ancestors' totals. Call it once, after `pathToRoot` is set. */
  addJobs(): void {
    const { jobs } = this.queue;
    this.addToTotal('request', jobs.sum(requestOf));
    this.addToTotal('allocated', jobs.sum(allocatedOf));
    this.addToTotal('inqueue', jobs.sum(inqueueResourcesOf));
    this.addToTotal('elastic', jobs.sum(elasticOf));
  }

  addToTotal(
    total: 'allocated' | 'request' | 'inqueue' | 'elastic',
    amounts: ReadonlyResourceVector | undefined,
    sign = 1,
  ): void {
    if (amounts) for (const attr of this.pathToRoot) addTo(attr[total], amounts, sign);
  }

  /** Returns a cause if allocating `amounts` more would take the queue over `bound`. */
  whyOverLimit(
    amounts: ReadonlyResourceVector,
    bound: ReadonlyResourceVector,
    reserved?: ReadonlyResourceVector,
  ): Cause | undefined {
    const allocated = reserved ? plus(this.allocated, reserved) : this.allocated;
    const d = findDimension(
      amounts,
      this.session.behaviour.checksRequestedOnly
        ? (at) => at !== PODS && amounts[at]! > 0 && allocated[at]! + amounts[at]! > bound[at]!
        : (at) => amounts[at]! - Math.max(0, bound[at]! - allocated[at]!) >= EPSILON,
    );
    if (d < 0) return undefined;
    const isCapability = bound[d] === this.capability[d] || bound === this.realCapability;
    const figures = { wanted: amounts[d]!, held: this.allocated[d]!, reserved: reserved?.[d] ?? 0, limit: bound[d]! };
    return this.cause(isCapability ? 'queue-capability' : 'queue-share', d, figures);
  }

  /** True if the job's minimum fits this queue and all its ancestors. */
  enqueue(job: JobInfo, minimum: ReadonlyResourceVector): Cause | true {
    const cause = firstCause(this.pathToRoot, (attr) => attr.whyNotEnqueueable(minimum));
    if (cause) return cause;
    if (!this.session.behaviour.reservesOnceEnqueued) this.reserve(job);
    return true;
  }

  enqueued(job: JobInfo): void {
    if (this.session.behaviour.reservesOnceEnqueued) this.reserve(job);
  }

  whyClosed(): Cause | undefined {
    const { name, isOpen, object } = this.queue;
    if (isOpen || !this.session.behaviour.needsOpenQueue) return undefined;
    const detail = object.status?.state
      ? `its state is ${object.status.state}`
      : "it has no state, which Volcano's controller would set";
    return { gate: 'queue-state', plugin: this.plugin, reason: `queue ${name} is not open`, queue: name, detail };
  }

  whyNotEnqueueable(minimum: ReadonlyResourceVector): Cause | undefined {
    const { realCapability, inqueue } = this;
    const { behaviour, nodeResources } = this.session;
    const held = excess(this.allocated, this.elastic);
    const over = (at: number): number => minimum[at]! + held[at]! + inqueue[at]! - realCapability[at]!;
    const d = findDimension(
      minimum,
      behaviour.checksRequestedOnly
        ? (at) => at !== PODS && minimum[at]! > 0 && over(at) > 0
        : (at) => over(at) >= EPSILON && (at <= MEMORY || nodeResources.total[at]! > 0),
    );
    if (d < 0) return undefined;
    const figures = { wanted: minimum[d]!, held: held[d]!, reserved: inqueue[d]!, limit: realCapability[d]! };
    return this.cause('queue-capability', d, figures);
  }

  private reserve(job: JobInfo): void {
    this.addToTotal('inqueue', job.minResources && withoutGated(job, job.minResources, this.session.behaviour));
  }

  private cause(gate: Gate, d: number, figures: Omit<Shortage, 'resource'>): Cause {
    const { dimensions, nodeResources } = this.session;
    const { name: queue } = this.queue;
    return {
      gate,
      plugin: this.plugin,
      reason: `over the ${gate === 'queue-share' ? 'share' : 'capability'} of queue ${queue} (${dimensions.names[d]})`,
      queue,
      detail: figures.limit === nodeResources.total[d] ? 'the limit is all that the cluster has' : undefined,
      shortage: dimensions.shortage(d, figures),
    };
  }
}

export type QueueAttrs = ReadonlyMap<QueueInfo, QueueAttr>;

export function queueAttrsOf(session: Session, plugin: string): QueueAttrs {
  const attrs = new Map<QueueInfo, QueueAttr>();
  for (const queue of session.clusterInfo.queues.values()) attrs.set(queue, new QueueAttr(session, plugin, queue));
  return attrs;
}

/** Sets `realCapability` on queues that share `whole`. No queue may use what the others are guaranteed. */
export function setRealCapabilities(
  { dimensions }: Session,
  whole: ReadonlyResourceVector,
  attrs: readonly QueueAttr[],
): void {
  const guaranteed = dimensions.sum(attrs, ({ guarantee }) => guarantee);
  const unclaimed = excess(whole, guaranteed);
  for (const attr of attrs) attr.realCapability = minOf(plus(unclaimed, attr.guarantee), attr.capability);
}

export function compareQueuePriorities({ behaviour }: Session, a: QueueInfo, b: QueueInfo): number {
  return behaviour.ordersQueuesByPriority ? (b.object.spec.priority ?? 0) - (a.object.spec.priority ?? 0) : 0;
}

/** Tracks what each queue would still have allocated, as victims are chosen one by one on a node. */
export class RemainingAllocations {
  private readonly left = new Map<QueueAttr, ResourceVector>();

  of(attr: QueueAttr): ReadonlyResourceVector {
    return this.left.get(attr) ?? attr.allocated;
  }

  take(attr: QueueAttr, { request }: TaskInfo): void {
    this.left.set(attr, minus(this.of(attr), request.amounts));
  }
}

/** Whether the queue holds less of some resource than the reclaimer asks for. */
export function holdsLessThanRequest(
  { behaviour }: Session,
  held: ReadonlyResourceVector,
  { request }: TaskInfo,
): boolean {
  return behaviour.sparesSmallQueues && held.some((amount, d) => amount < request.amounts[d]!);
}
