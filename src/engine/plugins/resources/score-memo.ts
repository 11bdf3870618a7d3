import type { DirtyNodes } from '../../../cluster/change-log.ts';
import { NO_UPDATE, type NodeCache } from '../../../cluster/node-cache.ts';
import { emptySheet, type NodeScorer, type PluginContext, type ScoreSheet } from '../plugin.ts';

/** A whole score that depends only on the node and the requests of its pods. */
export interface LocalScorer extends NodeScorer {
  /** Equal for scorers with equal scores. */
  readonly key: string;
}

/** The same scores, remembered. A pod without replicas would pay for the memo and never read it. */
export function remembered({ cluster: { cache }, pod }: PluginContext, scorer: LocalScorer): NodeScorer {
  return pod.template.shape.hasReplicas ? cache.get(`memo ${scorer.key}`, () => new ScoreMemo(cache, scorer), NO_UPDATE) : scorer;
}

/** Scores again only the nodes that have changed since it last did. */
class ScoreMemo implements NodeScorer {
  private readonly scorer: LocalScorer;
  private readonly dirty: DirtyNodes;
  private readonly spareSheet: ScoreSheet;
  /** By node index. */
  private readonly scores: Uint8Array;

  constructor(cache: NodeCache, scorer: LocalScorer) {
    const { length } = cache.slots;
    this.scorer = scorer;
    this.dirty = cache.trackDirtyNodes();
    this.spareSheet = cache.get('spare sheet', () => emptySheet(length), NO_UPDATE);
    this.scores = new Uint8Array(length);
  }

  addScores(sheet: ScoreSheet, weight: number): boolean {
    const changed = this.dirty.takeIfCheaper(sheet.count);
    if (!changed) return this.scorer.addScores(sheet, weight);
    this.rescore(changed);
    addByNode(sheet, this.scores, weight);
    return true;
  }

  private rescore(nodes: Int32Array): void {
    const sheet = this.spareSheet;
    sheet.nodes.set(nodes);
    sheet.count = nodes.length;
    sheet.totals.fill(0, 0, nodes.length);
    this.scorer.addScores(sheet, 1);
    storeByNode(sheet, this.scores);
  }
}

function addByNode({ nodes, count, totals }: ScoreSheet, scores: Uint8Array, weight: number): void {
  for (let i = 0; i < count; i++) totals[i]! += weight * scores[nodes[i]!]!;
}

function storeByNode({ nodes, count, totals }: ScoreSheet, scores: Uint8Array): void {
  for (let i = 0; i < count; i++) scores[nodes[i]!] = totals[i]!;
}
