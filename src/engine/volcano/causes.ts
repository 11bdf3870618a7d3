import { formatAmount } from '../../kube/quantity.ts';

/** The step that holds a pod or a group back. */
export type Gate =
  | 'no-group'
  | 'no-queue'
  | 'queue-state'
  | 'queue-tree'
  | 'queue-capability'
  | 'overcommit'
  | 'resource-quota'
  | 'gang-size'
  | 'queue-share'
  | 'nodes'
  | 'network-topology'
  | 'releasing'
  | 'scheduling-gates'
  | 'unsupported'
  | 'actions'
  | 'plugin';

/** Amounts are millicores for cpu and whole units for the rest. */
export interface Shortage {
  resource: string;
  wanted: number;
  /** In use by pods on nodes. */
  held: number;
  /** Reserved by enqueued groups for pods that are not placed yet. */
  reserved: number;
  limit: number;
}

/** Why a pod or a group is still pending. */
export interface Cause {
  gate: Gate;
  plugin?: string;
  /** A few words without numbers, which stay the same from cycle to cycle. */
  reason: string;
  /** The queue that causes the wait: the group's own queue, or one of its ancestors. */
  queue?: string;
  shortage?: Shortage;
  detail?: string;
}

/** One sentence, with the resource and the numbers. */
export function describeCause({ gate, reason, shortage, detail }: Cause): string {
  if (!shortage) return detail ? `${gate === 'nodes' ? 'a pod fits no node' : reason}: ${detail}` : reason;
  const { resource, wanted, held, reserved, limit } = shortage;
  const show = (amount: number): string => formatAmount(plainResource(resource), amount);
  const taken = `${show(held)} held${reserved > 0 ? ` and ${show(reserved)} reserved` : ''}`;
  return `${reason}: it needs ${show(wanted)}, and the limit is ${show(limit)}, with ${taken}${detail ? ` (${detail})` : ''}`;
}

/** Calls `ask` on each item until it returns a cause, and returns that cause. */
export function firstCause<T>(items: Iterable<T>, ask: (item: T) => Cause | undefined): Cause | undefined {
  for (const item of items) {
    const cause = ask(item);
    if (cause) return cause;
  }
  return undefined;
}

/** `cpu` for a quota's `requests.cpu`. */
export function plainResource(name: string): string {
  return name.replace(/^(requests|limits)\./, '');
}
