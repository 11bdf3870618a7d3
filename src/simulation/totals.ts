// The cluster-wide figures of a summary. They are kept in the node cache, and only changed nodes are counted again.
import { getOrCreate, sumOf } from '../base/collections.ts';
import type { DirtyNodes } from '../cluster/change-log.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { NO_UPDATE } from '../cluster/node-cache.ts';
import type { Resource } from '../cluster/resources.ts';
import { belongsToNode } from '../cluster/workloads.ts';
import { isExtendedResource } from '../kube/validation.ts';
import { addDeviceTotals, type Measure, type Measured } from './device-totals.ts';
import type { Amounts, Summary } from './outcome.ts';

/** The median request for each resource, among the pods that ask for one of them. */
type TypicalPod = readonly { resource: Resource; amount: number }[];

export function countOccupied(cluster: Cluster): Pick<Summary, 'unreachable' | 'nodesUsed' | 'running'> {
  const { unreachable, nodesUsed, running } = totalsOf(cluster);
  return {
    ...(unreachable.sum > 0 && { unreachable: unreachable.sum }),
    nodesUsed: nodesUsed.sum,
    running: running.sum,
  };
}

/**
 * Use and stranded capacity of every resource that a node offers or a pod on a node holds, and of each device class.
 * Unreachable nodes count for nothing.
 */
export function measureCapacity(cluster: Cluster): Pick<Summary, Measure> {
  const resources = [...measureResources(cluster)];
  const each = (measure: Measure): Amounts =>
    Object.fromEntries(resources.map(([name, { sums }]) => [name, sums[measure] / (name === 'cpu' ? 1000 : 1)]));
  return { requested: each('requested'), allocatable: each('allocatable'), stranded: each('stranded') };
}

/** The same resources by name, node by node. The columns hold until the cluster changes. */
export function measureResources(cluster: Cluster): Map<string, Measured> {
  const resources = new Map<string, Measured>();
  for (const { resource, allocatable, requested, stranded } of totalsOf(cluster).inUse) {
    resources.set(resource.name, {
      sums: { allocatable: allocatable.sum, requested: requested.sum, stranded: stranded.sum },
      columns: { allocatable: allocatable.byNode, requested: requested.byNode, stranded: stranded.byNode },
    });
  }
  addDeviceTotals(cluster, resources);
  return resources;
}

function totalsOf(cluster: Cluster): ClusterTotals {
  return cluster.cache.get('totals', () => new ClusterTotals(cluster), NO_UPDATE).refresh();
}

class ClusterTotals {
  readonly unreachable: Total;
  readonly nodesUsed: Total;
  readonly running: Total;
  inUse: ResourceTotals[] = [];
  private readonly cluster: Cluster;
  private readonly dirty: DirtyNodes;
  private readonly byResource = new Map<Resource, ResourceTotals>();

  constructor(cluster: Cluster) {
    this.cluster = cluster;
    this.dirty = cluster.cache.trackDirtyNodes();
    this.unreachable = new Total(cluster);
    this.nodesUsed = new Total(cluster);
    this.running = new Total(cluster);
  }

  refresh(): this {
    const { slots, resources, requestDistribution } = this.cluster;
    for (const index of this.dirty.take()) {
      const isDown = slots[index]?.isUnreachable ?? false;
      const pods = isDown ? [] : (slots[index]?.pods ?? []);
      this.unreachable.set(index, Number(isDown));
      this.running.set(index, pods.length);
      this.nodesUsed.set(index, pods.every(belongsToNode) ? 0 : 1);
    }

    this.inUse = Array.from(resources, (resource) =>
      getOrCreate(
        this.byResource,
        resource,
        () => new ResourceTotals(this.cluster, resource, this.unreachable),
      ).refresh(),
    ).filter(({ allocatable, requested }) => allocatable.sum > 0 || requested.sum > 0);
    for (const totals of this.inUse) {
      const typical = this.inUse
        // Other devices are left out of a typical pod: a node without GPUs has not stranded its cpu.
        .filter((other) => other === totals || !isExtendedResource(other.resource.name))
        .map(({ resource }) => ({ resource, amount: requestDistribution.median(resource, totals.resource) }));
      totals.refreshStranded(typical.filter(({ amount }) => amount > 0));
    }
    return this;
  }
}

class ResourceTotals {
  readonly resource: Resource;
  readonly requested: Total;
  readonly allocatable: Total;
  /** What is free on the nodes that a typical pod does not fit. */
  readonly stranded: Total;
  private readonly cluster: Cluster;
  private readonly dirty: DirtyNodes;
  private readonly isDown: Float64Array;
  private strandedFor: { typical: TypicalPod; dirty: DirtyNodes } | undefined = undefined;

  constructor(cluster: Cluster, resource: Resource, unreachable: Total) {
    this.isDown = unreachable.byNode;
    this.resource = resource;
    this.requested = new Total(cluster);
    this.allocatable = new Total(cluster);
    this.stranded = new Total(cluster);
    this.cluster = cluster;
    this.dirty = cluster.cache.trackDirtyNodes();
  }

  refresh(): this {
    for (const index of this.dirty.take()) {
      this.requested.set(index, this.isDown[index] ? 0 : this.resource.requested[index]!);
      this.allocatable.set(index, this.isDown[index] ? 0 : this.resource.allocatable[index]!);
    }
    return this;
  }

  /** Every node is counted again if the typical pod has changed. */
  refreshStranded(typical: TypicalPod): void {
    if (!this.strandedFor || !isSamePod(this.strandedFor.typical, typical))
      this.strandedFor = { typical, dirty: this.cluster.cache.trackDirtyNodes() };
    for (const index of this.strandedFor.dirty.take()) {
      const isStranded =
        !this.isDown[index] && typical.some(({ resource, amount }) => amount > freeOn(resource, index));
      this.stranded.set(index, isStranded ? Math.max(0, freeOn(this.resource, index)) : 0);
    }
  }
}

/** A whole amount for each node, and their sum. */
class Total {
  readonly byNode: Float64Array;
  private readonly cluster: Cluster;
  /** Undefined once it has passed 2^53, where doubles round and the order of the changes would show. */
  private runningSum: number | undefined = 0;

  constructor(cluster: Cluster) {
    this.cluster = cluster;
    this.byNode = new Float64Array(cluster.slots.length);
  }

  get sum(): number {
    const sum = this.runningSum ?? sumOf(this.cluster.nodeOrder.indexes, (index) => this.byNode[index]!);
    this.keep(sum);
    return sum;
  }

  set(index: number, amount: number): void {
    if (this.runningSum !== undefined) this.keep(this.runningSum - this.byNode[index]! + amount);
    this.byNode[index] = amount;
  }

  private keep(sum: number): void {
    this.runningSum = sum <= Number.MAX_SAFE_INTEGER ? sum : undefined;
  }
}

function isSamePod(a: TypicalPod, b: TypicalPod): boolean {
  return (
    a.length === b.length &&
    a.every(({ resource, amount }, i) => b[i]!.resource === resource && b[i]!.amount === amount)
  );
}

function freeOn({ allocatable, requested }: Resource, node: number): number {
  return allocatable[node]! - requested[node]!;
}
