// Matches pkg/scheduler/plugins/capacity/capacity.go in Volcano.
// Hierarchical queues, linked by `spec.parent`.
import { firstCause, type Cause } from '../causes.ts';
import { ROOT_QUEUE } from '../cluster-info.ts';
import type { QueueInfo } from '../model.ts';
import { findDimension, maxOf, minOf } from '../resource-vector.ts';
import type { Session } from '../session.ts';
import { setRealCapabilities, type QueueAttr, type QueueAttrs } from './queue-attr.ts';

/** The queue, then those above it up to the root; undefined if a parent is missing or the parents form a loop. */
export function pathToRootOf({ clusterInfo: { queues } }: Session, queue: QueueInfo): QueueInfo[] | undefined {
  const pathToRoot = [queue];
  while (queue.name !== ROOT_QUEUE) {
    const parent = queues.get(queue.object.spec.parent ?? ROOT_QUEUE);
    if (!parent || pathToRoot.includes(parent)) return undefined;
    pathToRoot.push((queue = parent));
  }
  return pathToRoot;
}

/**
 * Links the queues into a tree, adds their jobs and sets their limits. Returns a cause if the tree is invalid anywhere,
 * which stops scheduling in every queue.
 */
export function buildTree(session: Session, attrs: QueueAttrs): Cause | undefined {
  for (const [queue, attr] of attrs) {
    const pathToRoot = pathToRootOf(session, queue);
    if (!pathToRoot) return invalidTree(queue, 'has a parent that is missing, or that is below it');
    attr.pathToRoot = pathToRoot.map((each) => attrs.get(each)!);
    attr.pathToRoot[1]?.children.push(attr);
  }
  for (const attr of attrs.values()) attr.addJobs();
  const parentWithJobs = [...attrs.values()].find(({ queue, children }) => children.length > 0 && queue.jobs.size > 0);
  if (parentWithJobs)
    return invalidTree(
      parentWithJobs.queue,
      `has both child queues and the group ${parentWithJobs.queue.jobs.list()[0]!.key}`,
    );

  const root = attrs.get(session.clusterInfo.queues.get(ROOT_QUEUE)!)!;
  if (!session.behaviour.unboundedRootQueue) root.capability = root.deserved = [...session.nodeResources.total];
  root.realCapability = root.capability;
  return setChildLimits(session, root);
}

/** Sets the capability and `deserved` of the parent's children from its own, and so on down the tree. */
function setChildLimits(session: Session, parent: QueueAttr): Cause | undefined {
  const { behaviour } = session;
  const { children } = parent;
  for (const child of children)
    child.capability = child.capability.map((amount, d) => (amount === Infinity ? parent.capability[d]! : amount));
  setRealCapabilities(session, parent.realCapability, children);
  for (const child of children) {
    if (behaviour.trimsDeservedInTree) child.deserved = minOf(child.deserved, child.realCapability);
    if (behaviour.trimsDeservedToRequest) child.deserved = minOf(child.deserved, child.request);
    child.deserved = maxOf(child.deserved, child.guarantee);
  }
  const problem = behaviour.refusesOverdrawnTree ? whyChildrenExceed(session, parent) : undefined;
  return problem ?? firstCause(children, (child) => setChildLimits(session, child));
}

function whyChildrenExceed({ dimensions }: Session, parent: QueueAttr): Cause | undefined {
  const { children } = parent;
  const isRoot = parent.pathToRoot.length === 1;
  const claims = [
    ['capability', children.map((child) => child.capability).reduce(maxOf, dimensions.filled())],
    ['deserved', dimensions.sum(children, (child) => child.deserved)],
    ['guarantee', dimensions.sum(isRoot ? [] : children, (child) => child.guarantee)],
  ] as const;
  return firstCause(claims, ([field, claimed]) => {
    const d = findDimension(claimed, (at) => claimed[at]! > parent[field][at]!);
    return d < 0
      ? undefined
      : invalidTree(parent.queue, `has less ${field} ${dimensions.names[d]} than its children claim`);
  });
}

function invalidTree({ name }: QueueInfo, problem: string): Cause {
  return {
    gate: 'queue-tree',
    plugin: 'capacity',
    reason: 'the tree of queues is faulty, which stops them all',
    queue: name,
    detail: `queue ${name} ${problem}`,
  };
}
