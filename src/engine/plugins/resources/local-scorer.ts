import type { Cluster } from '../../../cluster/cluster.ts';
import { FORGOTTEN, type NodeMemo } from '../../../cluster/node-memo.ts';
import type { Resource } from '../../../cluster/resources.ts';
import type { NodeScorer, ScoreSheet } from '../plugin.ts';

/** A resource that takes part in a score, and what the incoming pod would add to it. */
export interface ScoredResource {
  resource: Resource;
  amount: number;
  exact: bigint;
  weight: number;
}

/** Cpu, memory and ephemeral storage always count, any other resource only for a pod that asks for it, and the pod slot never. */
export function isScored(resource: string, requested: bigint): boolean {
  if (resource === 'cpu' || resource === 'memory' || resource === 'ephemeral-storage') return true;
  return requested > 0n && resource !== 'pods';
}

export interface LocalScore {
  /** Equal for equal formulas and requests. */
  readonly key: string;
  /** Writes the 0 to 100 of the first `count` nodes to `scores`. Each may depend only on its node and that node's pods. */
  compute(nodes: Int32Array, count: number, scores: Float64Array): void;
}

/** Remembers a node-local score for each request shape, and refreshes only the nodes that have changed since. */
export class LocalScorer implements NodeScorer {
  private readonly cluster: Cluster;
  private readonly formula: LocalScore;
  private remembered: { memo: NodeMemo; stale: Int32Array; places: Int32Array } | undefined = undefined;
  private decisions = 0;

  constructor(cluster: Cluster, formula: LocalScore) {
    this.cluster = cluster;
    this.formula = formula;
  }

  addScores({ nodes, count, totals, scratch }: ScoreSheet, weight: number): boolean {
    // A pod without replicas would pay for the memo and never read it.
    if (this.decisions++ === 0) {
      this.formula.compute(nodes, count, scratch);
      for (let i = 0; i < count; i++) totals[i]! += weight * scratch[i]!;
      return true;
    }

    const { memo, stale, places } = (this.remembered ??= {
      memo: this.cluster.cache.memo(this.formula.key),
      ...this.cluster.cache.get('stale scores', ({ length }) => ({
        stale: new Int32Array(length),
        places: new Int32Array(length),
      })),
    });
    const scores = memo.current();
    let staleCount = 0;
    for (let i = 0; i < count; i++) {
      const score = scores[nodes[i]!]!;
      if (score !== FORGOTTEN) totals[i]! += weight * score;
      else {
        stale[staleCount] = nodes[i]!;
        places[staleCount++] = i;
      }
    }
    this.formula.compute(stale, staleCount, scratch);
    for (let i = 0; i < staleCount; i++) {
      scores[stale[i]!] = scratch[i]!;
      totals[places[i]!]! += weight * scratch[i]!;
    }
    return true;
  }
}

export function keyOf(resources: readonly ScoredResource[]): string {
  return resources.map(({ resource, exact, weight }) => `${resource.name} ${exact} ${weight}`).join();
}
