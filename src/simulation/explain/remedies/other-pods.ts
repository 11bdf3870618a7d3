// Changes that give a pod what other pods have.
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { amountOf } from '../../../cluster/resources.ts';
import { belongsToNode } from '../../../cluster/workloads.ts';
import { namedClaims } from '../../../engine/plugins/volumes/claims.ts';
import type { PriorityClass } from '../../../kube/objects/policy.ts';
import { shortfallsOn } from '../shortfalls.ts';
import { only, RANK, type ChangeSeries } from './change.ts';
import { isReplicaOf } from './trial.ts';

const HOLDERS_TRIED = 2;
const HIGHEST_USER_PRIORITY = 1_000_000_000;

/** Stops one pod that holds enough of what is short, or a port, a volume or devices. */
export function stopHolder(pod: Pod, node: Node): ChangeSeries[] {
  const shortfalls = shortfallsOn(node, pod);
  const portsOf = ({ signature }: Pod): number[] => signature.specInfo.hostPorts.map(({ port }) => port);
  const isInTheWay = (other: Pod): boolean =>
    shortfalls.length > 0
      ? shortfalls.every(({ resource, amount, free }) => amountOf(other.requests, resource) >= amount - free)
      : portsOf(other).some((port) => portsOf(pod).includes(port)) ||
        (other.namespace === pod.namespace && namedClaims(other).some((claim) => namedClaims(pod).includes(claim))) ||
        Boolean(other.spec.resourceClaims && pod.spec.resourceClaims);
  const sizeOf = (other: Pod): number => (shortfalls[0] ? amountOf(other.requests, shortfalls[0].resource) : 0);
  return node.pods
    .filter((other) => !belongsToNode(other) && !isReplicaOf(other, pod) && isInTheWay(other))
    .sort((a, b) => a.priority - b.priority || sizeOf(a) - sizeOf(b))
    .slice(0, shortfalls.length > 0 ? 1 : HOLDERS_TRIED)
    .map((other) => only(RANK.others, { text: `stop ${other.key} on ${node.name}`, stops: [other] }));
}

/** The lowest of the cluster's classes that lets it preempt, else a new one. */
export function raisePriority({ objects }: Cluster, pod: Pod, node: Node): ChangeSeries[] {
  const others = node.pods.filter(({ priority }) => priority < HIGHEST_USER_PRIORITY);
  if (others.length === 0) return [];
  const higher = [...objects.list('PriorityClass')]
    .filter(
      ({ value, preemptionPolicy }) =>
        value >= pod.priority && value <= HIGHEST_USER_PRIORITY && preemptionPolicy !== 'Never',
    )
    .filter(({ metadata }) => metadata.name !== pod.spec.priorityClassName)
    .sort((a, b) => a.value - b.value);
  const value = Math.max(pod.priority, ...others.map(({ priority }) => priority)) + 1;
  const created: PriorityClass = {
    apiVersion: 'scheduling.k8s.io/v1',
    kind: 'PriorityClass',
    metadata: { name: `priority-${value}` },
    value,
  };
  const classes = higher.some((each) => each.value >= value) ? higher : [...higher, created];
  const at: ChangeSeries['at'] = (size) => {
    const chosen = classes[size - 1]!;
    const priorityClassName = chosen.metadata.name;
    return {
      text: `give it ${chosen === created ? 'a new' : 'the'} PriorityClass ${priorityClassName}, of value ${chosen.value}`,
      objects: chosen === created ? [created] : [],
      podSpec: (old) => ({
        ...old,
        priorityClassName,
        priority: chosen.value,
        preemptionPolicy: 'PreemptLowerPriority',
      }),
      podPatch: { priorityClassName },
    };
  };
  return [{ rank: RANK.others, sizes: classes.length, at }];
}
