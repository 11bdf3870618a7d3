// Matches pkg/framework/plugins/removepodsviolatingnodeaffinity/node_affinity.go in the descheduler.
import { getOrCreate, sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import { PREFERRED, REQUIRED } from '../../../kube/objects/pod.ts';
import { matchesNodeTerm } from '../../../kube/selectors.ts';
import { matchesRequiredAffinity } from '../../framework/node-masks.ts';
import { NodeFit } from '../node-fit.ts';
import { isInScope, type EvictionCandidate, type EvictionCandidates, type StrategyContext } from './strategy.ts';

type Violation = (pod: Pod, node: Node) => EvictionCandidate | undefined;

export function* nodeAffinity(
  args: StrategyArgs['RemovePodsViolatingNodeAffinity'],
  context: StrategyContext,
): EvictionCandidates {
  const { view } = context;
  const fit = new NodeFit(view, view.nodes);
  const violations = new Map([
    [REQUIRED, requiredViolation],
    [PREFERRED, preferredViolation(view.nodes)],
  ]);
  for (const violation of args.nodeAffinityType.flatMap((type) => violations.get(type) ?? [])) {
    for (const node of view.nodes) {
      for (const pod of view.podsOn(node)) {
        const candidate = isInScope(pod, args) && violation(pod, node);
        if (!candidate) continue;
        if (fit.fitsAnyNode(pod)) yield candidate;
        else context.holdBack(() => `${pod.key} stays although ${candidate.reason}: it fits no node`, pod);
      }
    }
  }
}

/** A broken `nodeSelector` counts too, but only for a pod that also has a required affinity. */
function requiredViolation(pod: Pod, node: Node): EvictionCandidate | undefined {
  const { spec } = pod;
  const isViolated = spec.affinity?.nodeAffinity?.[REQUIRED] && !matchesRequiredAffinity(spec, node);
  return isViolated ? { pod, reason: 'its node no longer meets its required node affinity' } : undefined;
}

/** A pod is in violation if any node has a higher preference weight than its own, even a node that it does not fit. */
function preferredViolation(nodes: readonly Node[]): Violation {
  const bestByTerms = new Map<object, number>();
  return (pod, node) => {
    const terms = pod.spec.affinity?.nodeAffinity?.[PREFERRED];
    if (!terms?.length) return undefined;
    const weightOf = (each: Node): number =>
      sumOf(terms, ({ weight, preference }) => (matchesNodeTerm(preference, each) ? weight : 0));
    const best = getOrCreate(bestByTerms, terms, () => nodes.reduce((most, each) => Math.max(most, weightOf(each)), 0));
    const own = weightOf(node);
    const reason = `its preferred node affinity gives its node ${own} and another ${best}`;
    return best > own ? { pod, reason, isTargetNode: (other) => weightOf(other) > own } : undefined;
  };
}
