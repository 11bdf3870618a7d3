// What the nodes' requests alone say about removing some, before anything is simulated.
import { sumOf } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import { amountOf } from '../../cluster/resources.ts';
import { belongsToNode, workloadOf } from '../../cluster/workloads.ts';

/** The first guess leaves the other nodes this full. */
const FULLNESS = 0.95;

/** The first of the candidates without which the sums of the other nodes' resources still hold all pods. */
export function spareByResources(cluster: Cluster, candidates: readonly Node[]): Node[] {
  const open = cluster.nodes.filter((node) => !node.unschedulable && !node.isUnreachable);
  const resources = Array.from(cluster.resources, (resource) => {
    const roomOn = (node: Node): number =>
      node.unschedulable || node.isUnreachable
        ? 0
        : Math.max(
            0,
            FULLNESS * resource.allocatable[node.index]! -
              sumOf(node.pods.filter(belongsToNode), ({ requests }) => amountOf(requests, resource)),
          );
    const movable = cluster.pods.values().filter((pod) => !belongsToNode(pod) && !pod.isFinished);
    return { roomOn, spare: sumOf(open, roomOn) - sumOf(movable, ({ requests }) => amountOf(requests, resource)) };
  });
  return candidates.filter((node) => {
    const rooms = resources.map(({ roomOn }) => roomOn(node));
    if (resources.some(({ spare }, at) => rooms[at]! > Math.max(0, spare))) return false;
    resources.forEach((resource, at) => (resource.spare -= rooms[at]!));
    return true;
  });
}

export function shareInUse({ resources }: Cluster, { index }: Node): number {
  return Math.max(
    0,
    ...Array.from(resources, ({ allocatable, requested }) =>
      allocatable[index] ? requested[index]! / allocatable[index] : 0,
    ),
  );
}

/** Set if, for some size, the node has more pods that large than the free cpu or memory of the others has places for. */
export function lackOfRoom(cluster: Cluster, node: Node): string | undefined {
  const others = cluster.nodes.filter((other) => other !== node && !other.unschedulable);
  const movable = node.pods.filter((pod) => pod.controller && !belongsToNode(pod) && !pod.isTerminating);
  for (const resource of [cluster.resources.get('cpu'), cluster.resources.get('memory')]) {
    const { allocatable, requested } = resource;
    const pods = movable
      .map((pod) => ({ pod, size: amountOf(pod.requests, resource) }))
      .sort((a, b) => b.size - a.size);
    for (const [at, { pod, size }] of pods.entries()) {
      if (size === 0 || size === pods[at + 1]?.size) continue;
      const places = sumOf(others, ({ index }) =>
        Math.max(0, Math.floor((allocatable[index]! - requested[index]!) / size)),
      );
      if (places <= at)
        return `${workloadOf(cluster.objects, pod)}: a pod would be pending: Insufficient ${resource.name}`;
    }
  }
  return undefined;
}
