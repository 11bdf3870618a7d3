import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Node } from '../../cluster/node.ts';
import { belongsToNode } from '../../cluster/workloads.ts';
import type { SimulatedEvictor } from '../actors.ts';
import type { BlockedPod } from '../outcome.ts';
import type { World } from '../world.ts';

/** `kubectl drain --ignore-daemonsets --force`: cordons at once, then evicts each round what the budgets allow. */
export class Drain implements SimulatedEvictor {
  /** As of the last cycle. */
  blocked: BlockedPod[] = [];
  private readonly world: World;
  private readonly nodes: readonly Node[];

  constructor(world: World, nodeNames: readonly string[]) {
    const { cluster } = world;
    this.world = world;
    this.nodes = [...new Set(nodeNames)].map((name) => {
      const node = cluster.node(name);
      if (node) return node;
      const names = cluster.nodes.map((each) => each.name);
      const hint = didYouMean(name, names) ?? '"kubectl get nodes" lists the names.';
      throw new InputError(`cannot drain ${name}: the cluster has no such node`, { hint });
    });
    for (const { object } of this.nodes) cluster.set({ ...object!, spec: { ...object!.spec, unschedulable: true } });
  }

  cycle(): boolean {
    const { world } = this;
    const before = world.evictions.length;
    this.blocked = [];
    for (const node of this.nodes) {
      for (const pod of node.pods.filter((each) => !each.isTerminating && !belongsToNode(each))) {
        const refusal = world.cluster.budgets.requestEviction(pod);
        if (refusal) this.blocked.push({ pod: pod.key, node: node.name, reason: refusal });
        else world.evict(pod, { by: 'drain', plugin: 'drain', reason: `${node.name} is drained` });
      }
    }
    return world.evictions.length > before;
  }
}
