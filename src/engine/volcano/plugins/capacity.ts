import { firstCause } from '../causes.ts';
import type { BatchPlugin } from '../hooks.ts';
import type { QueueState } from '../model.ts';
import type { Session } from '../session.ts';
import { CPU, dominantShare, isEmpty, least, MEMORY, most } from '../vector.ts';
import { accountsOf, compareQueuePriorities, shareOut, type Account, type Accounts } from './account.ts';
import { reclaimHooks } from './capacity-reclaim.ts';
import { buildTree } from './queue-tree.ts';

/** Each queue deserves what its spec says, may borrow up to its capability, and gives back what it borrowed. */
export const capacity: BatchPlugin = (session, conf) => {
  const { behaviour } = session;
  const accounts = accountsOf(session, 'capacity');
  const of = (queue: QueueState): Account => accounts.get(queue)!;
  const isTree = behaviour.hasQueueTree && conf.enabled.has('hierarchy');
  const fault = isTree ? buildTree(session, accounts) : openFlat(session, accounts);
  if (fault)
    return { allocatable: () => fault, jobEnqueueable: () => fault, preemptive: () => false, reclaimable: () => [] };

  const deservesNothing = ({ deserved }: Account): boolean => behaviour.capacityByResource && isEmpty(deserved);
  const shareOf = (account: Account): number =>
    deservesNothing(account) ? 1 : dominantShare(account.allocated, account.deserved);
  return {
    queueOrder(a, b) {
      const [left, right] = branchesOf(of(a), of(b));
      return (
        compareQueuePriorities(session, a, b) ||
        shareOf(left) - shareOf(right) ||
        Number(deservesNothing(left)) - Number(deservesNothing(right))
      );
    },
    victimQueueOrder: (a, b, preemptor) => sharedDepth(of(b), of(preemptor)) - sharedDepth(of(a), of(preemptor)),
    allocatable: (queue, amounts) =>
      of(queue).whyClosed() ?? firstCause(of(queue).lineage, (account) => account.whyFull(amounts, account.limit)),
    jobEnqueueable: (job, minimum) => of(job.queue).whyClosed() ?? of(job.queue).admit(job, minimum),
    heldChanged: ({ job, demand }, sign) => of(job.queue).enter('allocated', demand.amounts, sign),
    entitlement(queue) {
      const { deserved, limit, lineage } = of(queue);
      return {
        deserved,
        limit,
        share: shareOf(of(queue)),
        ancestors: lineage.slice(1).map((account) => account.queue),
      };
    },
    ...reclaimHooks(session, accounts, isTree ? Number(conf.arguments['ancestorReclaimLevel'] ?? 0) : 0),
  };
};

function openFlat(session: Session, accounts: Accounts): undefined {
  const { room, behaviour } = session;
  shareOut(session, room.total, [...accounts.values()]);
  for (const account of accounts.values()) {
    account.open();
    // Other resources are cut down to the request only if there is one.
    const request = account.request.map((amount, d) =>
      behaviour.trimsDeservedToRequest && (amount > 0 || d === CPU || d === MEMORY) ? amount : Infinity,
    );
    account.deserved = most(least(least(account.deserved, account.limit), request), account.guarantee);
  }
}

/** How many queues are above both. */
function sharedDepth(a: Account, b: Account): number {
  return a.lineage.filter((account, level) => level > 0 && b.lineage.indexOf(account) > 0).length;
}

/** Two queues compete through the branches where their lines part. */
function branchesOf(a: Account, b: Account): [Account, Account] {
  if (a.lineage.length === 1) return [a, b];
  const depth = sharedDepth(a, b);
  return [a.lineage.at(-1 - depth) ?? a, b.lineage.at(-1 - depth) ?? b];
}
