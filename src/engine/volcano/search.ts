import { Heap } from '../../base/heap.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { findPlugin } from '../../config/volcano/resolved.ts';
import type { Framework } from '../framework/framework.ts';
import type { NodeFilter } from '../framework/node-filter.ts';
import type { NodeScores } from '../framework/node-scorer.ts';
import type { WeightedScorer } from '../framework/prepared-pod.ts';
import type { Sampler } from '../framework/sampler.ts';
import { addUpScores, pickBest } from '../framework/scoring.ts';
import type { Cause } from './causes.ts';
import { filtersOf } from './kube-plugins.ts';
import { noNodeCause, roomFilters } from './misfits.ts';
import type { Demand, Task } from './model.ts';
import type { Sampling } from './options.ts';
import { fits, keepWithRoom } from './room.ts';
import type { Session } from './session.ts';

/** One search for a pod's node. It holds only during the call that it is passed to. */
export interface Attempt {
  pod: Pod;
  /** The check for room, then the plugins' filters. */
  filters(): readonly NodeFilter[];
  usable: Int32Array;
  /** The feasible nodes. */
  nodeScores: NodeScores;
  scorers(): readonly WeightedScorer[];
}

/** How many feasible nodes vc-scheduler looks for. */
export function nodesToFind(nodeCount: number, { minNodes, minPercentage, percentage }: Sampling): number {
  if (nodeCount <= minNodes || percentage >= 100) return nodeCount;
  const share = percentage > 0 ? percentage : Math.max(minPercentage, 50 - Math.floor(nodeCount / 125));
  return Math.min(nodeCount, Math.max(1, minNodes, Math.floor((nodeCount * share) / 100)));
}

/** Finds and ranks nodes for tasks. */
export class Search {
  private readonly session: Session;
  private readonly sampler: Sampler;
  private readonly observe: ((attempt: Attempt) => void) | undefined;
  private readonly wanted: number;
  /** 1 or 0 by node index, in the form of a column of room; absent when all are usable. */
  private readonly isUsable: Float64Array | undefined;
  private readonly volumes: Framework | undefined;
  /** Demands that no node has room for, and the revision of the cluster at which that was so. */
  private readonly tooLarge = new Map<Demand, { revision: number; cause: Cause }>();

  constructor(session: Session, sampler: Sampler, observe?: (attempt: Attempt) => void) {
    const { cluster, room, conf, options } = session;
    this.session = session;
    this.sampler = sampler;
    this.observe = observe;
    this.wanted = nodesToFind(room.usable.length, options.sampling);
    if (room.usable.length < cluster.nodeCount) {
      this.isUsable = new Float64Array(cluster.slots.length);
      for (const node of room.usable) this.isUsable[node] = 1;
    }
    const bindsVolumes = findPlugin(conf, 'predicates')?.arguments['predicate.VolumeBindingEnable'] !== false;
    this.volumes = bindsVolumes ? session.binder : undefined;
  }

  filtersFor(task: Task): NodeFilter[] {
    const { cluster, tiers } = this.session;
    const filters: NodeFilter[] = [];
    for (const hook of tiers.all('predicate')) filters.push(...hook(task));
    if (this.volumes?.dependsOnPod(task.pod)) filters.push(...filtersOf(cluster, this.volumes.prepare(task.pod)));
    return filters;
  }

