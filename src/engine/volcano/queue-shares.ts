import type { ResourceList } from '../../kube/objects/meta.ts';
import { exactQuantity } from '../../kube/quantity.ts';
import { isBound, isPlaced, type QueueState, type Status } from './model.ts';
import { lineageOf } from './plugins/queue-tree.ts';
import type { QueueShare } from './result.ts';
import type { Session } from './session.ts';
import { addTo, type Amounts } from './vector.ts';

/** What each queue holds, asks for and deserves at the end of a cycle. */
export function queueSharesOf(session: Session): QueueShare[] {
  const { census, dimensions, behaviour, tiers } = session;
  const queues = [...census.queues.values()];
  const entitlementOf = tiers.all('entitlement')[0];
  const rolledUp = (
    counts: (status: Status) => boolean,
    above: (queue: QueueState) => readonly QueueState[] | undefined,
  ): ((queue: QueueState) => Amounts) => {
    const sums = new Map(queues.map((queue) => [queue, dimensions.filled()]));
    for (const queue of queues) {
      const own = dimensions.sum(queue.jobs, (job) => job.demandOf(counts));
      for (const each of [queue, ...(above(queue) ?? [])]) addTo(sums.get(each)!, own);
    }
    return (queue) => dimensions.amounts(sums.get(queue)!);
  };
  const limiting = (queue: QueueState): readonly QueueState[] | undefined => entitlementOf?.(queue)?.ancestors;
  const allocated = rolledUp(isBound, limiting);
  const request = rolledUp((status) => isPlaced(status) || status === 'Pending' || status === 'Pipelined', limiting);
  const reported = rolledUp(behaviour.reportsPlacedPods ? isBound : (status) => status === 'Running', (queue) =>
    behaviour.hasQueueTree ? lineageOf(session, queue)?.slice(1) : [],
  );

  return queues.map((queue) => {
    const entitlement = entitlementOf?.(queue);
    return {
      name: queue.name,
      object: queue.exists ? queue.object : undefined,
      ancestors: entitlement?.ancestors.map(({ name }) => name) ?? [],
      isOpen: queue.isOpen,
      weight: queue.object.spec.weight ?? 1,
      allocated: allocated(queue),
      request: request(queue),
      deserved: entitlement && dimensions.amounts(entitlement.deserved),
      limit: entitlement && dimensions.amounts(entitlement.limit, 0),
      share: entitlement?.share ?? 0,
      overused: queue.jobs.length > 0 && tiers.isOverused(queue),
      reported: resourceListOf(reported(queue)),
    };
  });
}

function resourceListOf(amounts: Amounts): ResourceList {
  const quantity = (name: string, amount: number): string =>
    exactQuantity(BigInt(Math.round(amount)) * (name === 'cpu' ? 1_000_000n : 1_000_000_000n));
  return Object.fromEntries(
    Object.entries({ cpu: 0, memory: 0, ...amounts }).map(([name, amount]) => [name, quantity(name, amount)]),
  );
}
