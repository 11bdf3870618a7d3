import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import { NodeFilter, type Obstacle, type Rejection } from './plugin.ts';

export interface StaticRule {
  /** Equal for rules with equal verdicts, which then share them. Without it nothing is remembered. */
  key?: string;
  passes(node: Node): boolean;
  rejection(node: Node): Rejection;
  obstacles(node: Node): Obstacle[];
}

const UNKNOWN = 0;
const PASSES = 1;
const FAILS = 2;

/** A filter that looks only at the node object. Each node is judged once, when a sample first reaches it. */
export class StaticFilter extends NodeFilter {
  override readonly dependsOnPods = false;
  private readonly nodes: readonly Node[];
  private readonly rule: StaticRule;
  private readonly verdicts: Uint8Array | undefined;

  constructor(cluster: Cluster, rule: StaticRule) {
    super();
    this.nodes = cluster.nodes;
    this.rule = rule;
    this.verdicts = rule.key
      ? cluster.cache.get(`verdicts ${rule.key}`, (nodes) => new Uint8Array(nodes.length))
      : undefined;
  }

  check(node: number): Rejection | undefined {
    const verdict = this.verdicts?.[node] || this.judge(node);
    return verdict === PASSES ? undefined : this.rule.rejection(this.nodes[node]!);
  }

  override narrow(nodes: Int32Array, count: number): number {
    const { verdicts } = this;
    if (!verdicts) return super.narrow(nodes, count);
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const node = nodes[i]!;
      const known = verdicts[node]!;
      nodes[kept] = node;
      kept += +((known === UNKNOWN ? this.judge(node) : known) === PASSES);
    }
    return kept;
  }

  obstacles(node: Node): Obstacle[] {
    return this.rule.obstacles(node);
  }

  private judge(node: number): number {
    const verdict = this.rule.passes(this.nodes[node]!) ? PASSES : FAILS;
    if (this.verdicts) this.verdicts[node] = verdict;
    return verdict;
  }
}
