import { accepted } from '../../apiserver/refusal.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { copyNode, templateFrom, unusedNodeNames } from '../added-nodes.ts';
import type { SimulationContext } from '../programs.ts';
import type { Scenario } from '../simulation.ts';
import type { Drain } from './drain.ts';
import { deleteNode } from './remove-nodes.ts';
import { selectNodes } from './select-nodes.ts';

interface DrainedNode {
  node: Node;
  wasCordoned: boolean;
  isReplaced: boolean;
}

/**
 * An upgrade of nodes. Each batch is drained, and comes back once its pods run elsewhere. A surge node joins before the
 * drain and takes the old node's place for good, as on GKE and EKS. A batch that cannot finish stays cordoned, and no other starts.
 */
export class DrainBatches {
  /** One for each time that the cluster has settled. */
  readonly steps: readonly (() => void)[];
  /** How many batches have come back. */
  done = 0;
  isHalted = false;
  private readonly context: SimulationContext;
  private readonly drain: Drain;
  private readonly surge: number;
  private drained: DrainedNode[] = [];
  /** Those that had no node before the first batch hold up none. */
  private pendingBefore: ReadonlySet<Pod> | undefined = undefined;

  constructor(context: SimulationContext, drain: Drain, { drainBatches = [], surge = 0 }: Scenario) {
    this.context = context;
    this.drain = drain;
    this.surge = surge;
    const batches = drainBatches.map((batch) => selectNodes(context.cluster, batch, 'drain'));
    this.steps = batches.length > 0 ? [...batches, []].map((nodes) => () => this.next(nodes)) : [];
  }

  private next(batch: readonly Node[]): void {
    const { cluster, log } = this.context;
    const before = (this.pendingBefore ??= new Set(cluster.pendingPods()));
    this.isHalted ||=
      this.drain.hasWorkLeft || cluster.pendingPods().some((pod) => log.replaced.has(pod) && !before.has(pod));
    if (this.isHalted) return;
    for (const each of this.drained) this.finish(each);
    if (this.drained.length > 0) this.done++;

    const nodes = batch.filter(({ object }) => object);
    this.drained = nodes.map((node, at) => ({
      node,
      wasCordoned: node.unschedulable,
      isReplaced: at < this.surge && !node.unschedulable,
    }));
    for (const { node, isReplaced } of this.drained) if (isReplaced) this.addSurgeNode(node);
    this.drain.start(nodes);
  }

  private addSurgeNode(node: Node): void {
    const { api, cluster } = this.context;
    const [name] = unusedNodeNames(cluster, node.name, 'surge');
    for (const object of copyNode(templateFrom(cluster, node), name!)) {
      if (object.kind === 'Pod') api.storePod(object);
      else accepted(api.apply(object));
    }
  }

  private finish({ node, wasCordoned, isReplaced }: DrainedNode): void {
    const { api } = this.context;
    const object = node.object!;
    if (isReplaced) deleteNode(api, node);
    else api.apply({ ...object, spec: { ...object.spec, unschedulable: wasCordoned } });
  }
}
