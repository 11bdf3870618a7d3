// Matches pkg/scheduler/plugins/capacity/capacity.go in Volcano.
// Who may reclaim under the capacity plugin, and from whom.
import type { Hooks } from '../hooks.ts';
import type { TaskInfo } from '../model.ts';
import { CPU, EPSILON, isLessEqual, MEMORY, minus, PODS, type ReadonlyResourceVector } from '../resource-vector.ts';
import type { Session } from '../session.ts';
import { holdsLessThanRequest, RemainingAllocations, type QueueAttr, type QueueAttrs } from './queue-attr.ts';

/** `levels` is `ancestorReclaimLevel`: how many ancestors of the two queues are also checked. */
export function reclaimHooks(
  session: Session,
  attrs: QueueAttrs,
  levels: number,
): Pick<Hooks, 'preemptive' | 'reclaimable' | 'gangEvictable' | 'victimsByEquivalenceClass'> {
  const { behaviour } = session;
  const attrOf = ({ job }: TaskInfo): QueueAttr => attrs.get(job.queue)!;
  const ancestorsOf = ({ pathToRoot }: QueueAttr): QueueAttr[] => pathToRoot.slice(1, -1).slice(0, levels);

  /**
   * The queues that must all be above their `deserved` for the pod to be reclaimed: its own, and each checked ancestor
   * that it does not share with the reclaimer. Undefined if the pod must not be reclaimed at all.
   */
  function borrowersOf(other: TaskInfo, reclaimer: TaskInfo): QueueAttr[] | undefined {
    if (!overlap(other.request.amounts, reclaimer.request.amounts)) return undefined;
    const [victimAncestors, reclaimerAncestors] = [ancestorsOf(attrOf(other)), ancestorsOf(attrOf(reclaimer))];
    const shareAncestor = victimAncestors.some((attr) => reclaimerAncestors.includes(attr));
    if (
      shareAncestor &&
      !overlap(other.request.amounts, attrOf(other).deserved) &&
      !overlap(reclaimer.request.amounts, attrOf(reclaimer).deserved)
    )
      return undefined;
    return [attrOf(other), ...victimAncestors.filter((attr, level) => attr !== reclaimerAncestors[level])];
  }

  return {
    preemptive(queue, amounts) {
      const attr = attrs.get(queue)!;
      if (attr.whyClosed() || (behaviour.reclaimsWithinCapability && attr.whyOverLimit(amounts, attr.realCapability)))
        return false;
      if (behaviour.capacityByResource)
        return [attr, ...ancestorsOf(attr)].some((each) => deservesSomeOf(each, amounts));
      return behaviour.reclaimsWithinDeserved
        ? !attr.whyOverLimit(amounts, attr.deserved)
        : !isLessEqual(attr.deserved, attr.allocated);
    },

    reclaimable(reclaimer, candidates) {
      const left = new RemainingAllocations();
      return candidates.filter((other) => {
        const attr = attrOf(other);
        const held = left.of(attr);
        if (
          holdsLessThanRequest(session, held, reclaimer) ||
          !isLessEqual(attr.guarantee, minus(held, other.request.amounts))
        )
          return false;
        const borrowers = behaviour.capacityByResource ? borrowersOf(other, reclaimer) : [attr];
        const borrows = (each: QueueAttr): boolean =>
          behaviour.capacityByResource ? borrowsFor(other, left.of(each), each.deserved) : borrowsAnything(each, held);
        if (!borrowers?.every(borrows)) return false;
        for (const each of borrowers) left.take(each, other);
        return true;
      });
    },

    gangEvictable(action, _, candidates) {
      if (action === 'gangpreempt') return candidates;
      const left = new RemainingAllocations();
      return candidates.filter((other) => {
        const attr = attrOf(other);
        const held = left.of(attr);
        if (!isLessEqual(attr.guarantee, minus(held, other.request.amounts)) || !borrowsFor(other, held, attr.deserved))
          return false;
        left.take(attr, other);
        return true;
      });
    },
    victimsByEquivalenceClass: true,
  };
}

/** Whether some resource, other than the number of pods, is in both vectors. */
function overlap(a: ReadonlyResourceVector, b: ReadonlyResourceVector): boolean {
  return a.some((amount, d) => d !== PODS && amount >= EPSILON && b[d]! >= EPSILON);
}

/** Whether the queue would stay within its `deserved` for at least one of the requested resources. */
function deservesSomeOf({ allocated, deserved }: QueueAttr, amounts: ReadonlyResourceVector): boolean {
  return amounts.some((amount, d) => d !== PODS && amount > 0 && allocated[d]! + amount - deserved[d]! < EPSILON);
}

/** Whether the queue deserves none of the resources that the pod requests, or holds more than it deserves of one. */
function borrowsFor(
  { request: { amounts } }: TaskInfo,
  held: ReadonlyResourceVector,
  deserved: ReadonlyResourceVector,
): boolean {
  return (
    !overlap(amounts, deserved) ||
    amounts.some((amount, d) => d !== PODS && amount > 0 && deserved[d]! >= EPSILON && held[d]! > deserved[d]!)
  );
}

/**
 * Whether the queue holds more than it deserves of some resource. cpu and memory are always compared, and other
 * resources only if the queue deserves some. As in Volcano, it is also true if the queue holds none of such a resource.
 */
function borrowsAnything({ deserved, allocated }: QueueAttr, held: ReadonlyResourceVector): boolean {
  return deserved.some((amount, d) =>
    d === CPU || d === MEMORY
      ? held[d]! - amount >= EPSILON
      : amount > 0 && (held[d]! - amount >= EPSILON || allocated[d] === 0),
  );
}
