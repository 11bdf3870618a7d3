import { getOrCreate } from '../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../base/memory.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import type { PodSignature } from '../cluster/pod-signature.ts';
import type { Requests } from '../cluster/resources.ts';
import { workloadOf } from '../cluster/workloads.ts';
import type { Labels } from '../kube/objects/meta.ts';
import { measureCapacity, measureResources } from './totals.ts';
import type { Measure } from './device-totals.ts';
import type { BlockedPod, Eviction, Summary } from './outcome.ts';
import { describePending, summaryOf } from './results.ts';
import type { Simulation } from './simulation.ts';

/** A cluster at one moment, node by node. It is plain data, and outlives the simulation. */
export interface NodeUsageSnapshot extends Pick<Summary, Measure> {
  nodes: { name: string; labels: Labels; isCordoned: boolean; isUnreachable: boolean; pods: PodUsage[] }[];
  /**
   * By resource name; each column follows `nodes`, in the scheduler's units.
   * An unreachable node has the allocatable that it last reported, which counts in no sum.
   */
  columns: Map<string, Record<Measure, Float64Array>>;
  /** The cluster as it stands gives no reasons. */
  pending: (PodUsage & { reason?: string })[];
  /** Of the simulation that ended here; none for the cluster as it stands. */
  outcome?: { summary: Summary; placed: number; evictions: Eviction[]; blocked: BlockedPod[] };
}

export interface PodUsage {
  pod: string;
  /** Replicas share the object. */
  template: PodTemplate;
}

export interface PodTemplate {
  workload: string;
  /** In the scheduler's units, without the pod's slot and amounts of 0. */
  requests: [resource: string, amount: number][];
}

export interface NodeUsagePair {
  before: NodeUsageSnapshot;
  after: NodeUsageSnapshot;
}

export function nodeUsageAfter(simulation: Simulation): NodeUsageSnapshot {
  const { bindings, evictions } = simulation.log;
  const pending = describePending(simulation);
  return {
    ...nodeUsageOf(simulation.cluster, new Map(pending.map(({ pod, reason }) => [pod, reason]))),
    outcome: {
      summary: summaryOf(simulation, pending),
      placed: bindings.length,
      evictions,
      blocked: simulation.drain.blocked,
    },
  };
}

export function nodeUsageOf(cluster: Cluster, reasons?: ReadonlyMap<Pod, string>): NodeUsageSnapshot {
  const usageOf = podUsagesIn(cluster);
  return {
    ...measureCapacity(cluster),
    nodes: cluster.nodes.map(({ name, labels = {}, unschedulable, isUnreachable, pods }) => ({
      name,
      labels,
      isCordoned: unschedulable,
      isUnreachable,
      pods: pods.map(usageOf),
    })),
    columns: columnsOf(cluster),
    pending: cluster.pendingPods().map((pod) => ({ ...usageOf(pod), reason: reasons?.get(pod) })),
  };
}

function columnsOf(cluster: Cluster): NodeUsageSnapshot['columns'] {
  const reported = new Map(Array.from(cluster.resources, ({ name, allocatable }) => [name, allocatable]));
  const inOrder = (column: Float64Array, ifUnreachable?: ArrayLike<number>): Float64Array =>
    Float64Array.from(
      cluster.nodes,
      ({ index, isUnreachable }) => (isUnreachable ? ifUnreachable : column)?.[index] ?? 0,
    );
  return new Map(
    Array.from(measureResources(cluster), ([name, { columns }]) => [
      name,
      {
        allocatable: inOrder(columns.allocatable, reported.get(name)),
        requested: inOrder(columns.requested),
        stranded: inOrder(columns.stranded),
      },
    ]),
  );
}

function podUsagesIn({ objects }: Cluster): (pod: Pod) => PodUsage {
  const templates = new Map<PodSignature | Pod, Map<Requests, PodTemplate>>();
  return (pod) => {
    checkHeap(ENTRY_BYTES);
    // A bare pod's workload may come from its annotations, and a resized pod's requests from its status.
    const byRequests = getOrCreate(
      templates,
      pod.controller ? pod.signature : pod,
      () => new Map<Requests, PodTemplate>(),
    );
    const template = getOrCreate(byRequests, pod.requests, (): PodTemplate => ({
      workload: workloadOf(objects, pod),
      requests: pod.requests
        .filter(({ resource, amount }) => amount > 0 && resource.name !== 'pods')
        .map(({ resource, amount }) => [resource.name, amount]),
    }));
    return { pod: pod.key, template };
  };
}
