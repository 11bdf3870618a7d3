import type { ResourceList } from '../../kube/objects/meta.ts';
import { exactQuantity } from '../../kube/quantity.ts';
import { isBound, isPlaced, type QueueInfo, type TaskStatus } from './model.ts';
import { pathToRootOf } from './plugins/queue-tree.ts';
import { addTo, type ResourceAmounts } from './resource-vector.ts';
import type { QueueShare } from './result.ts';
import type { Session } from './session.ts';

/** What each queue holds, asks for and deserves at the end of a cycle. */
export function queueSharesOf(session: Session): QueueShare[] {
  const { clusterInfo, dimensions, behaviour, tiers } = session;
  const queues = [...clusterInfo.queues.values()];
  const queueLimitsOf = tiers.all('queueLimits')[0];
  /** Sums the requests of each queue's counted tasks, and adds each sum to the queue's ancestors too. */
  const rolledUp = (
    isCounted: (status: TaskStatus) => boolean,
    ancestorsOf: (queue: QueueInfo) => readonly QueueInfo[] | undefined,
  ): ((queue: QueueInfo) => ResourceAmounts) => {
    const sums = new Map(queues.map((queue) => [queue, dimensions.filled()]));
    for (const queue of queues) {
      const own = dimensions.sum(queue.jobs, (job) => job.sumRequests(isCounted));
      for (const each of [queue, ...(ancestorsOf(queue) ?? [])]) addTo(sums.get(each)!, own);
    }
    return (queue) => dimensions.amounts(sums.get(queue)!);
  };
  const limitingAncestorsOf = (queue: QueueInfo): readonly QueueInfo[] | undefined => queueLimitsOf?.(queue)?.ancestors;
  const allocated = rolledUp(isBound, limitingAncestorsOf);
  const request = rolledUp(
    (status) => isPlaced(status) || status === 'Pending' || status === 'Pipelined',
    limitingAncestorsOf,
  );
  const reported = rolledUp(behaviour.reportsPlacedPods ? isBound : (status) => status === 'Running', (queue) =>
    behaviour.hasQueueTree ? pathToRootOf(session, queue)?.slice(1) : [],
  );

  return queues.map((queue) => {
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
      overused: queue.jobs.length > 0 && tiers.isOverused(queue),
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
