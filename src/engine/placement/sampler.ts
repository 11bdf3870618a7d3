import type { Cluster } from '../../cluster/cluster.ts';
import type { ScoreSheet } from '../plugins/plugin.ts';
import type { Feasibility } from './feasibility.ts';

const LEAST_NODES = 100;
const LEAST_PERCENTAGE = 5;
/** Filters run over batches of nodes; a smaller one is not worth a call. */
const LEAST_BATCH = 64;

/** How many feasible nodes kube-scheduler looks for. A percentage of 0 adapts to the cluster's size. */
export function nodesToFind(nodeCount: number, percentage: number): number {
  if (nodeCount < LEAST_NODES) return nodeCount;
  const share = percentage || Math.max(LEAST_PERCENTAGE, 50 - Math.floor(nodeCount / 125));
  return Math.max(LEAST_NODES, Math.floor((nodeCount * share) / 100));
}

/** Looks for feasible nodes, each search starting where the last one stopped. */
export class Sampler {
  private readonly cluster: Cluster;
  private next = 0;
  private batch = new Int32Array(0);
  private sheet = emptySheet(0);

  constructor(cluster: Cluster) {
    this.cluster = cluster;
  }

  /** At most `wanted` feasible nodes. The sheet is reused by the next search. */
  find(feasibility: Feasibility, wanted: number): ScoreSheet {
    const nodeCount = this.cluster.nodes.length;
    if (this.batch.length !== nodeCount) [this.batch, this.sheet] = [new Int32Array(nodeCount), emptySheet(nodeCount)];
    const { batch, sheet } = this;
    const shortlist = feasibility.shortlist?.nodes;
    const size = shortlist?.length ?? nodeCount;

    // Upstream stops on finding one node too many, and starts from that node next time.
    let found = 0;
    let looked = 0;
    while (looked < size && found <= wanted) {
      const from = (this.next + looked) % size;
      const count = Math.min(size - looked, size - from, Math.max(LEAST_BATCH, wanted + 1 - found));
      if (shortlist) batch.set(shortlist.subarray(from, from + count));
      else for (let i = 0; i < count; i++) batch[i] = from + i;
      const kept = feasibility.narrow(batch, count);
      for (let i = 0; i < kept; i++) sheet.nodes[found + i] = batch[i]!;
      found += kept;
      looked += count;
    }
    if (shortlist) this.next = (this.next + looked) % nodeCount;
    else if (found > wanted) this.next = sheet.nodes[wanted]!;
    sheet.count = Math.min(found, wanted);
    return sheet;
  }
}

export function emptySheet(capacity: number): ScoreSheet {
  return {
    nodes: new Int32Array(capacity),
    count: 0,
    totals: new Float64Array(capacity),
    scratch: new Float64Array(capacity),
  };
}
