// How NodeResourcesFit and NodeResourcesBalancedAllocation treat an extended resource that devices can serve.
import type { Node, NodeSlots } from '../../../cluster/node.ts';
import { Resource, type Request } from '../../../cluster/resources.ts';
import { classCounterFor } from '../../devices/class-counts.ts';
import { ByServedResources, deviceResourcesOf } from '../../devices/extended-resources.ts';
import { inventoryOf } from '../../devices/inventory.ts';
import { NodeFilter, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import type { NodeScorer } from '../../framework/node-scorer.ts';
import type { PluginContext } from '../../framework/plugin.ts';
import { FitFilter } from './fit-filter.ts';
import { withScoreCache, type LocalScorer } from './score-cache.ts';
import type { ScoredResource } from './scored-resource.ts';

/** On a node with no device plugin for such a resource, the check is left to DynamicResources. */
export function fitFilterFor({ cluster, pod, features }: PluginContext, requests: readonly Request[]): NodeFilter {
  const { hasReplicas } = pod.signature.specInfo;
  const backed = deviceResourcesOf(cluster.objects, pod, features);
  if (backed.length === 0) return new FitFilter(cluster.cache, requests, hasReplicas);
  const filters = new ByServedResources(backed, features, (served) => {
    const rest = requests.filter((request) => !served.some(({ resource }) => resource === request.resource));
    return new FitFilter(cluster.cache, rest, hasReplicas);
  });
  return new FitFilterByNode(cluster.slots, filters);
}

class FitFilterByNode extends NodeFilter {
  private readonly nodes: NodeSlots;
  private readonly filters: ByServedResources<FitFilter>;

  constructor(nodes: NodeSlots, filters: ByServedResources<FitFilter>) {
    super();
    this.nodes = nodes;
    this.filters = filters;
  }

  check(node: number): Rejection | undefined {
    return this.filters.on(this.nodes[node]!).check(node);
  }

  obstacles(node: Node): Obstacle[] {
    return this.filters.on(node).obstacles(node);
  }
}

/** From 1.35, a node that has none of such a resource is scored by its devices of the class. */
export function resourceScorer(
  context: PluginContext,
  resources: readonly ScoredResource[],
  build: (resources: readonly ScoredResource[]) => LocalScorer,
): NodeScorer {
  const { cluster, pod, features } = context;
  const backed = features.servesExtendedResourcesFully ? deviceResourcesOf(cluster.objects, pod, features) : [];
  const counted = backed
    .filter(({ resource }) => resources.some((scored) => scored.resource === resource))
    .map(({ resource, deviceClassName }) => ({
      resource,
      counter: classCounterFor(inventoryOf(cluster.objects, features), deviceClassName),
      standIn: new Resource(resource.name, cluster.slots.length),
    }));
  if (counted.length === 0) return withScoreCache(context, build(resources));

  const standInFor = (of: Resource): Resource => counted.find(({ resource }) => resource === of)?.standIn ?? of;
  const scorer = build(resources.map((scored) => ({ ...scored, resource: standInFor(scored.resource) })));
  return {
    addScores(nodeScores, weight) {
      for (const { resource, counter, standIn } of counted) {
        for (const node of nodeScores.nodes.subarray(0, nodeScores.count)) {
          const { total, used } =
            resource.allocatable[node]! > 0
              ? { total: resource.allocatable[node]!, used: resource.requested[node]! }
              : counter(cluster.nodeAt(node));
          standIn.allocatable[node] = total;
          standIn.requested[node] = standIn.nonZeroRequested[node] = used;
        }
      }
      return scorer.addScores(nodeScores, weight);
    },
  };
}
