// Queues as a tree, by `spec.parent`.
import { firstCause, type Cause } from '../causes.ts';
import { ROOT_QUEUE } from '../census.ts';
import type { QueueState } from '../model.ts';
import type { Session } from '../session.ts';
import { findDimension, least, most } from '../vector.ts';
import { shareOut, type Account, type Accounts } from './account.ts';

/** The queue, then those above it up to the root; undefined if a parent is missing or the parents form a loop. */
export function lineageOf({ census: { queues } }: Session, queue: QueueState): QueueState[] | undefined {
  const lineage = [queue];
  while (queue.name !== ROOT_QUEUE) {
    const parent = queues.get(queue.object.spec.parent ?? ROOT_QUEUE);
    if (!parent || lineage.includes(parent)) return undefined;
    lineage.push((queue = parent));
  }
  return lineage;
}

/** Links the accounts, opens them and sets their limits. A fault anywhere in the tree stops every queue. */
export function buildTree(session: Session, accounts: Accounts): Cause | undefined {
  for (const [queue, account] of accounts) {
    const lineage = lineageOf(session, queue);
    if (!lineage) return broken(queue, 'has a parent that is missing, or that is below it');
    account.lineage = lineage.map((each) => accounts.get(each)!);
    account.lineage[1]?.children.push(account);
  }
  for (const account of accounts.values()) account.open();
  const crowded = [...accounts.values()].find(({ queue, children }) => children.length > 0 && queue.jobs.length > 0);
  if (crowded) return broken(crowded.queue, `has both child queues and the group ${crowded.queue.jobs[0]!.key}`);

  const root = accounts.get(session.census.queues.get(ROOT_QUEUE)!)!;
  if (!session.behaviour.unboundedRootQueue) root.capability = root.deserved = [...session.room.total];
  root.limit = root.capability;
  return divide(session, root);
}

/** Hands the parent's limit down to its children, and theirs to their own. */
function divide(session: Session, parent: Account): Cause | undefined {
  const { behaviour } = session;
  const { children } = parent;
  for (const child of children)
    child.capability = child.capability.map((amount, d) => (amount === Infinity ? parent.capability[d]! : amount));
  shareOut(session, parent.limit, children);
  for (const child of children) {
    if (behaviour.trimsDeservedInTree) child.deserved = least(child.deserved, child.limit);
    if (behaviour.trimsDeservedToRequest) child.deserved = least(child.deserved, child.request);
    child.deserved = most(child.deserved, child.guarantee);
  }
  const fault = behaviour.refusesOverdrawnTree ? whyOverdrawn(session, parent) : undefined;
  return fault ?? firstCause(children, (child) => divide(session, child));
}

function whyOverdrawn({ dimensions }: Session, parent: Account): Cause | undefined {
  const { children } = parent;
  const isRoot = parent.lineage.length === 1;
  const claims = [
    ['capability', children.map((child) => child.capability).reduce(most, dimensions.filled())],
    ['deserved', dimensions.sum(children, (child) => child.deserved)],
    ['guarantee', dimensions.sum(isRoot ? [] : children, (child) => child.guarantee)],
  ] as const;
  return firstCause(claims, ([field, claimed]) => {
    const d = findDimension(claimed, (at) => claimed[at]! > parent[field][at]!);
    return d < 0 ? undefined : broken(parent.queue, `has less ${field} ${dimensions.names[d]} than its children claim`);
  });
}

function broken({ name }: QueueState, fault: string): Cause {
  return {
    gate: 'queue-tree',
    plugin: 'capacity',
    reason: 'the tree of queues is faulty, which stops them all',
    queue: name,
    detail: `queue ${name} ${fault}`,
  };
}