  /**
   * The best node for the task, or else undefined with `task.cause` set. A node with room now beats any that
   * will have room later. `refused` marks, by index, the nodes that turned down earlier pods, and gains this one's.
   */
  place(task: Task, refused?: Uint8Array): Node | undefined {
    const { cluster, room } = this.session;
    const known = this.tooLarge.get(task.demand);
    if (known?.revision === cluster.revision && !this.observe) {
      task.cause = known.cause;
      return undefined;
    }

    const filters = this.filtersFor(task);
    const nodeScores = this.sample((nodes, count) => this.narrow(task.demand, filters, refused, nodes, count));
    const nominated = this.nominatedNode(task, filters);
    if (nominated) [nodeScores.nodes[0], nodeScores.count] = [nominated.index, 1];
    if (room.isInFlux) preferIdle(nodeScores, (node) => fits(task.demand, room.idle, node));
    this.observe?.({
      pod: task.pod,
      filters: () => [...roomFilters(this.session, task), ...filters],
      usable: room.usable,
      nodeScores,
      scorers: () => this.scorersFor(task),
    });
    if (nodeScores.count === 1) return cluster.nodeAt(nodeScores.nodes[0]!);
    if (nodeScores.count > 1) {
      addUpScores(nodeScores, this.scorersFor(task));
      return cluster.nodeAt(pickBest(nodeScores, this.session.random));
    }

    const { cause, isRoomAlone } = noNodeCause(this.session, task.demand, filters);
    if (isRoomAlone) this.tooLarge.set(task.demand, { revision: cluster.revision, cause });
    task.cause = cause;
    return undefined;
  }

  /** A sample of the nodes that pass the test, best first. It holds until the next search. */
  *rank(task: Task, passes: (node: number) => boolean): Generator<Node> {
    const nodeScores = this.sample((nodes, count) => keep(nodes, count, passes));
    addUpScores(nodeScores, this.scorersFor(task));
    const { nodes, totals, count } = nodeScores;
    // A heap, as the caller seldom wants more than the first few.
    const places = new Heap<number>((a, b) => totals[b]! - totals[a]! || a - b);
    for (let place = 0; place < count; place++) places.push(place);
    for (let place; (place = places.pop()) !== undefined;) yield this.session.cluster.nodeAt(nodes[place]!);
  }

  private sample(narrow: (nodes: Int32Array, count: number) => number): NodeScores {
    const { isUsable } = this;
    const amongUsable: typeof narrow = (nodes, count) =>
      narrow(nodes, isUsable ? keepWithRoom(isUsable, 1, nodes, count) : count);
    return this.sampler.find({ preFilterNodes: undefined, narrow: amongUsable }, this.wanted);
  }

  private narrow(
    demand: Demand,
    filters: readonly NodeFilter[],
    refused: Uint8Array | undefined,
    nodes: Int32Array,
    count: number,
  ): number {
    if (refused) {
      // Each node is marked as refusing, and those that pass are cleared again below.
      count = keep(nodes, count, (node) => refused[node] === 0);
      for (let i = 0; i < count; i++) refused[nodes[i]!] = 1;
    }
    const { future } = this.session.room;
    if (!demand.isBestEffort)
      for (const d of demand.checked) count = keepWithRoom(future[d]!, demand.amounts[d]!, nodes, count);
    for (const filter of filters) count = filter.narrow(nodes, count);
    if (refused) for (let i = 0; i < count; i++) refused[nodes[i]!] = 0;
    return count;
  }

  private nominatedNode(
    { pod: { nominatedNode: node }, demand }: Task,
    filters: readonly NodeFilter[],
  ): Node | undefined {
    if (!node?.object || !this.session.behaviour.nominates || this.isUsable?.[node.index] === 0) return undefined;
    return this.narrow(demand, filters, undefined, Int32Array.of(node.index), 1) > 0 ? node : undefined;
  }

  private scorersFor(task: Task): WeightedScorer[] {
    const scorers: WeightedScorer[] = [];
    for (const hook of this.session.tiers.all('nodeOrder')) scorers.push(...hook(task));
    return scorers;
  }
}

function keep(nodes: Int32Array, count: number, passes: (node: number) => boolean): number {
  let kept = 0;
  for (let i = 0; i < count; i++) if (passes(nodes[i]!)) nodes[kept++] = nodes[i]!;
  return kept;
}

/** Keeps only the idle nodes, unless there are none. */
function preferIdle(nodeScores: NodeScores, isIdle: (node: number) => boolean): void {
  nodeScores.count = keep(nodeScores.nodes, nodeScores.count, isIdle) || nodeScores.count;
}
