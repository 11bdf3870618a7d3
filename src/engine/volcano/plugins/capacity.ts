// Matches pkg/scheduler/plugins/capacity/capacity.go in Volcano.
import { firstCause } from '../causes.ts';
import type { QueueInfo } from '../model.ts';
import { CPU, dominantShare, isEmpty, maxOf, MEMORY, minOf } from '../resource-vector.ts';
import type { Session } from '../session.ts';
import { DeviceQuotas } from './capacity-devices.ts';
import { GateReservations } from './capacity-gate.ts';
import { reclaimHooks } from './capacity-reclaim.ts';
import type { VolcanoPlugin } from './plugin.ts';
import {
  compareQueuePriorities,
  queueAttrsOf,
  setRealCapabilities,
  type QueueAttr,
  type QueueAttrs,
} from './queue-attr.ts';
import { buildTree } from './queue-tree.ts';

/** A queue may borrow beyond its `spec.deserved`, up to its capability. Other queues may reclaim what it borrowed. */
export const capacity: VolcanoPlugin = (session, conf) => {
  const { behaviour } = session;
  const attrs = queueAttrsOf(session, 'capacity');
  const attrOf = (queue: QueueInfo): QueueAttr => attrs.get(queue)!;
  const isTree = behaviour.hasQueueTree && conf.enabled.has('hierarchy');
  const invalid = isTree ? buildTree(session, attrs) : buildFlat(session, attrs);
  if (invalid)
    return {
      allocatable: () => invalid,
      jobEnqueueable: () => invalid,
      preemptive: () => false,
      reclaimable: () => [],
      gangEvictable: (action, _, candidates) => (action === 'gangpreempt' ? candidates : []),
    };

  const devices = new DeviceQuotas(session, attrs, conf.arguments);
  const gated = new GateReservations(session);
  const deservesNothing = ({ deserved }: QueueAttr): boolean => behaviour.capacityByResource && isEmpty(deserved);
  const shareOf = (attr: QueueAttr): number =>
    deservesNothing(attr) ? 1 : dominantShare(attr.allocated, attr.deserved);
  return {
    queueOrder(a, b) {
      const [left, right] = branchesOf(attrOf(a), attrOf(b));
      return (
        compareQueuePriorities(session, a, b) ||
        shareOf(left) - shareOf(right) ||
        Number(deservesNothing(left)) - Number(deservesNothing(right))
      );
    },
    victimQueueOrder: (a, b, preemptor) =>
      sharedDepth(attrOf(b), attrOf(preemptor)) - sharedDepth(attrOf(a), attrOf(preemptor)),
    allocatable(queue, amounts, task) {
      const cause =
        attrOf(queue).whyClosed() ??
        (task && devices.whyNotAllocatable(task)) ??
        firstCause(attrOf(queue).pathToRoot, (attr) =>
          attr.whyOverLimit(amounts, attr.realCapability, gated.forOthers(attr.queue, task)),
        );
      if (task && !cause) gated.set(task, true);
      return cause;
    },
    jobEnqueueable(job, minimum) {
      const verdict =
        attrOf(job.queue).whyClosed() ?? devices.whyNotEnqueueable(job) ?? attrOf(job.queue).enqueue(job, minimum);
      if (verdict === true && !behaviour.reservesOnceEnqueued) devices.reserve(job);
      return verdict;
    },
    jobEnqueued(job) {
      attrOf(job.queue).enqueued(job);
      if (behaviour.reservesOnceEnqueued) devices.reserve(job);
    },
    allocatedChanged(task, sign) {
      attrOf(task.job.queue).addToTotal('allocated', task.request.amounts, sign);
      devices.count(task, sign);
      gated.set(task, sign < 0);
    },
    queueLimits(queue) {
      const { deserved, realCapability, pathToRoot } = attrOf(queue);
      return {
        deserved,
        limit: realCapability,
        share: shareOf(attrOf(queue)),
        ancestors: pathToRoot.slice(1).map((attr) => attr.queue),
      };
    },
    ...reclaimHooks(session, attrs, isTree ? Number(conf.arguments['ancestorReclaimLevel'] ?? 0) : 0),
  };
};

function buildFlat(session: Session, attrs: QueueAttrs): undefined {
  const { nodeResources, behaviour } = session;
  setRealCapabilities(session, nodeResources.total, [...attrs.values()]);
  for (const attr of attrs.values()) {
    attr.addJobs();
    // cpu and memory are always capped at the request. Other resources are capped only if the queue requests some.
    const capOf = (amount: number, d: number): number => (amount > 0 || d === CPU || d === MEMORY ? amount : Infinity);
    if (behaviour.trimsDeservedToRequest) attr.deserved = minOf(attr.deserved, attr.request.map(capOf));
    attr.deserved = maxOf(minOf(attr.deserved, attr.realCapability), attr.guarantee);
  }
}

/** The number of ancestors that the two queues have in common. */
function sharedDepth(a: QueueAttr, b: QueueAttr): number {
  return a.pathToRoot.filter((attr, level) => level > 0 && b.pathToRoot.indexOf(attr) > 0).length;
}

/** Queues in a tree are compared by their ancestors just below the last one that they share. Returns those two. */
function branchesOf(a: QueueAttr, b: QueueAttr): [QueueAttr, QueueAttr] {
  if (a.pathToRoot.length === 1) return [a, b];
  const depth = sharedDepth(a, b);
  return [a.pathToRoot.at(-1 - depth) ?? a, b.pathToRoot.at(-1 - depth) ?? b];
}
