import type { Cluster } from '../cluster/cluster.ts';
import type { Labels } from '../kube/objects/meta.ts';
import { measureCapacity, measureResources } from './capacity.ts';
import type { BlockedPod, Eviction, Summary } from './outcome.ts';
import { describePending, summaryOf } from './results.ts';
import type { Simulation } from './simulation.ts';

/** A cluster at one moment, node by node. It is plain data, and outlives the simulation. */
export interface NodeUsageSnapshot extends Pick<Summary, 'requested' | 'allocatable' | 'stranded'> {
  nodes: { name: string; labels: Labels; isCordoned: boolean; pods: string[] }[];
  /** By resource name; each column follows `nodes`, in the scheduler's units. */
  columns: Map<string, Record<'allocatable' | 'requested' | 'stranded', Float64Array>>;
  /** The cluster as it stands gives no reasons. */
  pending: { pod: string; reason?: string }[];
  /** Of the simulation that ended here; none for the cluster as it stands. */
  outcome?: { summary: Summary; placed: number; evictions: Eviction[]; blocked: BlockedPod[] };
}

export interface NodeUsagePair {
  before: NodeUsageSnapshot;
  after: NodeUsageSnapshot;
}

export function nodeUsageAfter(simulation: Simulation): NodeUsageSnapshot {
  const { bindings, evictions } = simulation.log;
  const pending = describePending(simulation);
  return {
    ...nodeUsageOf(simulation.cluster),
    pending: pending.map(({ pod, reason }) => ({ pod: pod.key, reason })),
    outcome: {
      summary: summaryOf(simulation, pending),
      placed: bindings.length,
      evictions,
      blocked: simulation.drain.blocked,
    },
  };
}

export function nodeUsageOf(cluster: Cluster): NodeUsageSnapshot {
  const inOrder = (column: Float64Array): Float64Array =>
    Float64Array.from(cluster.nodes, ({ index, isUnreachable }) => (isUnreachable ? 0 : column[index]!));
  const columns = [...measureResources(cluster)].map(
    ([
      name,
      {
        columns: { allocatable, requested, stranded },
      },
    ]) =>
      [
        name,
        { allocatable: inOrder(allocatable), requested: inOrder(requested), stranded: inOrder(stranded) },
      ] as const,
  );
  return {
    ...measureCapacity(cluster),
    nodes: cluster.nodes.map(({ name, labels = {}, unschedulable, isUnreachable, pods }) => ({
      name,
      labels,
      isCordoned: unschedulable || isUnreachable,
      pods: pods.map(({ key }) => key),
    })),
    columns: new Map(columns),
    pending: cluster.pendingPods().map(({ key }) => ({ pod: key })),
  };
}
