// Matches pkg/scheduler/framework/plugins/interpodaffinity/scoring.go in Kubernetes.
import type { DomainCounts } from '../../../cluster/domain-counts.ts';
import { MAX_SCORE, type NodeScorer, type NodeScores } from '../../framework/node-scorer.ts';
import type { PluginContext } from '../../framework/plugin.ts';
import { countSelected, termsSelecting } from './terms.ts';

/** Each of these pods adds `weight` to the nodes of its domain. */
interface WeightedPods {
  pods: DomainCounts;
  weight: number;
}

/** The pod's preferences for others, and others' preferences and required affinity for it. */
export function affinityScorer(context: PluginContext): NodeScorer | undefined {
  const { cluster, pod, args } = context;
  const { hardPodAffinityWeight, ignorePreferredTermsOfExistingPods } = args.InterPodAffinity;
  const own = pod.signature.terms.filter(({ kind }) => kind === 'preferred');
  if (ignorePreferredTermsOfExistingPods && own.length === 0) return undefined;

  const others = termsSelecting(
    cluster,
    pod,
    ({ kind }) => kind === 'preferred' || (kind === 'requiredAffinity' && hardPodAffinityWeight > 0),
  );
  const terms = [...own.map((term) => countSelected(context, term)), ...others].map(({ term, pods }) => ({
    pods,
    weight: term.kind === 'preferred' ? term.weight : term.weight * hardPodAffinityWeight,
  }));
  return terms.length ? new AffinityScorer(terms) : undefined;
}

class AffinityScorer implements NodeScorer {
  private readonly terms: readonly WeightedPods[];

  constructor(terms: readonly WeightedPods[]) {
    this.terms = terms;
  }

  addScores({ nodes, count, totals, scratch }: NodeScores, weight: number): boolean {
    if (this.terms.every(({ pods }) => pods.total === 0)) return false;
    scratch.fill(0, 0, count);
    for (const term of this.terms) {
      if (term.pods.total === 0) continue;
      for (let i = 0; i < count; i++) scratch[i]! += term.weight * term.pods.at(nodes[i]!);
    }

    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < count; i++) {
      if (scratch[i]! < least) least = scratch[i]!;
      if (scratch[i]! > most) most = scratch[i]!;
    }
    if (most === least) return true;
    for (let i = 0; i < count; i++)
      totals[i]! += weight * Math.floor(MAX_SCORE * ((scratch[i]! - least) / (most - least)));
    return true;
  }
}
