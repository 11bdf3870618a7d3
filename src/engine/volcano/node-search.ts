import { Heap } from '../../base/heap.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { findPlugin } from '../../config/volcano/resolved.ts';
import type { Framework } from '../framework/framework.ts';
import { firstRejection, unresolvable, type NodeFilter } from '../framework/node-filter.ts';
import type { NodeScores } from '../framework/node-scorer.ts';
import type { WeightedScorer } from '../framework/prepared-pod.ts';
import type { Sampler } from '../framework/sampler.ts';
import { addUpScores, pickBest } from '../framework/scoring.ts';
import type { Cause } from './causes.ts';
import { noNodeCause, resourceFilters, roomFor, type Room } from './fit-errors.ts';
import type { HyperNodeInfo } from './hyper-nodes.ts';
import { filtersOf } from './kube-plugins.ts';
import type { ResourceRequest, TaskInfo } from './model.ts';
import { fits, keepNodesWithAtLeast } from './node-resources.ts';
import { ScoringFailure } from './node-scorer.ts';
import type { Sampling } from './options.ts';
import type { Session } from './session.ts';

const OUTSIDE_HYPER_NODE = unresolvable('allocate', 'node(s) were outside the HyperNode');

/** One search for a pod's node, as `observe` sees it. It is valid only during that call. */
export interface ObservedSearch {
  pod: Pod;
  /** The resource check, followed by the plugins' filters. */
  filters(): readonly NodeFilter[];
  usable: Int32Array;
  /** The feasible nodes. */
  nodeScores: NodeScores;
  scorers(): readonly WeightedScorer[];
}

export interface SearchScope {
  /** Only its nodes are searched. */
  within?: HyperNodeInfo;
  /**
   * Volcano's predicate error cache: by node index, 1 if an earlier pod of the same role failed there. Those nodes are
   * skipped, and the nodes where this pod fails are added.
   */
  failedNodes?: Uint8Array;
  /** For a pod that others are evicted for: a filter that evictions could satisfy rejects no node. */
  isEvicting?: boolean;
}

/** How many feasible nodes vc-scheduler looks for. */
export function nodesToFind(nodeCount: number, { minNodes, minPercentage, percentage }: Sampling): number {
  if (nodeCount <= minNodes || percentage >= 100) return nodeCount;
  const share = percentage > 0 ? percentage : Math.max(minPercentage, 50 - Math.floor(nodeCount / 125));
  return Math.min(nodeCount, Math.max(1, minNodes, Math.floor((nodeCount * share) / 100)));
}

/** Finds and ranks nodes for tasks. */
export class NodeSearch {
  private readonly session: Session;
  private readonly sampler: Sampler;
  private readonly observe: ((attempt: ObservedSearch) => void) | undefined;
  private readonly wanted: number;
  /** By node index, 1 if the node is usable and 0 if not. Undefined if all nodes are usable. */
  private readonly isUsable: Float64Array | undefined;
  private readonly volumes: Framework | undefined;
  /** By request, what the last search of the whole cluster found as it failed. It holds while the cluster is at that `revision`. */
  private readonly failures = new Map<ResourceRequest, { revision: number; room: Room; cause: Cause }>();

  constructor(session: Session, sampler: Sampler, observe?: (attempt: ObservedSearch) => void) {
    const { cluster, nodeResources, conf, options } = session;
    this.session = session;
    this.sampler = sampler;
    this.observe = observe;
    this.wanted = nodesToFind(nodeResources.usable.length, options.sampling);
    if (nodeResources.usable.length < cluster.nodeCount) {
      this.isUsable = new Float64Array(cluster.slots.length);
      for (const node of nodeResources.usable) this.isUsable[node] = 1;
    }
    const bindsVolumes = findPlugin(conf, 'predicates')?.arguments['predicate.VolumeBindingEnable'] !== false;
    this.volumes = bindsVolumes ? session.binder : undefined;
  }

  filtersFor(task: TaskInfo): NodeFilter[] {
    const { cluster, tiers } = this.session;
    const filters: NodeFilter[] = [];
    for (const hook of tiers.all('predicate')) filters.push(...hook(task));
    if (this.volumes?.dependsOnPod(task.pod)) filters.push(...filtersOf(cluster, this.volumes.prepare(task.pod)));
    return filters;
  }

  /**
   * Returns the best node for the task. If none fits, sets `task.cause` and returns undefined. A node that fits now is
   * preferred to any that fits only after pods have left it.
   */
  place(task: TaskInfo, scope: SearchScope = {}): Node | undefined {
    const { cluster, hyperNodes, options } = this.session;
    const { within = hyperNodes.top } = scope;
    task.wasSearched = true;
    const last = this.failures.get(task.request);
    const known = last?.revision === cluster.revision && !this.observe ? last : undefined;
    if (known?.room.nodes.length === 0) {
      task.cause = known.cause;
      return undefined;
    }

    const filters = this.filtersFor(task);
    // In a full cluster the few nodes with room are mostly closed to the pod, so try those before a search of all. An
    // extender would see that, and so would the error cache.
    const isPlain = within === hyperNodes.top && !scope.failedNodes && !scope.isEvicting && !options.extender;
    if (known && isPlain && known.room.nodes.every((node) => firstRejection(filters, node))) {
      task.cause = noNodeCause(this.session, task.request, filters, known.room);
      return undefined;
    }

    const nodeScores = this.feasibleNodes(task, filters, scope);
    if (nodeScores.count === 1) return cluster.nodeAt(nodeScores.nodes[0]!);
    if (nodeScores.count > 1)
      return this.score(task, nodeScores) ? cluster.nodeAt(pickBest(nodeScores, this.session.random)) : undefined;

    const room = roomFor(this.session, task.request, within.nodes);
    task.cause = noNodeCause(this.session, task.request, filters, room);
    if (within === hyperNodes.top)
      this.failures.set(task.request, { revision: cluster.revision, room, cause: task.cause });
    return undefined;
  }

