import type { DirtyNodes } from '../../../cluster/change-log.ts';
import { NO_UPDATE, type NodeCache } from '../../../cluster/node-cache.ts';
import { emptyNodeScores, type NodeScorer, type NodeScores } from '../../framework/node-scorer.ts';
import type { PluginContext } from '../../framework/plugin.ts';

/** A whole score that depends only on the node and the requests of its pods. */
export interface LocalScorer extends NodeScorer {
  /** Equal for scorers with equal scores. */
  readonly key: string;
}

/** The same scores, cached by node. A pod without replicas gets no cache, since no other pod would read it. */
export function withScoreCache({ cluster: { cache }, pod }: PluginContext, scorer: LocalScorer): NodeScorer {
  return pod.signature.specInfo.hasReplicas
    ? cache.get(`score cache ${scorer.key}`, () => new ScoreCache(cache, scorer), NO_UPDATE)
    : scorer;
}

/** Scores again only the nodes that have changed since it last did. */
class ScoreCache implements NodeScorer {
  private readonly scorer: LocalScorer;
  private readonly dirty: DirtyNodes;
  private readonly spareScores: NodeScores;
  /** By node index. */
  private readonly scores: Uint8Array;

  constructor(cache: NodeCache, scorer: LocalScorer) {
    const { length } = cache.slots;
    this.scorer = scorer;
    this.dirty = cache.trackDirtyNodes();
    this.spareScores = cache.get('spare scores', () => emptyNodeScores(length), NO_UPDATE);
    this.scores = new Uint8Array(length);
  }

  addScores(nodeScores: NodeScores, weight: number): boolean {
    const scores = this.byNode(nodeScores.count);
    if (!scores) return this.scorer.addScores(nodeScores, weight);
    addByNode(nodeScores, scores, weight);
    return true;
  }

  byNode(count: number): Uint8Array | undefined {
    const changed = this.dirty.takeIfCheaper(count);
    if (changed) this.rescore(changed);
    return changed && this.scores;
  }

  private rescore(nodes: Int32Array): void {
    const nodeScores = this.spareScores;
    startWith(nodes, nodeScores);
    this.scorer.addScores(nodeScores, 1);
    storeByNode(nodeScores, this.scores);
  }
}

/** Mostly one node has changed, and then a loop is quicker than calls of `set` and `fill`. */
function startWith(changed: Int32Array, nodeScores: NodeScores): void {
  const { nodes, totals } = nodeScores;
  nodeScores.count = changed.length;
  for (let i = 0; i < changed.length; i++) {
    nodes[i] = changed[i]!;
    totals[i] = 0;
  }
}

function addByNode({ nodes, count, totals }: NodeScores, scores: Uint8Array, weight: number): void {
  for (let i = 0; i < count; i++) totals[i]! += weight * scores[nodes[i]!]!;
}

function storeByNode({ nodes, count, totals }: NodeScores, scores: Uint8Array): void {
  for (let i = 0; i < count; i++) scores[nodes[i]!] = totals[i]!;
}
