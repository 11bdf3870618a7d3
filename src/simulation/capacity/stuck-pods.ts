import { isDeepStrictEqual } from 'node:util';
import type { ClusterEvent } from '../../apiserver/events.ts';
import { getOrCreate, groupBy } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { SpecInfo } from '../../cluster/spec-info.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import type { Setup } from '../setup.ts';
import { FeasibleNodes } from './feasible-nodes.ts';

/**
 * The pending pods for which kube-scheduler has no node and no victim, whatever else is placed. Trying one changes
 * nothing, so each of many simulations from this state can pass them over, until something happens that may help them.
 */
export class StuckPods {
  readonly pods: ReadonlySet<Pod>;
  private readonly byWorkload: ReadonlyMap<string, readonly Pod[]>;
  private readonly highestPriority: number;
  private readonly revision: number;
  private readonly setup: Setup;

  constructor(cluster: Cluster, setup: Setup) {
    const feasible = new FeasibleNodes(cluster, setup);
    const bySpec = new Map<SpecInfo, boolean>();
    const pods = cluster
      .pendingPods()
      .filter(
        (pod) =>
          !pod.nominatedNode &&
          !cluster.occupancy.hasPodBelow(pod.priority) &&
          feasible.isLikeItsReplicas(pod) &&
          getOrCreate(bySpec, pod.signature.specInfo, () => feasible.needsRoomOrOtherNodes(pod)),
      );
    this.pods = new Set(pods);
    this.byWorkload = groupBy(pods, (pod) => workloadOf(cluster.objects, pod));
    this.highestPriority = pods.reduce((highest, { priority }) => Math.max(highest, priority), -Infinity);
    this.revision = cluster.revision;
    this.setup = setup;
  }

  /** Whether these are the stuck pods of the cluster as it is now. */
  areOf(cluster: Cluster, setup: Setup): boolean {
    return cluster.revision === this.revision && setup === this.setup;
  }

  ofWorkload(workload: string): readonly Pod[] {
    return this.byWorkload.get(workload) ?? [];
  }

  mayBeHelpedBy(event: ClusterEvent): boolean {
    if (event.type === 'object') {
      const { before, after } = event;
      if (before?.kind === 'Node' && after?.kind === 'Node') return !isOnlyTainted(before, after);
      return after?.kind === 'Node';
    }
    if (event.type === 'pod-removed') return event.node !== undefined;
    const { node, priority } = event.pod;
    // An updated pod may have been taken off its node, and one of lower priority is a victim.
    return node ? priority < this.highestPriority : event.type === 'pod-updated';
  }
}

/** The scheduler does not read a node's conditions. */
function isOnlyTainted(before: NodeObject, after: NodeObject): boolean {
  const rest = ({ metadata, spec, status }: NodeObject): object[] => [
    metadata,
    { ...spec, taints: undefined },
    { ...status, conditions: undefined },
  ];
  const keepsTaints = (before.spec?.taints ?? []).every((taint) =>
    after.spec?.taints?.some((other) => isDeepStrictEqual(taint, other)),
  );
  return keepsTaints && isDeepStrictEqual(rest(before), rest(after));
}
