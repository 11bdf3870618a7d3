import type { Cluster } from '../cluster/cluster.ts';
import type { Labels } from '../kube/objects/meta.ts';
import { measureCapacity, strandedByNode } from './capacity.ts';
import type { BlockedPod, Eviction, Summary } from './outcome.ts';
import { describePending, summaryOf } from './results.ts';
import type { Simulation } from './simulation.ts';

/** A cluster at one moment, node by node. It outlives the simulation, which is undone. */
export interface Picture extends Pick<Summary, 'requested' | 'allocatable' | 'stranded'> {
  nodes: { name: string; labels: Labels; isCordoned: boolean; pods: string[] }[];
  /** By resource name; each column follows `nodes`, in the scheduler's units. */
  columns: Map<string, Record<'allocatable' | 'requested' | 'stranded', Float64Array>>;
  /** The cluster as it stands gives no reasons. */
  pending: { pod: string; reason?: string }[];
  /** Of the simulation that ended here; none for the cluster as it stands. */
  outcome?: { summary: Summary; placed: number; evictions: Eviction[]; blocked: BlockedPod[] };
}

/** Keeps what the HTML report shows and the results leave out. Operations fill one in only if they are given it. */
export class Recorder {
  /** The cluster before any simulation. */
  start: Picture | undefined;
  /** The first run of each side; `simulate` has only an `after`. */
  readonly standing: { before?: Picture; after?: Picture } = {};
  readonly replayed: { before?: Picture; after?: Picture } = {};

  begin(cluster: Cluster): void {
    this.start = pictureOf(cluster);
  }

  record(side: 'before' | 'after', isReplay: boolean, simulation: Simulation): void {
    const { cluster, bindings, evictions } = simulation.world;
    (isReplay ? this.replayed : this.standing)[side] = {
      ...pictureOf(cluster),
      pending: describePending(simulation).map(({ pod, reason }) => ({ pod: pod.key, reason })),
      outcome: {
        summary: summaryOf(simulation),
        placed: bindings.length,
        evictions,
        blocked: simulation.drain.blocked,
      },
    };
  }
}

function pictureOf(cluster: Cluster): Picture {
  const inOrder = (column: Float64Array): Float64Array =>
    Float64Array.from(cluster.nodes, ({ index }) => column[index]!);
  const columns = [...strandedByNode(cluster)].map(
    ([{ name, allocatable, requested }, stranded]) =>
      [
        name,
        { allocatable: inOrder(allocatable), requested: inOrder(requested), stranded: inOrder(stranded) },
      ] as const,
  );
  return {
    ...measureCapacity(cluster),
    nodes: cluster.nodes.map(({ name, labels = {}, unschedulable, pods }) => ({
      name,
      labels,
      isCordoned: unschedulable,
      pods: pods.map(({ key }) => key),
    })),
    columns: new Map(columns),
    pending: [...cluster.pods.values()].filter(({ isPending }) => isPending).map(({ key }) => ({ pod: key })),
  };
}
