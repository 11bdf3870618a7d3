import { getOrCreate, sumOf } from '../base/collections.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Node } from '../cluster/node.ts';
import { amountOf, type Requests, type Resource } from '../cluster/resources.ts';
import { belongsToNode } from '../cluster/workloads.ts';
import { isExtendedResource } from '../kube/validation.ts';
import type { Summary } from './outcome.ts';

/** How many pods have each set of requests. */
type Demand = [requests: Requests, pods: number][];

/** Use and stranded capacity of every resource that a node offers or a pod on a node holds. */
export function measureCapacity(cluster: Cluster): Pick<Summary, 'requested' | 'allocatable' | 'stranded'> {
  const strandedOf = strandedByNode(cluster);
  const each = (columnOf: (resource: Resource) => Float64Array): Record<string, number> =>
    Object.fromEntries(
      [...strandedOf.keys()].map((resource) => [
        resource.name,
        total(columnOf(resource)) / (resource.name === 'cpu' ? 1000 : 1),
      ]),
    );
  return {
    requested: each(({ requested }) => requested),
    allocatable: each(({ allocatable }) => allocatable),
    stranded: each((resource) => strandedOf.get(resource)!),
  };
}

/** For the same resources, a column of what each node strands. */
export function strandedByNode(cluster: Cluster): Map<Resource, Float64Array> {
  const resources = [...cluster.resources].filter(({ largest, requested }) => largest > 0 || total(requested) > 0);
  const demand = demandOf(cluster);
  return new Map(
    resources.map((resource) => {
      // Other devices are left out of a typical pod: a node without GPUs has not stranded its cpu.
      const needs = resources.filter((other) => other === resource || !isExtendedResource(other.name));
      return [resource, stranded(cluster.nodes, resource, typicalPod(needs, demand, resource))];
    }),
  );
}

function total(column: Float64Array): number {
  return column.reduce((sum, amount) => sum + amount, 0);
}

function demandOf(cluster: Cluster): Demand {
  const counts = new Map<Requests, { pods: number }>();
  for (const pod of cluster.pods.values()) {
    if (!pod.isFinished && !belongsToNode(pod)) getOrCreate(counts, pod.requests, () => ({ pods: 0 })).pods++;
  }
  return Array.from(counts, ([requests, { pods }]) => [requests, pods]);
}

/** The median request for each resource, among the pods that ask for `wanted`. */
function typicalPod(resources: readonly Resource[], demand: Demand, wanted: Resource): [Resource, number][] {
  const askers = demand.filter(([requests]) => amountOf(requests, wanted) > 0);
  const half = sumOf(askers, ([, pods]) => pods) / 2;
  return resources.flatMap((resource): [Resource, number][] => {
    const podsByAmount = new Map<number, number>();
    for (const [requests, pods] of askers) {
      const amount = amountOf(requests, resource);
      podsByAmount.set(amount, (podsByAmount.get(amount) ?? 0) + pods);
    }
    let seen = 0;
    const median = Float64Array.from(podsByAmount.keys())
      .sort()
      .find((amount) => (seen += podsByAmount.get(amount)!) >= half);
    return median ? [[resource, median]] : [];
  });
}

function stranded(nodes: readonly Node[], resource: Resource, typical: readonly [Resource, number][]): Float64Array {
  const free = ({ allocatable, requested }: Resource, node: number): number => allocatable[node]! - requested[node]!;
  return Float64Array.from(nodes, ({ index }) =>
    typical.some(([needed, amount]) => amount > free(needed, index)) ? Math.max(0, free(resource, index)) : 0,
  );
}
