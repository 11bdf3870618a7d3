import type { NodeCache } from '../../../cluster/node-cache.ts';
import { emptySheet, type NodeScorer, type PluginContext, type ScoreSheet } from '../plugin.ts';

/** A whole score that depends only on the node and the requests of its pods. */
export interface LocalScorer extends NodeScorer {
  /** Equal for scorers with equal scores. */
  readonly key: string;
}

/** The same scores, remembered. A pod without replicas would pay for the memo and never read it. */
export function remembered({ cluster: { cache }, pod }: PluginContext, scorer: LocalScorer): NodeScorer {
  return pod.template.shape.hasReplicas ? cache.get(`memo ${scorer.key}`, () => new ScoreMemo(cache, scorer)) : scorer;
}

/** Scores again only the nodes that have changed since it last did. */
class ScoreMemo implements NodeScorer {
  private readonly cache: NodeCache;
  private readonly scorer: LocalScorer;
  private readonly spareSheet: ScoreSheet;
  /** By node index. */
  private readonly scores: Uint8Array;
  /** The count of changes when all scores were last right. */
  private seen: number;
  /** How many scores have been asked for since then. */
  private asked = 0;

  constructor(cache: NodeCache, scorer: LocalScorer) {
    const { length } = cache.nodes;
    this.cache = cache;
    this.scorer = scorer;
    this.spareSheet = cache.get('spare sheet', () => emptySheet(length));
    this.scores = new Uint8Array(length);
    this.seen = cache.changes.count - length;
  }

  addScores(sheet: ScoreSheet, weight: number): boolean {
    const backlog = Math.min(this.cache.changes.count - this.seen, this.scores.length);
    this.asked += sheet.count;
    // Catching up waits until doing without has cost as much, so a memo that is seldom read at most doubles the work.
    if (backlog > this.asked) return this.scorer.addScores(sheet, weight);
    this.catchUp(backlog);
    addByNode(sheet, this.scores, weight);
    return true;
  }

  private catchUp(backlog: number): void {
    const { cache, scores, spareSheet: sheet } = this;
    sheet.nodes.set(backlog < scores.length ? cache.changes.latest(backlog) : cache.indexes);
    sheet.count = backlog;
    sheet.totals.fill(0, 0, backlog);
    this.scorer.addScores(sheet, 1);
    storeByNode(sheet, scores);
    this.seen = cache.changes.count;
    this.asked = 0;
  }
}

function addByNode({ nodes, count, totals }: ScoreSheet, scores: Uint8Array, weight: number): void {
  for (let i = 0; i < count; i++) totals[i]! += weight * scores[nodes[i]!]!;
}

function storeByNode({ nodes, count, totals }: ScoreSheet, scores: Uint8Array): void {
  for (let i = 0; i < count; i++) scores[nodes[i]!] = totals[i]!;
}
