import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { belongsToNode } from '../../cluster/workloads.ts';
import type { SimulatedEvictor } from '../actors.ts';
import type { BlockedPod } from '../outcome.ts';
import type { World } from '../world.ts';

/** `kubectl drain --ignore-daemonsets --force`: cordons at once, then evicts each round what the budgets allow. */
export class Drain implements SimulatedEvictor {
  /** As of the last cycle. */
  blocked: BlockedPod[] = [];
  /** The last round in which it evicted a pod. */
  lastProgress = 0;
  private readonly world: World;
  /** As kubectl does, it lists the pods once: one that tolerates the cordon and comes back is not evicted again. */
  private remaining: { pod: Pod; node: Node }[];

  constructor(world: World, nodeNames: readonly string[]) {
    const { cluster } = world;
    this.world = world;
    const nodes = [...new Set(nodeNames)].map((name) => {
      const node = cluster.node(name);
      if (node) return node;
      const names = cluster.nodes.map((each) => each.name);
      const hint = didYouMean(name, names) ?? '"kubectl get nodes" lists the names.';
      throw new InputError(`cannot drain ${name}: the cluster has no such node`, { hint });
    });
    for (const { object } of nodes) cluster.set({ ...object!, spec: { ...object!.spec, unschedulable: true } });
    this.remaining = nodes.flatMap((node) => node.pods.flatMap((pod) => (belongsToNode(pod) ? [] : { pod, node })));
  }

  cycle(): boolean {
    const { world } = this;
    const before = world.evictions.length;
    this.blocked = [];
    this.remaining = this.remaining.filter(({ pod }) => !pod.isTerminating);
    for (const { pod, node } of this.remaining) {
      const refusal = world.cluster.budgets.requestEviction(pod);
      if (refusal) this.blocked.push({ pod: pod.key, node: node.name, reason: refusal });
      else world.evict(pod, { by: 'drain', plugin: 'drain', reason: `${node.name} is drained` });
    }
    if (world.evictions.length > before) this.lastProgress = world.round;
    return world.evictions.length > before;
  }
}
