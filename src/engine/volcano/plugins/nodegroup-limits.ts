// Matches pkg/scheduler/plugins/nodegroup/nodegroup.go in Volcano.
// The most that a queue may hold in each node group.
import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import { isMapping, type Value } from '../../../documents/document.ts';
import { parseQuantityCached } from '../../../kube/quantity.ts';
import { unresolvable, type NodeFilter } from '../../framework/node-filter.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import { isPlaced, type QueueInfo, type TaskInfo } from '../model.ts';
import { addTo, isLessEqual, plus, type Dimensions, type ResourceVector } from '../resource-vector.ts';
import type { Session } from '../session.ts';

export const GROUP_LABEL = 'volcano.sh/nodegroup-name';
const LIMITS = 'volcano.sh/nodegroup-resource-limits';
const EXCEEDED = unresolvable('nodegroup', 'node(s) were in a node group where the queue is at its limit');
const INVALID = unresolvable('nodegroup', `the queue's annotation ${LIMITS} is invalid`);

type Usage = ReadonlyMap<string | undefined, { limit: ResourceVector; allocated: ResourceVector }>;

export class NodeGroupLimits {
  private readonly session: Session;
  /** Only the queues that have limits. Undefined for one whose annotation is invalid, which gets no node at all. */
  private readonly byQueue = new Map<QueueInfo, Usage | undefined>();

  constructor(session: Session) {
    this.session = session;
    for (const queue of session.behaviour.hasNodeGroupLimits ? session.clusterInfo.queues.values() : []) {
      const text = queue.object.metadata.annotations?.[LIMITS];
      if (!text) continue;
      this.byQueue.set(queue, parseLimits(text, session.dimensions));
      for (const { tasks } of queue.jobs.list())
        for (const task of tasks) if (isPlaced(task.status)) this.count(task, 1);
    }
  }

  count({ job, node, request }: TaskInfo, sign: number): void {
    const usage = this.byQueue.get(job.queue)?.get(node?.label(GROUP_LABEL));
    if (usage) addTo(usage.allocated, request.amounts, sign);
  }

  filtersFor({ job: { queue }, request }: TaskInfo): NodeFilter[] {
    if (!this.byQueue.has(queue)) return [];
    const usage = this.byQueue.get(queue);
    const verdicts = new Map<string | undefined, boolean>();
    const hasRoom = (node: Node): boolean =>
      getOrCreate(verdicts, node.label(GROUP_LABEL), () => {
        const group = usage?.get(node.label(GROUP_LABEL));
        return group ? isLessEqual(plus(group.allocated, request.amounts), group.limit) : usage !== undefined;
      });
    const filter = new StaticFilter(this.session.cluster, {
      passes: hasRoom,
      rejection: () => (usage ? EXCEEDED : INVALID),
      obstacles: (node) => [
        {
          problem: usage
            ? `queue ${queue.name} would pass its limit in the node group ${node.label(GROUP_LABEL)}`
            : `the limits of queue ${queue.name} are not a JSON map from node groups to quantities`,
          change: `${usage ? 'raise' : 'correct'} ${LIMITS} on queue ${queue.name}`,
          size: 0.5,
        },
      ],
    });
    return [filter];
  }
}

function parseLimits(text: string, dimensions: Dimensions): Usage | undefined {
  let parsed: Value;
  try {
    parsed = JSON.parse(text) as Value;
  } catch {
    return undefined;
  }
  if (!isMapping(parsed)) return undefined;
  const usage = new Map<string, { limit: ResourceVector; allocated: ResourceVector }>();
  for (const [group, list] of Object.entries(parsed)) {
    if (!isMapping(list)) return undefined;
    const quantities = Object.entries(list).map(
      ([name, amount]) => [name, typeof amount === 'string' ? amount : JSON.stringify(amount)] as const,
    );
    if (quantities.some(([, amount]) => parseQuantityCached(amount) === undefined)) return undefined;
    usage.set(group, {
      limit: dimensions.parse(Object.fromEntries(quantities), Infinity),
      allocated: dimensions.filled(),
    });
  }
  return usage;
}
