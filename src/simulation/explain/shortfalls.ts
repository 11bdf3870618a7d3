import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Request } from '../../cluster/resources.ts';

/** A request that a node has too little free for. Amounts are millicores, bytes or counts. */
export interface Shortfall extends Request {
  free: number;
  allocatable: number;
}

export function shortfallsOn({ index }: Node, pod: Pod): Shortfall[] {
  return pod.requests.flatMap((request) => {
    const allocatable = request.resource.allocatable[index]!;
    const free = Math.max(0, allocatable - request.resource.requested[index]!);
    return request.amount > free ? { ...request, free, allocatable } : [];
  });
}
