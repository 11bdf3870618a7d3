import type { ResourceList } from '../../kube/objects/meta.ts';
import { exactQuantity } from '../../kube/quantity.ts';
import { isBound, isPlaced, type QueueInfo } from './model.ts';
import { pathToRootOf } from './plugins/queue-tree.ts';
import type { JobFigure } from './queue-jobs.ts';
import { addTo, type ReadonlyResourceVector, type ResourceAmounts } from './resource-vector.ts';
import type { QueueShare } from './result.ts';
import type { Session } from './session.ts';

const boundOf: JobFigure = (job) => job.sumRequests(isBound);
const requestOf: JobFigure = (job) =>
  job.sumRequests((status) => isPlaced(status) || status === 'Pending' || status === 'Pipelined');
const reportedOf: JobFigure = (job, { reportsPlacedPods }) =>
  job.sumRequests(reportsPlacedPods ? isBound : (status) => status === 'Running');

/** What a queue's own jobs come to at the end of a cycle. */
interface QueueFigures {
  queue: QueueInfo;
  allocated: ReadonlyResourceVector;
  request: ReadonlyResourceVector;
  reported: ReadonlyResourceVector;
  overused: boolean;
}

/**
 * What each queue holds, asks for and deserves at the end of a cycle. A simulation reads that of few cycles, so this takes
 * only what a later cycle would change, and gives a function that does the rest.
 */
export function queueSharesOf(session: Session): () => QueueShare[] {
  const figures = Array.from(session.clusterInfo.queues.values(), (queue): QueueFigures => ({
    queue,
    allocated: queue.jobs.sum(boundOf),
    request: queue.jobs.sum(requestOf),
    reported: queue.jobs.sum(reportedOf),
    overused: queue.jobs.size > 0 && session.tiers.isOverused(queue),
  }));
  return () => sharesOf(session, figures);
}

function sharesOf(session: Session, figures: readonly QueueFigures[]): QueueShare[] {
  const { dimensions, behaviour, tiers } = session;
  const queueLimitsOf = tiers.all('queueLimits')[0];
  /** Adds each queue's figure to the queue's ancestors too. */
  const rolledUp = (
    figure: 'allocated' | 'request' | 'reported',
    ancestorsOf: (queue: QueueInfo) => readonly QueueInfo[] | undefined,
  ): ((queue: QueueInfo) => ResourceAmounts) => {
    const sums = new Map(figures.map(({ queue }) => [queue, dimensions.filled()]));
    for (const { queue, [figure]: own } of figures)
      for (const each of [queue, ...(ancestorsOf(queue) ?? [])]) addTo(sums.get(each)!, own);
    return (queue) => dimensions.amounts(sums.get(queue)!);
  };
  const limitingAncestorsOf = (queue: QueueInfo): readonly QueueInfo[] | undefined => queueLimitsOf?.(queue)?.ancestors;
  const allocated = rolledUp('allocated', limitingAncestorsOf);
  const request = rolledUp('request', limitingAncestorsOf);
  const reported = rolledUp('reported', (queue) =>
    behaviour.hasQueueTree ? pathToRootOf(session, queue)?.slice(1) : [],
  );

  return figures.map(({ queue, overused }) => {
    const queueLimits = queueLimitsOf?.(queue);
    return {
      name: queue.name,
      object: queue.exists ? queue.object : undefined,
      ancestors: queueLimits?.ancestors.map(({ name }) => name) ?? [],
      isOpen: queue.isOpen,
      weight: queue.object.spec.weight ?? 1,
      allocated: allocated(queue),
      request: request(queue),
      deserved: queueLimits && dimensions.amounts(queueLimits.deserved),
      limit: queueLimits && dimensions.amounts(queueLimits.limit, 0),
      share: queueLimits?.share ?? 0,
      overused,
      reported: resourceListOf(reported(queue)),
    };
  });
}

function resourceListOf(amounts: ResourceAmounts): ResourceList {
  const quantity = (name: string, amount: number): string =>
    exactQuantity(BigInt(Math.round(amount)) * (name === 'cpu' ? 1_000_000n : 1_000_000_000n));
  return Object.fromEntries(
    Object.entries({ cpu: 0, memory: 0, ...amounts }).map(([name, amount]) => [name, quantity(name, amount)]),
  );
}
