import { sumOf } from '../../../base/collections.ts';
import type { Cause } from '../causes.ts';
import type { BatchPlugin } from '../hooks.ts';
import type { QueueState } from '../model.ts';
import { addTo, dominantShare, excess, isEmpty, isWithin, least, most, plus, type ReadonlyVector } from '../vector.ts';
import { accountsOf, compareQueuePriorities, isTooSmall, Remainders, shareOut, type Account } from './account.ts';

/** Shares the cluster out between queues by weight. The share is a hard cap, and follows demand. */
export const proportion: BatchPlugin = (session) => {
  const accounts = accountsOf(session, 'proportion');
  const of = (queue: QueueState): Account => accounts.get(queue)!;
  for (const account of accounts.values()) {
    account.open();
    account.deserved = session.dimensions.filled();
  }
  shareOut(session, session.room.total, [...accounts.values()]);
  fillByWeight(
    session.room.total,
    [...accounts.values()].filter(({ queue }) => queue.jobs.length > 0),
  );

  const shareOf = (queue: QueueState): number => dominantShare(of(queue).allocated, of(queue).deserved);
  const allocatable = (queue: QueueState, amounts: ReadonlyVector): Cause | undefined =>
    of(queue).whyClosed() ?? of(queue).whyFull(amounts, of(queue).deserved);
  return {
    queueOrder: (a, b) => compareQueuePriorities(session, a, b) || shareOf(a) - shareOf(b),
    overused: (queue) => isWithin(of(queue).deserved, of(queue).allocated),
    allocatable,
    preemptive: ({ job, demand }) =>
      !session.behaviour.reclaimsForStarvingOnly || !allocatable(job.queue, demand.amounts),
    jobEnqueueable: (job, minimum) => of(job.queue).whyClosed() ?? of(job.queue).admit(job, minimum),
    reclaimable(reclaimer, candidates) {
      const left = new Remainders();
      return candidates.filter((other) => {
        const account = of(other.job.queue);
        const held = left.of(account);
        if (isTooSmall(session, held, reclaimer) || isWithin(held, account.deserved)) return false;
        left.take(account, other);
        return true;
      });
    },
    judgesPeersAlike: true,
    heldChanged: ({ job, demand }, sign) => of(job.queue).enter('allocated', demand.amounts, sign),
    entitlement: (queue) => ({
      deserved: of(queue).deserved,
      limit: of(queue).deserved,
      share: shareOf(queue),
      ancestors: [],
    }),
  };
};

/** In rounds: what a queue cannot use goes back to be shared between those that still want more. */
function fillByWeight(total: ReadonlyVector, accounts: readonly Account[]): void {
  const weightOf = ({ queue }: Account): number => queue.object.spec.weight ?? 1;
  const isSame = (a: ReadonlyVector, b: ReadonlyVector): boolean => a.every((amount, d) => amount === b[d]);
  let [remaining, wanting] = [total, accounts];
  for (let weights; (weights = sumOf(wanting, weightOf)) > 0;) {
    const [gained, lost] = [total.map(() => 0), total.map(() => 0)];
    const [offer, sum] = [remaining, weights];
    wanting = wanting.filter((account) => {
      const { deserved: before, limit, request, guarantee } = account;
      const deserved = most(
        least(least(addTo([...before], offer, weightOf(account) / sum), limit), request),
        guarantee,
      );
      account.deserved = deserved;
      addTo(gained, excess(deserved, before));
      addTo(lost, excess(before, deserved));
      return !isWithin(request, deserved) && !isSame(deserved, before);
    });
    remaining = excess(plus(offer, lost), gained);
    if (isEmpty(remaining) || isSame(remaining, offer)) return;
  }
}
