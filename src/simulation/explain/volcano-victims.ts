// The numbers behind a preempt or reclaim action that takes no victim for a group.
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { topologiesOf } from '../../kube/objects/volcano.ts';
import type { Holder } from '../volcano/holders.ts';
import { formatQueueAmount, type QueueOutcome } from '../volcano/outcome.ts';
import type { GroupExplanation } from './volcano.ts';

const NAMED = 3;

/** For a group that is enqueued and short of a resource. */
export function victimCauses(cluster: Cluster, { actions }: ResolvedVolcano, group: GroupExplanation): string[] {
  const { gate, resource, placed, minMember } = group;
  if (!resource || (gate !== 'nodes' && gate !== 'queue-share') || placed >= minMember) return [];
  const has = (action: string): boolean => actions.some(({ name }) => name === action);
  const hasTopology = topologiesOf(cluster.objects.get('PodGroup', group.name)).length > 0;
  return [
    ...['preempt', 'gangpreempt']
      .filter(has)
      .map((action) =>
        action === 'preempt' && hasTopology
          ? 'preempt passes over a group that has a networkTopology.'
          : `${action} looks only in queue ${group.queue}, ${inOwnQueue(cluster, group)}.`,
      ),
    ...['reclaim', 'gangreclaim']
      .filter(has)
      .slice(0, 1)
      .flatMap((action) => inOtherQueues(action, group, resource)),
  ];
}

function inOwnQueue({ objects }: Cluster, { name, queue, holders, resource }: GroupExplanation): string {
  const specOf = (key: string): { minMember?: number; priorityClassName?: string } =>
    objects.get('PodGroup', key)?.spec ?? {};
  const priorityOf = (key: string): string => {
    const value = objects.get('PriorityClass', specOf(key).priorityClassName ?? '')?.value;
    return value === undefined ? 'no priority of its own' : `priority ${value}`;
  };
  const others = holders.filter(
    (holder) => holder.queue === queue && holder.name !== `PodGroup ${name}` && holder.held > 0,
  );
  if (others.length === 0) return `where no other group holds ${resource}`;
  const describe = (holder: Holder): string => {
    const key = holder.name.replace('PodGroup ', '');
    return `${key} has ${plural(holder.pods, 'pod')}, minMember ${specOf(key).minMember ?? 1} and ${priorityOf(key)}`;
  };
  return `where ${others.slice(0, NAMED).map(describe).join('; ')}. This group has ${priorityOf(name)}`;
}

function inOtherQueues(action: string, { queue, queues }: GroupExplanation, resource: string): string[] {
  const show = (amount: number | undefined): string => formatQueueAmount(resource, amount);
  const excess = ({ allocated, deserved }: QueueOutcome): number =>
    (allocated[resource] ?? 0) - (deserved?.[resource] ?? 0);
  const describe = ({ name, allocated, deserved }: QueueOutcome): string =>
    `${name} holds ${show(allocated[resource])} and deserves ${show(deserved?.[resource])}`;
  const own = queues.find(({ name }) => name === queue);
  if (!own?.deserved) return [];
  const others = queues
    .filter((each) => each !== own && each.allocated[resource] && !queues.some(({ parent }) => parent === each.name))
    .sort((a, b) => excess(b) - excess(a));
  const shares = [own, ...others.slice(0, NAMED)].map(describe).join('; ');
  const none = others.some((each) => excess(each) > 0) ? '' : `, and none is over in ${resource}`;
  return [`${action} takes only from another queue that is over its share${none}. Of ${resource}, ${shares}.`];
}
