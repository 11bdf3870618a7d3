import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { belongsToNode } from '../../cluster/workloads.ts';
import type { BlockedPod } from '../outcome.ts';
import type { SimulatedEvictor, SimulationContext } from '../programs.ts';

/** `kubectl drain --ignore-daemonsets --force`: cordons at once, then evicts each round what the budgets allow. */
export class Drain implements SimulatedEvictor {
  /** As of the last cycle. */
  blocked: BlockedPod[] = [];
  /** The last round in which it evicted a pod. */
  lastProgress = 0;
  private readonly context: SimulationContext;
  /** As kubectl does, it lists the pods once: one that tolerates the cordon and comes back is not evicted again. */
  private remaining: { pod: Pod; node: Node }[];

  constructor(context: SimulationContext, nodeNames: readonly string[]) {
    const { cluster, api } = context;
    this.context = context;
    const nodes = [...new Set(nodeNames)].map((name) => {
      const node = cluster.node(name);
      if (node) return node;
      const names = cluster.nodes.map((each) => each.name);
      const hint = didYouMean(name, names) ?? '"kubectl get nodes" lists the names.';
      throw new InputError(`cannot drain ${name}: the cluster has no such node`, { hint });
    });
    for (const { object } of nodes) api.apply({ ...object!, spec: { ...object!.spec, unschedulable: true } });
    this.remaining = nodes.flatMap((node) => node.pods.flatMap((pod) => (belongsToNode(pod) ? [] : { pod, node })));
  }

  get hasWorkLeft(): boolean {
    return this.blocked.length > 0;
  }

  cycle(): void {
    const { api, events } = this.context;
    this.blocked = [];
    this.remaining = this.remaining.filter(({ pod }) => !pod.isTerminating);
    for (const { pod, node } of this.remaining) {
      const refusal = api.evict(pod, { by: 'drain', plugin: 'drain', reason: `${node.name} is drained` });
      if (refusal) this.blocked.push({ pod: pod.key, node: node.name, reason: refusal.message });
      else this.lastProgress = events.round;
    }
  }
}