  /** Shows the observer the task's search once more, for a placement that was chosen among several trials. */
  repeatForObserver(task: TaskInfo, within: HyperNodeInfo): void {
    if (this.observe) this.feasibleNodes(task, this.filtersFor(task), { within });
  }

  /** A sample of the nodes that pass the test. */
  sampleOf(passes: (node: number) => boolean): Node[] {
    const { nodes, count } = this.sample((all, size) => keep(all, size, passes));
    return Array.from(nodes.subarray(0, count), (index) => this.session.cluster.nodeAt(index));
  }

  /** Yields a sample of the nodes that pass the test, best first. Do not start another search while reading it. */
  *rank(task: TaskInfo, passes: (node: number) => boolean): Generator<Node> {
    const nodeScores = this.sample((nodes, count) => keep(nodes, count, passes));
    if (!this.score(task, nodeScores)) return;
    const { nodes, totals, count } = nodeScores;
    // A heap is cheaper than a sort, since the caller seldom reads more than the first few.
    const places = new Heap<number>((a, b) => totals[b]! - totals[a]! || a - b);
    for (let place = 0; place < count; place++) places.push(place);
    for (let place; (place = places.pop()) !== undefined;) yield this.session.cluster.nodeAt(nodes[place]!);
  }

  private feasibleNodes(task: TaskInfo, filters: readonly NodeFilter[], scope: SearchScope): NodeScores {
    const { nodeResources, hyperNodes } = this.session;
    const { within = hyperNodes.top, failedNodes, isEvicting } = scope;
    const nodeScores = this.sample((nodes, count) => {
      if (!isEvicting) return this.narrow(task.request, filters, failedNodes, nodes, count);
      const isResolvable = (node: number): boolean => firstRejection(filters, node)?.resolvable !== false;
      return keep(nodes, this.narrow(task.request, [], undefined, nodes, count), isResolvable);
    }, within);
    const nominated = isEvicting ? undefined : this.nominatedNode(task, filters);
    if (nominated && within.nodes.includes(nominated.index))
      [nodeScores.nodes[0], nodeScores.count] = [nominated.index, 1];
    if (nodeResources.hasReleasingOrPipelined)
      preferIdle(nodeScores, (node) => fits(task.request, nodeResources.idle, node));
    // A trial in which victims have already gone says nothing of why the pod waits.
    if (isEvicting) return nodeScores;
    this.observe?.({
      pod: task.pod,
      filters: () => [...resourceFilters(this.session, task), ...filters],
      usable: within.nodes,
      nodeScores,
      scorers: () => (!this.session.options.extender || this.score(task, nodeScores) ? this.scorersFor(task) : []),
    });
    return nodeScores;
  }

  private sample(narrow: (nodes: Int32Array, count: number) => number, within?: HyperNodeInfo): NodeScores {
    const { isUsable } = this;
    if (within?.parent) {
      const preFilterNodes = { nodes: within.nodes, others: OUTSIDE_HYPER_NODE };
      return this.sampler.find(
        { preFilterNodes, narrow },
        nodesToFind(within.nodes.length, this.session.options.sampling),
      );
    }
    const amongUsable: typeof narrow = (nodes, count) =>
      narrow(nodes, isUsable ? keepNodesWithAtLeast(isUsable, 1, nodes, count) : count);
    return this.sampler.find({ preFilterNodes: undefined, narrow: amongUsable }, this.wanted);
  }

  private narrow(
    request: ResourceRequest,
    filters: readonly NodeFilter[],
    failedNodes: Uint8Array | undefined,
    nodes: Int32Array,
    count: number,
  ): number {
    if (failedNodes) {
      // Mark every node as failed for now. Those that pass all checks are cleared below.
      count = keep(nodes, count, (node) => failedNodes[node] === 0);
      for (let i = 0; i < count; i++) failedNodes[nodes[i]!] = 1;
    }
    const { futureIdle } = this.session.nodeResources;
    if (!request.isBestEffort)
      for (const d of request.checked) count = keepNodesWithAtLeast(futureIdle[d]!, request.amounts[d]!, nodes, count);
    for (const filter of filters) count = filter.narrow(nodes, count);
    if (failedNodes) for (let i = 0; i < count; i++) failedNodes[nodes[i]!] = 0;
    return count;
  }

  private nominatedNode(
    { pod: { nominatedNode: node }, request }: TaskInfo,
    filters: readonly NodeFilter[],
  ): Node | undefined {
    if (!node?.object || !this.session.behaviour.nominates || this.isUsable?.[node.index] === 0) return undefined;
    return this.narrow(request, filters, undefined, Int32Array.of(node.index), 1) > 0 ? node : undefined;
  }

  /** If a scorer fails, sets `task.cause` and returns false. */
  private score(task: TaskInfo, nodeScores: NodeScores): boolean {
    try {
      addUpScores(nodeScores, this.scorersFor(task));
      return true;
    } catch (error) {
      if (!(error instanceof ScoringFailure)) throw error;
      task.cause = error.why;
      return false;
    }
  }

  private scorersFor(task: TaskInfo): WeightedScorer[] {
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
