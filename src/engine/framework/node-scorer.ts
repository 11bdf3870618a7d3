export const MAX_SCORE = 100;

/** The feasible nodes of one decision, and columns in the same order. Only the first `count` entries mean anything. */
export interface NodeScores {
  nodes: Int32Array;
  count: number;
  totals: Float64Array;
  /** For a scorer's raw scores, until it returns. */
  scratch: Float64Array;
  /** Set when these nodes came back from an extender, and so are scored as if they had no pods. */
  hidesPods?: boolean;
}

export function emptyNodeScores(capacity: number): NodeScores {
  return {
    nodes: new Int32Array(capacity),
    count: 0,
    totals: new Float64Array(capacity),
    scratch: new Float64Array(capacity),
  };
}

export interface NodeScorer {
  /** Adds `weight` times each node's score, 0 to 100, to `totals`. False if it has nothing to say this time. */
  addScores(nodeScores: NodeScores, weight: number): boolean;
  /** For a cached score: every node's, by index, if that is cheaper than scoring `count` nodes. */
  byNode?(count: number): Uint8Array | undefined;
  /** Set when every node gets the same score, so that it cannot sway a choice. */
  readonly isUniform?: boolean;
}
