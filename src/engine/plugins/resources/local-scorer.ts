import type { Cluster } from '../../../cluster/cluster.ts';
import type { Resource } from '../../../cluster/resources.ts';
import type { NodeScorer, ScoreSheet } from '../plugin.ts';

/** A resource that takes part in a score, and what the incoming pod would add to it. */
export interface ScoredResource {
  resource: Resource;
  amount: number;
  exact: bigint;
  weight: number;
}

/** Other resources are left out of the scores of a pod that does not ask for them. */
export function isAlwaysScored(resource: string): boolean {
  return resource === 'cpu' || resource === 'memory' || resource === 'ephemeral-storage';
}

export interface LocalScore {
  /** Equal for equal formulas and requests. */
  readonly key: string;
  /** Writes the 0 to 100 of the first `count` nodes to `scores`. Each may depend only on its node and that node's pods. */
  compute(nodes: Int32Array, count: number, scores: Float64Array): void;
}

interface Remembered {
  scores: Uint8Array;
  /** The node's stamp when it was scored. */
  stamps: Float64Array;
  stale: Int32Array;
}

/** Remembers a node-local score for each request shape, and refreshes only the nodes that have changed since. */
export class LocalScorer implements NodeScorer {
  private readonly cluster: Cluster;
  private readonly formula: LocalScore;
  private remembered: Remembered | undefined = undefined;
  private decisions = 0;

  constructor(cluster: Cluster, formula: LocalScore) {
    this.cluster = cluster;
    this.formula = formula;
  }

  addScores({ nodes, count, totals, scratch }: ScoreSheet, weight: number): boolean {
    // A pod without replicas would pay for the columns and never read them.
    if (this.decisions++ === 0) {
      this.formula.compute(nodes, count, scratch);
      for (let i = 0; i < count; i++) totals[i]! += weight * scratch[i]!;
      return true;
    }

    const { scores, stamps, stale } = (this.remembered ??= this.recall());
    const current = this.cluster.stamps;
    let staleCount = 0;
    for (let i = 0; i < count; i++) {
      const node = nodes[i]!;
      if (stamps[node] !== current[node]) stale[staleCount++] = node;
    }
    this.formula.compute(stale, staleCount, scratch);
    for (let i = 0; i < staleCount; i++) {
      const node = stale[i]!;
      scores[node] = scratch[i]!;
      stamps[node] = current[node]!;
    }
    for (let i = 0; i < count; i++) totals[i]! += weight * scores[nodes[i]!]!;
    return true;
  }

  private recall(): Remembered {
    const { cache } = this.cluster;
    return cache.get(`local ${this.formula.key}`, ({ length }) => ({
      scores: new Uint8Array(length),
      stamps: new Float64Array(length).fill(-1),
      stale: cache.get('stale nodes', () => new Int32Array(length)),
    }));
  }
}

export function keyOf(resources: readonly ScoredResource[]): string {
  return resources.map(({ resource, exact, weight }) => `${resource.name} ${exact} ${weight}`).join();
}
