// Who may reclaim under the capacity plugin, and from whom.
import type { Hooks } from '../hooks.ts';
import type { Task } from '../model.ts';
import type { Session } from '../session.ts';
import { CPU, EPSILON, isWithin, MEMORY, minus, PODS, type ReadonlyVector } from '../vector.ts';
import { isTooSmall, Remainders, type Account, type Accounts } from './account.ts';

/** `levels`: how many queues above the two are also asked. */
export function reclaimHooks(
  session: Session,
  accounts: Accounts,
  levels: number,
): Pick<Hooks, 'preemptive' | 'reclaimable' | 'judgesPeersAlike'> {
  const { behaviour } = session;
  const of = ({ job }: Task): Account => accounts.get(job.queue)!;
  const above = (task: Task): Account[] => of(task).lineage.slice(1, -1).slice(0, levels);

  /** The accounts that must each be over what they deserve for the pod to go; undefined if it cannot go at all. */
  function borrowersOf(other: Task, reclaimer: Task): Account[] | undefined {
    if (!overlap(other.demand.amounts, reclaimer.demand.amounts)) return undefined;
    const [theirs, ours] = [above(other), above(reclaimer)];
    const areKin = theirs.some((account) => ours.includes(account));
    if (
      areKin &&
      !overlap(other.demand.amounts, of(other).deserved) &&
      !overlap(reclaimer.demand.amounts, of(reclaimer).deserved)
    )
      return undefined;
    return [of(other), ...theirs.filter((account, level) => account !== ours[level])];
  }

  return {
    preemptive(task) {
      const account = of(task);
      const { amounts } = task.demand;
      if (account.whyClosed() || (behaviour.reclaimsWithinCapability && account.whyFull(amounts, account.limit)))
        return false;
      if (behaviour.capacityByResource) return [account, ...above(task)].some((each) => deservesSomeOf(each, amounts));
      return behaviour.reclaimsWithinDeserved
        ? !account.whyFull(amounts, account.deserved)
        : !isWithin(account.deserved, account.allocated);
    },

    reclaimable(reclaimer, candidates) {
      const left = new Remainders();
      return candidates.filter((other) => {
        const account = of(other);
        const held = left.of(account);
        if (isTooSmall(session, held, reclaimer) || !isWithin(account.guarantee, minus(held, other.demand.amounts)))
          return false;
        const borrowers = behaviour.capacityByResource ? borrowersOf(other, reclaimer) : [account];
        const borrows = (each: Account): boolean =>
          behaviour.capacityByResource ? borrowsFor(other, left.of(each), each.deserved) : borrowsAnything(each, held);
        if (!borrowers?.every(borrows)) return false;
        for (const each of borrowers) left.take(each, other);
        return true;
      });
    },
    judgesPeersAlike: true,
  };
}

function overlap(a: ReadonlyVector, b: ReadonlyVector): boolean {
  return a.some((amount, d) => d !== PODS && amount >= EPSILON && b[d]! >= EPSILON);
}

function deservesSomeOf({ allocated, deserved }: Account, amounts: ReadonlyVector): boolean {
  return amounts.some((amount, d) => d !== PODS && amount > 0 && allocated[d]! + amount - deserved[d]! < EPSILON);
}

/** The queue deserves none of what the pod takes, or holds more of it than it deserves. */
function borrowsFor({ demand: { amounts } }: Task, held: ReadonlyVector, deserved: ReadonlyVector): boolean {
  return (
    !overlap(amounts, deserved) ||
    amounts.some((amount, d) => d !== PODS && amount > 0 && deserved[d]! >= EPSILON && held[d]! > deserved[d]!)
  );
}

/** cpu and memory count even if the queue deserves none. Holding none of another resource that it deserves counts too, as upstream. */
function borrowsAnything({ deserved, allocated }: Account, held: ReadonlyVector): boolean {
  return deserved.some((amount, d) =>
    d === CPU || d === MEMORY
      ? held[d]! - amount >= EPSILON
      : amount > 0 && (held[d]! - amount >= EPSILON || allocated[d] === 0),
  );
}
