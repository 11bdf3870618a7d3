// Matches pkg/scheduler/plugins/nodegroup/nodegroup.go in Volcano.
import { getOrCreate } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import { JOB_QUEUE_KEY, QUEUE_ANNOTATION, type Queue } from '../../../kube/objects/volcano.ts';
import { unresolvable, type NodeFilter } from '../../framework/node-filter.ts';
import type { WeightedScorer } from '../../framework/prepared-pod.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import type { TaskInfo } from '../model.ts';
import { scorerOf } from '../node-scorer.ts';
import { GROUP_LABEL, NodeGroupLimits } from './nodegroup-limits.ts';
import type { VolcanoPlugin } from './plugin.ts';
import { pathToRootOf } from './queue-tree.ts';

const NAME = 'nodegroup';
const OUTSIDE = unresolvable(NAME, "node(s) were not in the queue's node groups");

type Groups = Record<'required' | 'preferred' | 'antiRequired' | 'antiPreferred', readonly string[]>;

function groupsOf(affinity: Queue['spec']['affinity']): Groups {
  const { nodeGroupAffinity, nodeGroupAntiAffinity } = affinity ?? {};
  return {
    required: nodeGroupAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [],
    preferred: nodeGroupAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? [],
    antiRequired: nodeGroupAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [],
    antiPreferred: nodeGroupAntiAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? [],
  };
}

/** Keeps a queue's pods to the node groups that its affinity names. A queue that names none gets no node. */
export const nodegroup: VolcanoPlugin = (session, conf) => {
  const { cluster, clusterInfo, behaviour } = session;

  function allows(groups: Groups, node: Node): boolean {
    const group = node.label(GROUP_LABEL);
    if (group === undefined) return conf.arguments['strict'] === false && Object.values(groups).flat().length === 0;
    return (
      groups.antiPreferred.includes(group) ||
      (!groups.antiRequired.includes(group) && (groups.required.includes(group) || groups.preferred.includes(group)))
    );
  }

  function score({ required, preferred, antiPreferred }: Groups, node: Node): number {
    const group = node.label(GROUP_LABEL) ?? '';
    if (antiPreferred.includes(group)) return -1;
    const rank = preferred.indexOf(group);
    const preference = conf.arguments['enablePreferredOrder'] === true ? 1 - rank / preferred.length : 1;
    return (required.includes(group) ? 100 : 0) + (rank < 0 ? 0 : 50 * preference);
  }

  function prepare(name: string): { filters: NodeFilter[]; scorers: WeightedScorer[] } {
    const queue = clusterInfo.queues.get(name);
    const inherits = queue && behaviour.nodeGroupsByGroup && conf.enabled.has('hierarchy');
    const pathToRoot = (inherits ? pathToRootOf(session, queue) : undefined) ?? [queue];
    const groups = groupsOf(pathToRoot.find((each) => each?.object.spec.affinity)?.object.spec.affinity);
    const filter = new StaticFilter(cluster, {
      key: `${NAME} ${JSON.stringify([groups, conf.arguments['strict']])}`,
      passes: (node) => allows(groups, node),
      rejection: () => OUTSIDE,
      obstacles: (node) => [
        {
          problem: `${node.name} is in no node group that queue ${name} may use`,
          change: `name its ${GROUP_LABEL} in the affinity of queue ${name}`,
          size: 0.8,
        },
      ],
    });
    const scores = Float64Array.from(cluster.slots, (node) => (node ? score(groups, node) : 0));
    return { filters: [filter], scorers: [scorerOf(NAME, (node) => scores[node]!)] };
  }

  const prepared = new Map<string, ReturnType<typeof prepare>>();
  function preparedFor({ pod: { labels, annotations }, job }: TaskInfo): ReturnType<typeof prepare> | undefined {
    const name = behaviour.nodeGroupsByGroup
      ? job.queue.name
      : (labels[JOB_QUEUE_KEY] ?? annotations?.[JOB_QUEUE_KEY] ?? annotations?.[QUEUE_ANNOTATION]);
    return name ? getOrCreate(prepared, name, () => prepare(name)) : undefined;
  }
  const limits = new NodeGroupLimits(session);
  return {
    predicate: (task) => [...(preparedFor(task)?.filters ?? []), ...limits.filtersFor(task)],
    allocatedChanged: (task, sign) => limits.count(task, sign),
    nodeOrder: (task) => preparedFor(task)?.scorers ?? [],
  };
};
