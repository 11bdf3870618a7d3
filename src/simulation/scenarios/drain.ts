// Matches staging/src/k8s.io/kubectl/pkg/drain in Kubernetes.
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { belongsToNode } from '../../cluster/workloads.ts';
import type { BlockedPod, DrainRefusal } from '../outcome.ts';
import type { SimulatedEvictor, SimulationContext } from '../programs.ts';

/** A drain with all the flags that it needs: it cordons at once, then evicts each round what the budgets allow. */
export class Drain implements SimulatedEvictor {
  /** As of the last cycle. */
  blocked: BlockedPod[] = [];
  readonly refusals: DrainRefusal[] = [];
  private readonly context: SimulationContext;
  /** As kubectl does, it lists the pods once: one that tolerates the cordon and comes back is not evicted again. */
  private remaining: { pod: Pod; node: Node }[] = [];

  constructor(context: SimulationContext) {
    this.context = context;
  }

  start(nodes: readonly Node[]): void {
    const { api } = this.context;
    for (const { object } of nodes) api.apply({ ...object!, spec: { ...object!.spec, unschedulable: true } });
    const pods = nodes.flatMap((node) => node.pods.map((pod) => ({ pod, node })));
    for (const { pod, node } of pods)
      for (const each of flagsFor(pod)) this.refusals.push({ pod: pod.key, node: node.name, ...each });
    this.remaining = pods.filter(({ pod }) => !belongsToNode(pod));
  }

  get hasWorkLeft(): boolean {
    return this.blocked.length > 0;
  }

  cycle(): void {
    const { api } = this.context;
    this.blocked = [];
    this.remaining = this.remaining.filter(({ pod, node }) => pod.node === node);
    for (const { pod, node } of this.remaining) {
      const refusal = pod.isTerminating
        ? undefined
        : api.evict(pod, { by: 'drain', plugin: 'drain', reason: `${node.name} is drained` });
      const endless = node.isUnreachable ? `${node.name} is unreachable, so its pods stay Terminating` : undefined;
      const reason = refusal?.message ?? endless;
      if (reason) this.blocked.push({ pod: pod.key, node: node.name, reason });
    }
  }
}

/** What makes a plain `kubectl drain` stop before it evicts anything, and the flag that overrides each. */
function flagsFor(pod: Pod): Pick<DrainRefusal, 'flag' | 'reason'>[] {
  if (pod.isMirror) return [];
  if (belongsToNode(pod)) return [{ flag: '--ignore-daemonsets', reason: 'a DaemonSet manages it, and it stays' }];
  const hasEmptyDir = pod.spec.volumes?.some(({ emptyDir }) => emptyDir);
  return [
    ...(pod.controller ? [] : [{ flag: '--force', reason: 'no controller will replace it' }]),
    ...(hasEmptyDir ? [{ flag: '--delete-emptydir-data', reason: 'the data in its emptyDir volumes is lost' }] : []),
  ];
}
