import type { Cluster } from '../../cluster/cluster.ts';
import type { Feasibility } from './feasibility.ts';
import { emptyNodeScores, type NodeScores } from './node-scorer.ts';

const LEAST_NODES = 100;
const LEAST_PERCENTAGE = 5;
/** Filters run over batches of nodes; a smaller one is not worth a call. */
const LEAST_BATCH = 64;
/** A run of failing nodes may end at any point, so the next batch is at most this many times the work done so far. */
const MOST_BATCH_GROWTH = 2;

/** How many feasible nodes kube-scheduler looks for. A percentage of 0 adapts to the cluster's size. */
export function nodesToFind(nodeCount: number, percentage: number): number {
  if (nodeCount < LEAST_NODES) return nodeCount;
  const share = percentage || Math.max(LEAST_PERCENTAGE, 50 - Math.floor(nodeCount / 125));
  return Math.max(LEAST_NODES, Math.floor((nodeCount * share) / 100));
}

/** Looks for feasible nodes, each search starting where the last one stopped. */
export class Sampler {
  private readonly cluster: Cluster;
  /** The position in scheduling order at which the next search starts. */
  private next = 0;
  private nodeScores = emptyNodeScores(0);

  constructor(cluster: Cluster) {
    this.cluster = cluster;
  }

  /** At most `wanted` feasible nodes. `nodeScores` is reused by the next search. */
  find(feasibility: Pick<Feasibility, 'preFilterNodes' | 'narrow'>, wanted: number): NodeScores {
    const { nodeOrder, slots } = this.cluster;
    if (this.nodeScores.nodes.length !== slots.length) this.nodeScores = emptyNodeScores(slots.length);
    const { nodeScores } = this;
    const preFilterNodes = feasibility.preFilterNodes?.nodes;
    const candidates = preFilterNodes ?? nodeOrder.indexes;
    const size = candidates.length;

    // Upstream stops on finding one node too many, and starts from that node next time.
    let found = 0;
    let looked = 0;
    while (looked < size && found <= wanted) {
      const from = (this.next + looked) % size;
      // At the pass rate so far, this many more nodes would give enough feasible ones.
      const likely = Math.ceil(((wanted + 1 - found) * (looked + 1)) / (found + 1));
      const count =
        Math.min(
          size - looked,
          size - from,
          Math.max(LEAST_BATCH, Math.min(likely, MOST_BATCH_GROWTH * (looked + wanted))),
        ) | 0;
      const batch = nodeScores.nodes.subarray(found);
      batch.set(candidates.subarray(from, from + count));
      found += feasibility.narrow(batch, count);
      looked += count;
    }
    if (preFilterNodes) this.next = (this.next + looked) % nodeOrder.count;
    else if (found > wanted) this.next = nodeOrder.positionOf(nodeScores.nodes[wanted]!);
    nodeScores.count = Math.min(found, wanted);
    return nodeScores;
  }
}
