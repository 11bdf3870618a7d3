// Matches pkg/scheduler/plugins/proportion/proportion.go in Volcano.
import { sumOf } from '../../../base/collections.ts';
import type { Cause } from '../causes.ts';
import type { QueueInfo } from '../model.ts';
import {
  addTo,
  dominantShare,
  excess,
  isEmpty,
  isLessEqual,
  maxOf,
  minOf,
  plus,
  type ReadonlyResourceVector,
} from '../resource-vector.ts';
import type { VolcanoPlugin } from './plugin.ts';
import {
  compareQueuePriorities,
  holdsLessThanRequest,
  queueAttrsOf,
  RemainingAllocations,
  setRealCapabilities,
  type QueueAttr,
} from './queue-attr.ts';

/**
 * Divides the cluster between queues by weight. A queue deserves no more than it requests, and may not exceed its
 * share.
 */
export const proportion: VolcanoPlugin = (session) => {
  const attrs = queueAttrsOf(session, 'proportion');
  const attrOf = (queue: QueueInfo): QueueAttr => attrs.get(queue)!;
  for (const attr of attrs.values()) {
    attr.addJobs();
    attr.deserved = session.dimensions.filled();
  }
  setRealCapabilities(session, session.nodeResources.total, [...attrs.values()]);
  fillByWeight(
    session.nodeResources.total,
    [...attrs.values()].filter(({ queue }) => queue.jobs.size > 0),
  );

  const shareOf = (queue: QueueInfo): number => dominantShare(attrOf(queue).allocated, attrOf(queue).deserved);
  const allocatable = (queue: QueueInfo, amounts: ReadonlyResourceVector): Cause | undefined =>
    attrOf(queue).whyClosed() ?? attrOf(queue).whyOverLimit(amounts, attrOf(queue).deserved);
  return {
    queueOrder: (a, b) => compareQueuePriorities(session, a, b) || shareOf(a) - shareOf(b),
    overused: (queue) => isLessEqual(attrOf(queue).deserved, attrOf(queue).allocated),
    allocatable,
    preemptive: (queue, amounts) => !session.behaviour.reclaimsForStarvingOnly || !allocatable(queue, amounts),
    jobEnqueueable: (job, minimum) => attrOf(job.queue).whyClosed() ?? attrOf(job.queue).enqueue(job, minimum),
    jobEnqueued: (job) => attrOf(job.queue).enqueued(job),
    reclaimable(reclaimer, candidates) {
      const left = new RemainingAllocations();
      return candidates.filter((other) => {
        const attr = attrOf(other.job.queue);
        const held = left.of(attr);
        if (holdsLessThanRequest(session, held, reclaimer) || isLessEqual(held, attr.deserved)) return false;
        left.take(attr, other);
        return true;
      });
    },
    victimsByEquivalenceClass: true,
    allocatedChanged: ({ job, request }, sign) => attrOf(job.queue).addToTotal('allocated', request.amounts, sign),
    queueLimits: (queue) => ({
      deserved: attrOf(queue).deserved,
      limit: attrOf(queue).deserved,
      share: shareOf(queue),
      ancestors: [],
    }),
  };
};

/**
 * Sets each queue's `deserved`, in rounds. A round divides what remains by weight, then caps each queue at its real
 * capability and its request, and raises it to its guarantee. What is left over goes to the next round, among the
 * queues that can still use more.
 */
function fillByWeight(total: ReadonlyResourceVector, attrs: readonly QueueAttr[]): void {
  const weightOf = ({ queue }: QueueAttr): number => queue.object.spec.weight ?? 1;
  const isSame = (a: ReadonlyResourceVector, b: ReadonlyResourceVector): boolean =>
    a.every((amount, d) => amount === b[d]);
  let [remaining, unsatisfied] = [total, attrs];
  for (let weights; (weights = sumOf(unsatisfied, weightOf)) > 0;) {
    const [increased, decreased] = [total.map(() => 0), total.map(() => 0)];
    const [offer, sum] = [remaining, weights];
    unsatisfied = unsatisfied.filter((attr) => {
      const { deserved: before, realCapability, request, guarantee } = attr;
      const deserved = maxOf(
        minOf(minOf(addTo([...before], offer, weightOf(attr) / sum), realCapability), request),
        guarantee,
      );
      attr.deserved = deserved;
      addTo(increased, excess(deserved, before));
      addTo(decreased, excess(before, deserved));
      return !isLessEqual(request, deserved) && !isSame(deserved, before);
    });
    remaining = excess(plus(offer, decreased), increased);
    if (isEmpty(remaining) || isSame(remaining, offer)) return;
  }
}
